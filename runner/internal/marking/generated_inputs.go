package marking

import (
	"context"
	"math"
	"slices"

	"playmark/games"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// hasInputs says whether a case has generate, or what a public copy has in its place.
func hasInputs(c *scenarios.Case) bool { return c.Generator != nil || c.Recorded != nil }

// drawInputs settles the runs of each selected case, and those that wording is learnt from.
func (a *Assessor) drawInputs(context.Context) (err error) {
	a.generated = map[*scenarios.Case][]generatedRun{}
	for _, c := range a.suite.Cases {
		if hasInputs(c) && a.selects(c) {
			a.generated[c], err = a.selectedRuns(c)
		}
		if err == nil && judgesAnswers(c) {
			err = a.teachBy(c)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// teachBy adds a case to those that wording is learnt from. They do not depend on the selection, nor does a verdict.
func (a *Assessor) teachBy(c *scenarios.Case) (err error) {
	if !hasInputs(c) {
		a.teaching = append(a.teaching, c)
		return nil
	}

	runs := a.generated[c]
	isNarrowed := runs == nil || a.options.Seed != nil || a.options.Replay != ""
	if isNarrowed {
		runs, err = a.usualRuns(c)
	}
	const mostTeaching = 200
	for _, i := range spread(min(len(runs), c.Runs()), mostTeaching) {
		a.teaching = append(a.teaching, runs[i].Case)
	}
	return err
}

func (a *Assessor) selectedRuns(c *scenarios.Case) ([]generatedRun, error) {
	switch {
	case a.options.Replay != "":
		return a.replayedRun(c)
	case c.Recorded != nil:
		return recordedRuns(c, a.options.Seed)
	}
	first, count := a.seedsOf(c)
	return drawRuns(c, first, count, a.showPrinted)
}

// usualRuns returns those that a class is marked on.
func (a *Assessor) usualRuns(c *scenarios.Case) ([]generatedRun, error) {
	if c.Recorded != nil {
		return recordedRuns(c, nil)
	}
	return drawRuns(c, a.firstDrawnSeed(), c.Runs(), func([]string) {})
}

func drawRuns(c *scenarios.Case, first uint32, count int, show func(printed []string)) ([]generatedRun, error) {
	inputs, err := c.Generator.Inputs(c.Name, first, count)
	var runs []generatedRun
	for _, input := range inputs {
		show(input.Printed)
		runs = append(runs, generatedRun{c.WithInput(input.Lines), input.Seed})
	}
	return runs, err
}

func (a *Assessor) replayedRun(c *scenarios.Case) ([]generatedRun, error) {
	sample, err := scenarios.ParseSample(a.options.Replay)
	if err != nil {
		return nil, games.Mistakef("cannot read the code after --replay: %v; copy all of it from the feedback", err)
	}
	if c.Generator != nil {
		return []generatedRun{{c.WithInput(sample.Input), sample.Seed}}, nil
	}
	return []generatedRun{{c.WithSample(sample), sample.Seed}}, nil
}

// recordedRuns puts the smallest first, since without a reference nothing can be shrunk.
func recordedRuns(c *scenarios.Case, only *uint32) ([]generatedRun, error) {
	var runs []generatedRun
	for _, sample := range c.Recorded {
		if only == nil || *only == sample.Seed {
			runs = append(runs, generatedRun{c.WithSample(sample), sample.Seed})
		}
	}
	if runs == nil {
		return nil, games.Mistakef("this copy of case %q has no run with seed %d", c.Name, *only)
	}
	slices.SortStableFunc(runs, func(a, b generatedRun) int { return a.size() - b.size() })
	return runs, nil
}

// Samples returns the inputs of a case with generate, and what the reference makes of them.
func (a *Assessor) Samples(ctx context.Context, c *scenarios.Case) ([]scenarios.Sample, error) {
	if _, err := a.Reference(ctx); err != nil {
		return nil, err
	}
	var samples []scenarios.Sample
	for _, run := range a.generated[c] {
		sample, err := a.sampleOf(ctx, run)
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample)
	}
	return samples, nil
}

func (a *Assessor) sampleOf(ctx context.Context, run generatedRun) (scenarios.Sample, error) {
	sample := scenarios.Sample{Seed: run.seed, Input: run.Input, Expect: run.Expect}
	if a.reference == nil {
		return sample, nil
	}
	model, err := a.reference.Play(ctx, run.Case)
	if err != nil {
		return sample, err
	}
	screen, err := playback.Head(model.Screen(), math.MaxInt64)
	sample.Expect = model.Complete(run.Case, screen)
	return sample, err
}

// replayCode returns what check --replay takes. It is empty if it would be too long for a command.
func (a *Assessor) replayCode(ctx context.Context, run generatedRun) (string, error) {
	const maxLength = 4000
	sample, err := a.sampleOf(ctx, run)
	code := sample.Code()
	if len(code) > maxLength {
		return "", err
	}
	return code, err
}
