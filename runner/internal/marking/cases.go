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
		probe := a.probeOf(c, exam, w, false)
		trial, err := exam.Conduct(probe.forExam(ctx))
		if err != nil {
			return nil, err
		}
		if trial.Unrepeated {
			continue
		}
		result := probe.result(trial)
		results = append(results, result)
		if cameToAnEnd(result) {
			finished = append(finished, c)
		}
	}
	return results, a.sanitizeCases(ctx, exam, w, finished)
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
	return &caseProbe{Case: c, stage: stage, reference: a.reference, wording: w}
}

// cameToAnEnd is false for a case that was stopped at a limit, and would only be stopped again.
func cameToAnEnd(result outcome.Case) bool {
	return !games.IsExhaustion(result.FailedBy)
}

// selectedCases returns all cases, unless the marking is narrowed to one case or one seed.
func (a *Assessor) selectedCases() []*scenarios.Case {
	if a.options.Case == "" && a.options.Seed == nil {
		return a.suite.Cases
	}
	isOther := func(c *scenarios.Case) bool { return c.Name != a.options.Case }
	return slices.DeleteFunc(slices.Clone(a.suite.Cases), isOther)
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
	if examiner == nil && options.Seed != nil {
		return games.Mistakef("--seed does not apply to this suite, which has only cases; use --case")
	}
	if options.Case != "" && !slices.Contains(names, options.Case) {
		return games.Mistakef("there is no case %q%s", options.Case, games.Suggest(options.Case, names))
	}
	return nil
}
