package reports

import (
	"flag"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
)

func init() {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "1000")
}

func TestComparisonLevels(t *testing.T) {
	exact, trim, words := games.Comparison{Level: games.Exact}, games.Comparison{Level: games.Trim}, games.Comparison{Level: games.Words}
	near := games.Comparison{Level: games.Exact, Tolerance: 0.01}
	timed := games.Comparison{Level: games.Words, Patterns: []*regexp.Regexp{regexp.MustCompile(`\d+ ms`)}}
	for _, c := range []struct {
		how  games.Comparison
		a, b string
		same bool
	}{
		{exact, "a\r\nb\r\n", "a\nb\n", true}, {exact, "a\n", "a", false}, {exact, "a \n", "a\n", false}, {exact, "", "\n", false},
		{trim, "\n\na \n\nb\n\n", "a\n\nb", true}, {trim, "a\n\nb", "a\nb", false}, {trim, " a", "a", false},
		{words, "a  b\nc", " a\tb c\n", true}, {words, "ab", "a b", false},
		{games.Comparison{Level: games.Exact, IgnoreCase: true}, "Été", "éTÉ", true},
		{games.Comparison{Level: games.Exact, IgnoreCase: true}, "\xb3", "\xc4", false},
		{near, "x=0.30, 2", "x=0.31, 2.004", true}, {near, "0.30", "0.32", false}, {near, "x=1", "y=1", false}, {near, "1", "-1", false},
		{timed, "took 5 ms.", "took 120 ms.", true}, {timed, "took 5 ms.", "took long.", false},
	} {
		if diff, err := Compare(c.how, Inline(c.a), Inline(c.b), false); err != nil || (diff == nil) != c.same {
			t.Errorf("%+v: got %+v, %v", c, diff, err)
		}
	}
}

func TestAFailureAlwaysPointsAtSomethingAndFits(t *testing.T) {
	parts := rapid.SampledFrom([]string{"a", "B", " ", "\t", "\n", "\r", "\x1b[2J", "\xff", "\u00a0", "\u200b", "日", strings.Repeat("long ", 30)})
	text := rapid.Map(rapid.SliceOf(parts), func(p []string) string { return strings.Join(p, "") })
	rapid.Check(t, func(t *rapid.T) {
		how := games.Comparison{Level: rapid.SampledFrom([]games.Level{games.Exact, games.Trim, games.Words}).Draw(t, "level")}
		common, width := text.Draw(t, "common"), rapid.IntRange(40, 140).Draw(t, "width")
		diff, _ := Compare(how, Inline(common+text.Draw(t, "a")), Inline(common+text.Draw(t, "b")), false)
		if diff == nil {
			return
		}
		table := Terminal{Width: width}.diffTable(diff, "expected", "actual")
		if !strings.Contains(table, "^") || strings.ContainsAny(table, "\x1b\r\t") {
			t.Fatalf("no mark, or a raw control character:\n%s", table)
		}
		for line := range strings.Lines(table) {
			if narrow.StringWidth(line) > width {
				t.Fatalf("wider than %d:\n%s", width, table)
			}
		}
	})
}
