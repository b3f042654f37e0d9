package marking

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/custom/script"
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

// checkGenerated has the reference play a case's inputs.
func (a *Assessor) checkGenerated(ctx context.Context, c *scenarios.Case) error {
	runs := a.generated[c]
	for _, run := range runs {
		flaw, err := a.flawOfReference(ctx, run.Case)
		if err != nil {
			return err
		}
		if flaw != "" {
			return a.blameReference(ctx, c, run, flaw)
		}
	}
	return a.checkGeneratedRepeat(ctx, runs)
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

// flawOfReference says how the reference fails on a run, or returns "" if it is fit to judge others there.
func (a *Assessor) flawOfReference(ctx context.Context, run *scenarios.Case) (string, error) {
	if a.reference == nil {
		return "", nil
	}
	_, err := a.reference.Play(ctx, run)
	if mistake, failed := errors.AsType[*games.Mistake](err); failed {
		return mistake.Message, nil
	}
	if err != nil {
		return "", err
	}

	sanitizes, err := a.solution.Sanitizes()
	if !sanitizes {
		return "", err
	}
	played, err := playback.Stage{Runner: playback.Once(a.reference), Sanitized: true}.Play(ctx, run)
	if err != nil {
		return "", err
	}
	defer played.Close()
	found := games.RunFindings(played.Last, fmt.Sprintf("In case %q", run.Name), true)
	if fault := findingWith(games.MemoryError, found); fault != nil {
		return "the reference solution has a memory error. " + withPlace(*fault), nil
	}
	return "", nil
}

func withPlace(f games.Finding) string {
	message := strings.TrimSuffix(f.Message, ".")
	if f.Source == nil {
		return message
	}
	return message + " at " + f.Source.String()
}

// blameReference shows the teacher the least input on which their own solution fails.
func (a *Assessor) blameReference(ctx context.Context, c *scenarios.Case, run generatedRun, flaw string) error {
	lines := run.Input
	if c.Generator != nil && a.options.Replay == "" {
		// Each run of a solution that hangs takes all of its time.
		const maxHangs = 3
		hangs := 0
		budget := script.Budget{Runs: shrinkingRuns, IsSpent: func() bool { return hangs >= maxHangs }}

		flaws := map[string]string{script.Text(lines): flaw}
		least, err := c.Generator.Shrink(c.Name, run.seed, budget, func(lines []string) (bool, error) {
			flaw, err := a.flawOfReference(ctx, c.WithInput(lines))
			flaws[script.Text(lines)] = flaw
			if strings.Contains(flaw, "CPU time") {
				hangs++
			}
			return flaw != "", err
		})
		if err != nil {
			return err
		}
		lines, flaw = least, flaws[script.Text(least)]
	}
	return c.Plan.At.Mistakef("%s. Mend it, or keep generate from drawing this input (from seed %d):\n%s",
		flaw, run.seed, games.Clip(script.Text(lines)))
}

// checkGeneratedRepeat refuses a reference that would not pass its own case.
func (a *Assessor) checkGeneratedRepeat(ctx context.Context, runs []generatedRun) error {
	if a.reference == nil {
		return nil
	}
	const repeated = 10
	for _, i := range spread(len(runs), repeated) {
		run := runs[i]
		if err := a.checkRepeats(ctx, run.Case); err != nil {
			return fmt.Errorf("%w. The input (from seed %d):\n%s", err, run.seed, games.Clip(script.Text(run.Input)))
		}
	}
	return nil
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
