package runner

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// A trial is one playing of a case on a submission. Its finding has no code if the case passed.
type trial struct {
	finding games.Finding
	mismatch
}

func (m *marker) markCases(ctx context.Context, exam *games.Exam, outcome *store.Outcome) error {
	// Hidden cases come last, so that the evidence for a fault comes from a visible one where it can.
	cases := slices.Concat(
		slices.DeleteFunc(m.cases(), func(c *scenarios.Case) bool { return c.Hidden }),
		slices.DeleteFunc(m.cases(), func(c *scenarios.Case) bool { return !c.Hidden }))
	fromCases := map[string]bool{}
	tally := func(f games.Finding, c *scenarios.Case) {
		if known := exam.Finding(f.Code); known == nil {
			f.FailedRuns, f.TotalRuns, fromCases[f.Code] = 1, len(cases), true
			if exam.Report(f); c.Hidden {
				outcome.Hidden = append(outcome.Hidden, f.Code)
			}
		} else if fromCases[f.Code] {
			known.FailedRuns++
		}
	}
	var finished []*scenarios.Case
	for _, c := range cases {
		t, sure, err := m.tryTwice(ctx, exam, c, false)
		if err != nil {
			return err
		} else if !sure {
			exam.SendToReview("The failure of a case did not repeat.", t.finding.Code)
			continue
		}
		result := store.Case{Name: c.Name, Hidden: c.Hidden, FailedBy: t.finding.Code}
		if t.finding.Code == games.Differs {
			result.Difference, result.Diffs = &t.finding, t.diffs
		} else if t.finding.Code != "" {
			tally(t.finding, c)
		}
		if outcome.Cases = append(outcome.Cases, result); slices.Contains([]string{"", games.Differs, games.Crash}, t.finding.Code) {
			finished = append(finished, c)
		}
	}
	for _, c := range finished {
		if m.suite.Toolchain.Command != "" {
			break
		}
		t, sure, err := m.tryTwice(ctx, exam, c, true)
		if err != nil {
			return err
		} else if sure && t.finding.Code != "" {
			tally(t.finding, c)
		}
	}
	if slices.Contains(outcome.Hidden, games.MemoryError) && exam.Has(games.Crash) && !slices.Contains(outcome.Hidden, games.Crash) {
		exam.Drop(games.MemoryError) // or its words would be joined to a visible crash
	}
	return nil
}

// tryTwice repeats a failure, unless it is a kind of ending that has already been seen twice.
func (m *marker) tryTwice(ctx context.Context, exam *games.Exam, c *scenarios.Case, sanitized bool) (t trial, sure bool, err error) {
	if t, err = m.try(ctx, exam.Program, c, sanitized); err != nil || t.finding.Code == "" || exam.Has(t.finding.Code) {
		return t, true, err
	}
	again, err := m.try(ctx, exam.Program, c, sanitized)
	return t, again.finding.Code == t.finding.Code, err
}

func (m *marker) try(ctx context.Context, program games.Program, c *scenarios.Case, sanitized bool) (t trial, err error) {
	p, err := stage{program: program, sanitized: sanitized}.play(ctx, c)
	defer p.screen.close()
	if err != nil {
		return t, err
	}
	context := fmt.Sprintf("In case %q", c.Name)
	if found := games.RunFindings(p.last, context, sanitized); found != nil || sanitized {
		if found != nil {
			t.finding = found[0]
			t.finding.Case = c.Name
		}
		return t, nil
	}
	expected := expectationOf(c)
	if model := m.models[c]; model != nil {
		expected = model.asExpectation()
	}
	if expected == nil && m.suite.Checker == "" {
		return t, nil
	}
	if t.mismatch, err = p.judge(ctx, m.suite.Checker, expected, games.Trim); t.problems != nil {
		t.finding = games.Finding{
			Code: games.Differs, Case: c.Name, FailedRuns: 1, TotalRuns: 1, Shown: games.Excerpt(p.last), Given: describeGiven(c),
			Message: fmt.Sprintf("%s: %s.", context, strings.TrimSuffix(strings.Join(t.problems, "; "), ".")),
		}
	}
	return t, err
}

func describeGiven(c *scenarios.Case) string {
	var parts []string
	if len(c.Args) > 0 {
		parts = append(parts, fmt.Sprintf("the arguments %.300s", games.ShellWords(c.Args...)))
	}
	for _, name := range slices.Sorted(maps.Keys(c.InputFiles)) {
		parts = append(parts, fmt.Sprintf("%s, which starts %.80q", name, c.InputFiles[name]))
	}
	return strings.Join(parts, "; ")
}
