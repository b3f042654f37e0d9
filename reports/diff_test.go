package reports_test

import (
	"flag"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
	"pgregory.net/rapid"

	"playmark/games"
	"playmark/reports"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "1000")
}

func TestTheSameTextsHaveNoDiff(t *testing.T) {
	if diff := diffOf(exact, "a\n", "a\r\n"); diff != nil {
		t.Errorf("got %+v", diff)
	}
}

func TestALongDiffCountsWhatItLeavesOut(t *testing.T) {
	diff := diffOf(exact, strings.Repeat("a\n", 42), strings.Repeat("b\n", 42))
	if len(diff.Rows) != 30 || diff.More != 12 || diff.Cut {
		t.Errorf("got %d rows and %d more; cut is %t", len(diff.Rows), diff.More, diff.Cut)
	}

	rest := strings.Repeat("same\n", 6000)
	diff = diffOf(exact, "a\n"+rest, "b\n"+rest)
	if len(diff.Rows) != 4 || diff.More != 0 || !diff.Cut {
		t.Errorf("got %d rows and %d more; cut is %t", len(diff.Rows), diff.More, diff.Cut)
	}
}

func TestALongLineIsKeptRoundItsDifference(t *testing.T) {
	padding := strings.Repeat("x", 1000)
	line := diffOf(exact, padding+"a"+padding+"\n", padding+"b"+padding+"\n").Rows[0].Actual

	want := []reports.Piece{{Text: padding[:100]}, {Text: "b", Differs: true}, {Text: padding[:299]}}
	if line.Before != 900 || line.After != 701 || !slices.Equal(line.Pieces, want) {
		t.Errorf("got %+v", line)
	}
}

func TestALongLineCostsMemoryInProportion(t *testing.T) {
	line := strings.Repeat("x", 1<<20)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	diffOf(exact, line+"a\n", line+"b\n")
	runtime.ReadMemStats(&after)

	if perByte := int(after.TotalAlloc-before.TotalAlloc) / len(line); perByte > 40 {
		t.Errorf("%d bytes were allocated for each byte of the line", perByte)
	}
}

func TestFirstLine(t *testing.T) {
	for _, c := range []struct {
		expected, actual string
		want             int
	}{
		{"a\n", "", 1},
		{"a\nb\n", "a\nc\n", 2},
		{"a\nb\nc\n", "a\nc\n", 2},
		{"1\n2\n3\n4\n5\n6\n", "1\n2\n3\n4\n5\n", 6},
	} {
		if got := diffOf(exact, c.expected, c.actual).FirstLine(); got != c.want {
			t.Errorf("%q against %q: line %d, want %d", c.actual, c.expected, got, c.want)
		}
	}
}

func TestSetTypedKeepsTheLatestLines(t *testing.T) {
	var typed []string
	for i := range 9 {
		typed = append(typed, strconv.Itoa(i))
	}

	var diff reports.Diff
	diff.SetTyped(append(typed, strings.Repeat("x", 300)))

	want := slices.Concat(typed[2:], []string{strings.Repeat("x", 197) + "«…»"})
	if diff.TypedBefore != 2 || !slices.Equal(diff.Typed, want) {
		t.Errorf("got %q after %d", diff.Typed, diff.TypedBefore)
	}
}

func TestAFailureAlwaysPointsAtSomethingAndFits(t *testing.T) {
	fragments := rapid.SampledFrom([]string{
		"a", "B", " ", "\t", "\n", "\r", "\x1b[2J", "\xff", "\u00a0", "\u200b", "日", strings.Repeat("long ", 30),
	})
	text := rapid.Map(rapid.SliceOf(fragments), func(parts []string) string { return strings.Join(parts, "") })
	levels := rapid.SampledFrom([]games.Level{games.Exact, games.Trim, games.Words})
	ruler := &runewidth.Condition{}

	rapid.Check(t, func(t *rapid.T) {
		how := games.Comparison{Level: levels.Draw(t, "level")}
		terminal := reports.Terminal{Width: rapid.IntRange(40, 140).Draw(t, "width")}
		common := text.Draw(t, "common")
		diff := diffOf(how, common+text.Draw(t, "expected"), common+text.Draw(t, "actual"))
		if diff == nil {
			return
		}

		drawn := classOf().FindingsText(&reports.Submission{Repair: []*reports.Diff{diff}}, terminal)
		if !strings.Contains(drawn, "^") || strings.ContainsAny(drawn, "\x1b\r\t") {
			t.Fatalf("no mark, or a raw control character:\n%s", drawn)
		}
		for line := range strings.Lines(drawn) {
			if ruler.StringWidth(line) > terminal.Width {
				t.Fatalf("wider than %d:\n%s", terminal.Width, drawn)
			}
		}
	})
}
