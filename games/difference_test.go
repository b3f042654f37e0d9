package games

import (
	"slices"
	"strings"
	"testing"
)

func TestAHugeLineIsSplitOnlyAroundItsDifference(t *testing.T) {
	half := strings.Repeat("é", 100_000)
	difference, err := Comparison{Level: Trim}.Compare(Inline(half+"1"+half), Inline(half+"2"+half), false)
	if err != nil {
		t.Fatal(err)
	}

	_, parts := difference.Parts(difference.Pairs[0])
	marked := slices.DeleteFunc(slices.Clone(parts), func(part LinePart) bool { return !part.Differs })
	if len(parts) > maxParts+1 || !slices.Equal(marked, []LinePart{{"2", true}}) {
		t.Errorf("got %d parts, and %.50v marked", len(parts), marked)
	}
}
