package marking

import (
	"context"

	"playmark/games"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/programs"
	"playmark/scenarios"
)

// Reference returns the teacher's solution, once it has proved fit to judge others by. It is nil if the suite has none.
// The context of the first call must last as long as the assessor.
func (a *Assessor) Reference(ctx context.Context) (*playback.Reference, error) {
	if err := a.awaitPreparation(ctx); err != nil {
		return nil, err
	}
	a.memoryCheck.Do(func() { a.unsafeSolution = a.checkMemoryOnGenerated(ctx) })
	return a.reference, a.unsafeSolution
}

// awaitPreparation returns when programs can be examined.
func (a *Assessor) awaitPreparation(ctx context.Context) error {
	a.preparation.Do(func() {
		a.unprepared = a.prepare(ctx)
		for _, warning := range a.warnings {
			a.options.Observer.Say("warning: " + warning)
		}
	})
	return a.unprepared
}

func (a *Assessor) prepare(ctx context.Context) error {
	steps := []func(context.Context) error{
		a.drawInputs,
		a.buildReference,
		a.checkDrawnCases,
		a.checkWrittenCases,
		a.findSeedwiseCheckers,
		a.checkAnswerKey,
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (a *Assessor) buildReference(ctx context.Context) error {
	if a.suite.Reference == nil {
		return nil
	}
	solution, err := programs.BuildReference(ctx, a.builder, a.suite)
	if err != nil {
		return err
	}
	a.solution = solution
	a.reference = playback.NewReference(solution)
	a.sanitizesSolution, err = solution.Sanitizes()
	return err
}

func (a *Assessor) checkWrittenCases(ctx context.Context) error {
	if a.reference == nil {
		return nil
	}
	cases := a.selectedWrittenCases()
	if err := a.checkReference(ctx, cases); err != nil {
		return err
	}
	if err := a.checkReferenceIsFit(ctx, cases); err != nil {
		return err
	}
	return a.checkExpectedOutput(ctx, cases)
}

func (a *Assessor) checkReference(ctx context.Context, cases []*scenarios.Case) error {
	failures := 0
	for _, c := range cases {
		if !c.Expect.Empty() {
			if err := a.checkAgainstWritten(ctx, c); err != nil {
				return err
			}
		}
		if !c.FromReference().Any() {
			continue
		}
		model, err := a.reference.Play(ctx, c)
		if err != nil {
			return err
		}

		// An interpreter that cannot run the solution at all says so only by its exit code.
		if model.Last.ExitCode != 0 && !a.compiles() {
			failures++
		}
		if failures > 1 && failures == len(a.suite.Cases) {
			return c.Plan.At.Mistakef("the reference solution fails in every case; in %q with exit code %d after:\n%s",
				c.Name, model.Last.ExitCode, games.Excerpt(model.Last))
		}
	}
	return nil
}

func (a *Assessor) checkAgainstWritten(ctx context.Context, c *scenarios.Case) error {
	runner := playback.Once(a.reference)
	probe := caseProbe{Case: c, stage: playback.Stage{Runner: runner}, wording: a.wordingOf(runner)}
	defer probe.wording.Close()
	found, err := probe.run(ctx)
	for _, finding := range found {
		a.warnings.add(c.Plan.At,
			"the reference solution does not meet an expectation that is written out. %s", finding.Message)
	}
	return err
}
