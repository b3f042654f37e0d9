package cli_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"playmark/games"
	"playmark/scenarios"
)

func TestTheHandoutsGiveTheMarksOfTheBundledSuites(t *testing.T) {
	lastCell := regexp.MustCompile(`(?m)^\| .* \| \**(\d+)\** \|$`)
	for _, game := range []string{"walk", "jumble", "swap"} {
		file, err := scenarios.BundledSuite(game)
		must(t, err)

		var want, got []string
		var total games.Marks
		for _, criterion := range file.Suites[0].Rubric {
			want = append(want, fmt.Sprint(criterion.Marks))
			total += criterion.Marks
		}
		want = append(want, fmt.Sprint(total))
		for _, row := range lastCell.FindAllStringSubmatch(read(t, inRepository("docs", "assignments", game+".md")), -1) {
			got = append(got, row[1])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the handout gives %v, and the suite %v", game, got, want)
		}
	}
}
