package scoring

import (
	"fmt"
	"slices"
	"testing"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// withWrongLine returns a case whose one line is not the expected one.
func withWrongLine(name, expected, actual string) outcome.Case {
	line := func(text string) *reports.DiffLine { return &reports.DiffLine{Pieces: []reports.Piece{{Text: text}}} }
	row := reports.DiffRow{Differs: true, Expected: line(expected), Actual: line(actual)}
	message := fmt.Sprintf("In case %q: screen differs at line 1.", name)
	return outcome.Case{
		Name:       name,
		FailedBy:   games.Differs,
		Difference: &games.Finding{Code: games.Differs, Case: name, Message: message},
		Diffs:      []*reports.Diff{{Name: "screen", Rows: []reports.DiffRow{row}}},
	}
}

func scoreCases(t *testing.T, allOrNothing bool, cases ...outcome.Case) *reports.Submission {
	t.Helper()
	each := weights{{Name: "a", Value: 100}, {Name: "b", Value: 100}, {Name: "c", Value: 100}}
	rubric := []scenarios.Criterion{{ID: "all", Marks: 600, Cases: each, AllOrNothing: allOrNothing}}

	var work Work
	work.Cases = cases
	return score(t, Scheme{Game: "custom", Cases: []string{"a", "b", "c"}, Rubric: rubric}, work)
}

func TestEveryCaseGetsAVerdict(t *testing.T) {
	var got []reports.CaseStatus
	for _, verdict := range scoreCases(t, false, withWrongLine("c", "1", "2"), outcome.Case{Name: "a"}).Cases {
		got = append(got, verdict.Status)
	}
	if want := []reports.CaseStatus{reports.Pass, reports.Pending, reports.Fail}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAPendingCaseHoldsUpOnlyItsShare(t *testing.T) {
	passed, failed := outcome.Case{Name: "a"}, withWrongLine("b", "1", "2")
	for name, test := range map[string]struct {
		cases          []outcome.Case
		score, pending games.Marks
	}{
		"waits for a person": {[]outcome.Case{passed, failed, {Name: "c", Pending: true}}, 200, 200},
		"has no result":      {[]outcome.Case{passed, failed}, 0, 400},
	} {
		got := scoreCases(t, false, test.cases...)
		if *got.Score != test.score || got.PendingMarks != test.pending || got.Status != reports.Review {
			t.Errorf("%s: %s, with %s and %s pending", name, got.Status, got.Score, got.PendingMarks)
		}
	}
}

func TestAllOrNothing(t *testing.T) {
	a, b := outcome.Case{Name: "a"}, outcome.Case{Name: "b"}
	open := outcome.Case{Name: "c", Pending: true}
	for _, test := range []struct {
		cases          []outcome.Case
		score, pending games.Marks
	}{
		{[]outcome.Case{a, b, {Name: "c"}}, 600, 0},
		{[]outcome.Case{a, b, withWrongLine("c", "1", "2")}, 0, 0},
		{[]outcome.Case{a, b, open}, 0, 600},
		{[]outcome.Case{a, withWrongLine("b", "1", "2"), open}, 0, 0},
	} {
		got := scoreCases(t, true, test.cases...).Criteria[0]
		if got.Score != test.score || got.PendingMarks != test.pending {
			t.Errorf("%+v: got %s and %s pending", test.cases, got.Score, got.PendingMarks)
		}
	}
}

func TestCasesOfOneCauseAreListedUnderTheFirst(t *testing.T) {
	findings := scoreCases(t, false,
		withWrongLine("a", "Sum: 3", "Total: 3"),
		withWrongLine("b", "Mean 2", "Mean  2"),
		withWrongLine("c", "Sum: 17", "Total: 17"),
	).Findings

	if !slices.Equal(findings[0].OtherCases, []string{"c"}) || findings[1].OtherCases != nil {
		t.Errorf("a lists %v, and b lists %v", findings[0].OtherCases, findings[1].OtherCases)
	}
}

func TestPicturesOfSeveralSizesAreOneCause(t *testing.T) {
	findings := scoreCases(t, false,
		withWrongLine("a", "#", "*"),
		withWrongLine("b", "# ##", "# **"),
		withWrongLine("c", "#", "*"),
	).Findings

	if !slices.Equal(findings[0].OtherCases, []string{"b", "c"}) {
		t.Errorf("a lists %v", findings[0].OtherCases)
	}
}
