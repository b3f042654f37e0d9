package marking

import (
	"context"
	"slices"

	"playmark/games"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/process"
	"playmark/scenarios"
)

// writtenCases names the series of probes that the suite's cases make up.
const writtenCases = "cases"

// tryCases plays each case plainly, and then under the sanitizers. It leaves out a case that could not be judged.
func (a *Assessor) tryCases(ctx context.Context, exam *games.Exam, w *wording) ([]outcome.Case, error) {
	var results []outcome.Case
	var finished []*scenarios.Case
	for _, c := range visibleFirst(a.selectedCases()) {
		result, err := a.tryCase(ctx, exam, w, c)
		if err != nil {
			return nil, err
		}
		if result == nil {
			continue
		}
		results = append(results, *result)
		if !c.IsDrawn() && cameToAnEnd(*result) {
			finished = append(finished, c)
		}
	}
	return results, a.sanitizeCases(ctx, exam, w, finished)
}

// tryCase returns nil for a written case whose failure did not repeat.
func (a *Assessor) tryCase(
	ctx context.Context, exam *games.Exam, w *wording, c *scenarios.Case,
) (*outcome.Case, error) {
	if c.IsDrawn() {
		result, err := a.tryDrawn(ctx, exam, w, c)
		return &result, err
	}
	probe := a.probeOf(c, exam, w, false)
	trial, err := exam.Conduct(probe.forExam(ctx))
	if err != nil || trial.Unrepeated {
		return nil, err
	}
	result, err := a.narrowToSeed(ctx, exam, probe, probe.result(trial))
	return &result, err
}

func (a *Assessor) sanitizeCases(ctx context.Context, exam *games.Exam, w *wording, cases []*scenarios.Case) error {
	if sanitizes, err := canSanitize(exam); !sanitizes {
		return err
	}
	for _, c := range cases {
		if err := exam.Try(a.probeOf(c, exam, w, true).forExam(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// canSanitize says whether the exam's program has a build that checks its memory.
func canSanitize(exam *games.Exam) (bool, error) {
	program, isReal := exam.Program.(process.Program)
	if !isReal {
		return true, nil
	}
	return program.Sanitizes()
}

func (a *Assessor) probeOf(c *scenarios.Case, exam *games.Exam, w *wording, sanitized bool) *caseProbe {
	stage := playback.Stage{Runner: exam.Run, Sanitized: sanitized}
	return &caseProbe{Case: withOnlySeed(c, a.options.Seed), stage: stage, reference: a.reference, wording: w}
}

// cameToAnEnd is false for a case that was stopped at a limit, and would only be stopped again.
func cameToAnEnd(result outcome.Case) bool {
	return !games.IsExhaustion(result.FailedBy)
}

// selectedCases returns all cases, unless the options narrow the marking.
func (a *Assessor) selectedCases() []*scenarios.Case {
	return slices.DeleteFunc(slices.Clone(a.suite.Cases), func(c *scenarios.Case) bool { return !a.selects(c) })
}

func (a *Assessor) selects(c *scenarios.Case) bool {
	switch {
	case a.options.Case != "":
		return c.Name == a.options.Case
	case a.options.Seed != nil:
		return takesSeed(c)
	case a.options.Further > 0:
		return c.Generator != nil
	}
	return true
}

// selectedWrittenCases leaves out the drawn ones.
func (a *Assessor) selectedWrittenCases() []*scenarios.Case {
	return slices.DeleteFunc(a.selectedCases(), (*scenarios.Case).IsDrawn)
}

// visibleFirst lets the evidence for a fault come from a visible case where it can.
func visibleFirst(cases []*scenarios.Case) []*scenarios.Case {
	var visible, hidden []*scenarios.Case
	for _, c := range cases {
		if c.Hidden {
			hidden = append(hidden, c)
		} else {
			visible = append(visible, c)
		}
	}
	return append(visible, hidden...)
}

func caseNames(suite *scenarios.Suite) []string {
	var names []string
	for _, c := range suite.Cases {
		names = append(names, c.Name)
	}
	return names
}

// CheckSelection refuses a --seed or --case that selects nothing in the suite.
func CheckSelection(suite *scenarios.Suite, options Options) error {
	names := caseNames(suite)
	examiner := suite.Examiner()
	if examiner != nil {
		names = append(names, examiner.Probes()...)
	}
	isSeeded := func(c *scenarios.Case) bool { return takesSeed(c) && (options.Case == "" || options.Case == c.Name) }
	if examiner == nil && options.Seed != nil && !slices.ContainsFunc(suite.Cases, takesSeed) {
		return games.Mistakef("--seed does not apply to this suite, which has only cases; use --case")
	}
	if options.Case != "" && !slices.Contains(names, options.Case) {
		return games.Mistakef("there is no case %q%s", options.Case, games.Suggest(options.Case, names))
	}
	if examiner == nil && options.Seed != nil && !slices.ContainsFunc(suite.Cases, isSeeded) {
		return games.Mistakef("--seed does not apply to case %q, which is written out", options.Case)
	}
	isReplayed := func(c *scenarios.Case) bool { return c.Name == options.Case && hasInputs(c) }
	if options.Replay != "" && !slices.ContainsFunc(suite.Cases, isReplayed) {
		return games.Mistakef("--replay does not apply to case %q, which has no generated inputs", options.Case)
	}
	return nil
}
