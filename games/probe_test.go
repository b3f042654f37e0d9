package games

import (
	"slices"
	"strings"
	"testing"
)

// once shows a fault on the first run only.
func once(code string) func() ([]Finding, error) {
	next := showing(code)
	return func() ([]Finding, error) {
		now := next
		next = showing()
		return now()
	}
}

func TestAFailureThatDoesNotRepeatGoesToReview(t *testing.T) {
	var e Exam
	trial, _ := e.Conduct(Probe{Run: once(Crash)})
	e.Conclude()
	if !trial.Unrepeated || trial.Findings != nil {
		t.Errorf("the trial is %+v", trial)
	}
	if e.Findings != nil || len(e.Review) != 1 || !slices.Equal(e.Unchecked, []string{Crash}) {
		t.Errorf("the verdict is %+v", e.Verdict)
	}
}

func TestADoubtSaysNothingOfAHiddenCase(t *testing.T) {
	var e Exam
	e.Try(Probe{Run: once(Crash), Hidden: true})
	e.Conclude()
	if len(e.Review) != 1 || strings.Contains(e.Review[0], "It shows") {
		t.Errorf("got %q", e.Review)
	}
}

func TestAFaultIsRepeatedAndShrunkOnlyOnce(t *testing.T) {
	runs, shrinks := 0, 0
	var e Exam
	for seed := range uint32(5) {
		e.Try(Probe{
			Seed: &seed,
			Run: func() ([]Finding, error) {
				runs++
				return showing(Crash)()
			},
			Shrink: func(f Finding) (Finding, error) {
				shrinks++
				f.Message = "Smaller."
				return f, nil
			},
		})
	}
	if f := e.Finding(Crash); runs != 6 || shrinks != 1 || f.Message != "Smaller." || *f.Seed != 0 {
		t.Errorf("%d runs and %d shrinks gave %+v", runs, shrinks, f)
	}
}

func TestAFindingIsCountedInItsOwnSeries(t *testing.T) {
	var e Exam
	for _, probe := range []Probe{
		{Run: showing(Crash)},
		{Run: showing()},
		{Run: showing(Crash, Crash)},
		{Run: showing(Unreadable), Alone: true},
		{Run: showing(MemoryLeak), Sanitized: true},
		{Run: showing(Crash, Hang), Series: "cases"},
		{Run: showing(), Series: "cases"},
	} {
		e.Try(probe)
	}
	e.Conclude()

	for code, want := range map[string][2]int{Crash: {2, 3}, Unreadable: {1, 1}, MemoryLeak: {1, 1}, Hang: {1, 2}} {
		if f := e.Finding(code); f.FailedRuns != want[0] || f.TotalRuns != want[1] {
			t.Errorf("%s: on %d of %d, want %v", code, f.FailedRuns, f.TotalRuns, want)
		}
	}
}

func TestEachDifferenceIsRepeatedAndStaysWithItsCase(t *testing.T) {
	var e Exam
	steady, _ := e.Conduct(Probe{Case: "a", Run: showing(Differs)})
	unsteady, _ := e.Conduct(Probe{Case: "b", Run: once(Differs)})
	if len(steady.Findings) != 1 || steady.Findings[0].Case != "a" || e.Findings != nil {
		t.Errorf("the trial has %+v, and the exam %+v", steady.Findings, e.Findings)
	}
	if !unsteady.Unrepeated {
		t.Errorf("the second case counts on one run: %+v", unsteady)
	}
}

func TestANarrowedExamTriesOnlyItsCase(t *testing.T) {
	e := Exam{Case: "b"}
	e.Try(Probe{Case: "a", Run: showing(Crash)})
	e.Try(Probe{Case: "b", Run: showing(Flood)})
	if e.Has(Crash) || !e.Has(Flood) {
		t.Errorf("got %+v", e.Findings)
	}
}

func TestAReviewerIsShownTheFailureThatDidNotRepeat(t *testing.T) {
	grid := &Grid{Rows: [][]string{{"A", "."}, {".", "B"}}}
	for _, test := range []struct {
		found  Finding
		hidden bool
		want   []string
	}{
		{Finding{Code: Crash, Shown: "Seed: 3"}, false, []string{"Seed: 3"}},
		{Finding{Code: Differs, Grid: grid}, false, []string{"A .\n. B"}},
		{Finding{Code: Crash, Shown: "a secret"}, true, nil},
	} {
		exam := &Exam{doubts: []doubt{{test.found, test.hidden}}}
		exam.Conclude()
		if len(exam.Review) != 1 || !slices.Equal(exam.ReviewOutput, test.want) {
			t.Errorf("got %q with %q, want %q", exam.Review, exam.ReviewOutput, test.want)
		}
	}
}
