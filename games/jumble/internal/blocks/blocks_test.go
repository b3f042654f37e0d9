package blocks

import (
	"regexp"
	"strings"
	"testing"
)

func TestLineEndsAtEveryOffset(t *testing.T) {
	text := strings.Repeat("A\nÉTÉ\nZEBRAS\n中文\n", 8)
	for start := range len(text) {
		rest := text[start:]
		ends := LineEnds(rest)
		for i := range Size {
			want := i < len(rest) && rest[i] == '\n'
			if got := ends>>i&1 == 1; got != want {
				t.Fatalf("byte %d of %q: got %v", i, rest, got)
			}
		}
	}
}

func TestACleanRunStopsBeforeAnyOtherLine(t *testing.T) {
	cleanStart := regexp.MustCompile(`^([A-Z]{1,19}\n)*`)
	longest := strings.Repeat("Z", 19)
	for _, odd := range []string{"", "a", "@", "[", "A B", "A\r", "É", "\x8a", "\v", "\xff", longest + "A", longest} {
		for before := range 70 {
			text := strings.Repeat("AZ\n", before) + odd + "\n" + strings.Repeat("CAT\n", 40)
			clean := len(cleanStart.FindString(text))

			run := CleanRun(text)
			taken := text[:run.Bytes]
			if cleanStart.FindString(taken) != taken || run.Lines != strings.Count(taken, "\n") {
				t.Fatalf("%q after %d lines: took %+v", odd, before, run)
			}
			if run.Bytes < clean-Size {
				t.Fatalf("%q after %d lines: took only %d of %d clean bytes", odd, before, run.Bytes, clean)
			}
		}
	}
}

func TestHalveCutsBetweenLines(t *testing.T) {
	for text, want := range map[string]int{"": 0, "ABC": 3, "A\nBCDE": 6, "AB\nCD\nE\n": 6} {
		if got := Halve(text); got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}
