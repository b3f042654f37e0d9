package screen

import (
	"slices"
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	for _, c := range []struct {
		name, output string
		want         []string
	}{
		{"plain", "a\nb\n", []string{"a", "b", ""}},
		{"Windows line ends", "a\r\nb", []string{"a", "b"}},
		{"return overwrites", "abc\rX", []string{"Xbc"}},
		{"backspace", "\bab\bX", []string{"aX"}},
		{"tab, bell and NUL", "a\tb\a\x00", []string{"a b\x00"}},
		{"colour", "\x1b[1;31ma\x1b[0m", []string{"a"}},
		{"code page 437", "\xb3é", []string{"│é"}},
		{"position", "\x1b[2;3Hx", []string{"", "  x"}},
		{"up and right", "a\n\x1b[A\x1b[2Cb", []string{"a b"}},
		{"down and left", "ab\x1b[B\x1b[Dc", []string{"ab", " c"}},
		{"erase to the end", "abc\x1b[2D\x1b[K", []string{"a"}},
		{"erase the line", "abc\x1b[2K", []string{""}},
		{"clear", "a\x1b[2J\x1b[Hb", []string{"a", "", "b"}},
		{"clear from home", "a\x1b[H\x1b[Jb", []string{"a", "", "b"}},
		{"reset", "a\x1bcb", []string{"a", "", "b"}},
		{"form feed", "a\fb", []string{"a", "", "b"}},
		{"escape at the end", "a\x1b", []string{"a"}},
		{"unfinished escape", "a\x1b[12", []string{"a12"}},
	} {
		if got := Lines(c.output); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestTheCursorCannotMakeAHugeScreen(t *testing.T) {
	lines := Lines("\x1b[99999;99999H" + strings.Repeat("\x1b[999B\x1b[999C", 50) + "x")
	if len(lines) != maxRow+1 || len(lines[maxRow]) != maxColumn+1 {
		t.Errorf("got %d lines, the last of %d columns", len(lines), len(lines[len(lines)-1]))
	}
}
