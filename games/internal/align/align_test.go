package align

import (
	"flag"
	"strings"
	"testing"

	"github.com/agnivade/levenshtein"
	"pgregory.net/rapid"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "1000")
}

// drawn aligns the bytes of two texts. It writes - for a missing partner, and ^ for a pair that differs.
func drawn(left, right string) (top, bottom, marks string) {
	at := func(text string, i int) string {
		if i == None {
			return "-"
		}
		return text[i : i+1]
	}
	for _, pair := range Sequences(len(left), len(right), func(i, j int) bool { return left[i] == right[j] }) {
		top += at(left, pair.Left)
		bottom += at(right, pair.Right)
		if pair.Differs {
			marks += "^"
		} else {
			marks += " "
		}
	}
	return top, bottom, marks
}

func TestExamples(t *testing.T) {
	for _, c := range []struct{ left, right, top, bottom, marks string }{
		{"", "", "", "", ""},
		{"", "ab", "--", "ab", "^^"},
		{"ab", "", "ab", "--", "^^"},
		{"cart", "cut", "cart", "cu-t", " ^^ "},
		{"abab", "xabab", "-abab", "xabab", "^    "},
	} {
		top, bottom, marks := drawn(c.left, c.right)
		if top != c.top || bottom != c.bottom || marks != c.marks {
			t.Errorf("got %q %q %q, want %q", top, bottom, marks, c)
		}
	}
}

func TestAlignmentIsCompleteAndMinimal(t *testing.T) {
	text := rapid.StringOf(rapid.SampledFrom([]rune("ab.")))
	rapid.Check(t, func(t *rapid.T) {
		left, right := text.Draw(t, "left"), text.Draw(t, "right")
		top, bottom, marks := drawn(left, right)

		if strings.ReplaceAll(top, "-", "") != left || strings.ReplaceAll(bottom, "-", "") != right {
			t.Fatalf("%q over %q loses or moves an item", top, bottom)
		}
		for i := range marks {
			if (marks[i] == '^') != (top[i] != bottom[i]) {
				t.Fatalf("%q over %q is marked %q", top, bottom, marks)
			}
		}
		if got, want := strings.Count(marks, "^"), levenshtein.ComputeDistance(left, right); got != want {
			t.Fatalf("%d edits, want %d", got, want)
		}
	})
}

func TestDistantSequencesArePairedByPosition(t *testing.T) {
	left := "s" + strings.Repeat("a", maxEdits+1) + "end"
	right := "s" + strings.Repeat("b", maxEdits+2) + "end"

	top, bottom, marks := drawn(left, right)
	if top != left+"-" || bottom != right || marks != " "+strings.Repeat("^", len(right)-1) {
		t.Errorf("got\n%s\n%s\n%s", top, bottom, marks)
	}
}
