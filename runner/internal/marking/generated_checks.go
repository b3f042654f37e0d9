package marking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"playmark/games"
	"playmark/games/custom/script"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// A flawFinder says how the reference fails on a run, or returns "" if it does not.
type flawFinder func(ctx context.Context, run *scenarios.Case) (flaw string, err error)

// checkGenerated has the reference play a case's inputs.
func (a *Assessor) checkGenerated(ctx context.Context, c *scenarios.Case) error {
	if a.reference == nil {
		return nil
	}
	if err := a.checkEachRun(ctx, c, a.flawInEnding); err != nil {
		return err
	}
	return a.checkGeneratedRepeat(ctx, a.generated[c])
}

// checkMemoryOnGenerated takes longer than all other checks together, so programs are examined meanwhile.
func (a *Assessor) checkMemoryOnGenerated(ctx context.Context) error {
	for _, c := range a.selectedCases() {
		if err := a.checkEachRun(ctx, c, a.flawInMemory); err != nil {
			return err
		}
	}
	return nil
}

func (a *Assessor) checkEachRun(ctx context.Context, c *scenarios.Case, find flawFinder) error {
	for _, run := range a.generated[c] {
		flaw, err := find(ctx, run.Case)
		if err != nil {
			return err
		}
		if flaw != "" {
			return a.blameReference(ctx, c, run, flaw)
		}
	}
	return nil
}

// flawOfReference returns "" if the reference is fit to judge others on a run.
func (a *Assessor) flawOfReference(ctx context.Context, run *scenarios.Case) (string, error) {
	flaw, err := a.flawInEnding(ctx, run)
	if flaw != "" || err != nil {
		return flaw, err
	}
	return a.flawInMemory(ctx, run)
}

func (a *Assessor) flawInEnding(ctx context.Context, run *scenarios.Case) (string, error) {
	_, err := a.reference.Play(ctx, run)
	if mistake, failed := errors.AsType[*games.Mistake](err); failed {
		return mistake.Message, nil
	}
	return "", err
}

// flawInMemory remembers its answers, because the faults of a class shrink by much the same steps.
func (a *Assessor) flawInMemory(ctx context.Context, run *scenarios.Case) (string, error) {
	if !a.sanitizesSolution {
		return "", nil
	}
	input := [2]string{run.Name, script.Text(run.Input)}
	if flaw, isKnown := a.memoryFlaws.Load(input); isKnown {
		return flaw.(string), nil
	}

	played, err := playback.Stage{Runner: playback.Once(a.reference), Sanitized: true}.Play(ctx, run)
	if err != nil {
		return "", err
	}
	defer played.Close()

	flaw := ""
	found := games.RunFindings(played.Last, fmt.Sprintf("In case %q", run.Name), true)
	if fault := cmp.Or(findingWith(games.MemoryError, found), findingWith(games.MemoryUnset, found)); fault != nil {
		flaw = "the reference solution has a memory error. " + withPlace(*fault)
	}
	a.memoryFlaws.Store(input, flaw)
	return flaw, nil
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
	const repeated = 10
	for _, i := range spread(len(runs), repeated) {
		run := runs[i]
		if err := a.checkRepeats(ctx, run.Case); err != nil {
			return fmt.Errorf("%w. The input (from seed %d):\n%s", err, run.seed, games.Clip(script.Text(run.Input)))
		}
	}
	return nil
}
