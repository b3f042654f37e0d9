package spelling

import (
	"strings"
	"testing"
)

func TestPuzzlesGetOneSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		" tca\r":                "TCA",
		"e\u0301té":             "ÉTÉ",
		"Straße":                "STRAßE",
		"STRAẞE":                "STRAßE",
		"q\u0301":               "Q\u0301",
		"c?t":                   "C?T",
		strings.Repeat("é", 19): strings.Repeat("É", 19),
	} {
		got, err := ParsePuzzle(typed, true)
		if got != want || err != nil {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
}

func TestWhatIsNoPuzzle(t *testing.T) {
	for typed, want := range map[string]string{
		"":                      "has 0 letters; it must have 1 to 19",
		strings.Repeat("A", 20): "has 20 letters",
		"c?t":                   "has '?', which is no letter",
		"two words":             "has ' ', which is no letter",
		"@":                     "no letter",
		"[":                     "no letter",
		"\u0301a":               "no letter",
	} {
		_, err := ParsePuzzle(typed, false)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", typed, err, want)
		}
	}
}

func TestCanSpell(t *testing.T) {
	for _, c := range []struct {
		puzzle, word string
		want         bool
	}{
		{"TCA", "CAT", true},
		{"TCAS", "AT", true},
		{"TCA", "TAT", false},
		{"TC?", "TAT", false},
		{"T??", "TAT", true},
		{"TÉÉ", "ÉTÉ", true},
		{"TÉE", "ÉTÉ", false},
		{"TÉ?", "ÉTÉ", true},
		{"C\t", "É", false}, // the bytes of É, without their high bits
	} {
		if CanSpell(c.puzzle, c.word) != c.want {
			t.Errorf("%q from %q: want %v", c.word, c.puzzle, c.want)
		}
	}
}
