package games

import (
	"strings"
	"testing"
)

func TestScreensAreComparedAsATerminalShowsThem(t *testing.T) {
	long := strings.Repeat("line\n", 1000)
	for _, test := range []struct {
		name, expected, actual string
		isSame                 bool
	}{
		{"colours", "Sum: 9\n", "\x1b[1;32mSum:\x1b(B\x1b[m 9\n", true},
		{"clearing first", "a\n", "\x1b[H\x1b[2J\x1b[3Ja\n", true},
		{"clearing between", "a\n\nb\n", "a\n\n\x1b[2J\x1b[1;1Hb\n", true},
		{"clearing only in the reference", "a\n\x1bcb\n", "a\nb\n", true},
		{"a comma rubbed out", "1, 2\n", "1, 2, \b\b \n", true},
		{"a count that overwrites itself", "done\n", "10%\r99%\r\x1b[Kdone\n", true},
		{"a line drawn again", long + "2\n", long + "1\n\x1b[1A\x1b[2K2\n", true},
		{"a title and a bell", "a\n", "\x1b]0;My program\a\x1b[?25la\a\n", true},
		{"a saved cursor", "ac\n", "a\x1b7b\x1b8c\n", true},
		{"tabs and old encodings stay", "a\tb\xe9\n", "\x1b[0ma\tb\xe9\n", true},
		{"another byte", "\xe9\n", "\x1b[0m\xe8\n", false},
		{"a wrong answer in colour", "9\n", "\x1b[32m8\x1b[0m\n", false},
		{"a right answer rubbed out", "9\n", "9\b8\n", false},
		{"a wrong answer cleared away", "9\n", "8\n\x1bc9\n", false},
	} {
		for _, level := range []Level{Exact, Trim, Words} {
			how := Comparison{Level: level}
			difference, err := how.Compare(how.AsShown(Inline(test.expected)), how.AsShown(Inline(test.actual)), false)
			if err != nil || (difference == nil) != (test.isSame && level != Exact) {
				t.Errorf("%s, at %s: got %+v, %v", test.name, level, difference, err)
			}
		}
	}
}

func TestTextsAreSoughtInWhatATerminalShows(t *testing.T) {
	const output = "Sum: \x1b[32m9\x1b[0m\nWrong\r\x1b[KDone\n"
	for part, want := range map[string]bool{"Sum: 9": true, "Wrong": false, "32": false, "\x1b[32m": true} {
		if got := (Comparison{Level: Trim}).Contains(output, part); got != want {
			t.Errorf("%q: got %t", part, got)
		}
	}
}
