package marking

import (
	"context"
	"fmt"
	"strings"

	"playmark/games"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// findSeedwiseCheckers notes the cases in which the checker accepts each seed of the reference alone.
// Only there is it known to judge single runs, so that a seed that it rejects can fail a case by itself.
func (a *Assessor) findSeedwiseCheckers(ctx context.Context) error {
	a.seedwise = map[*scenarios.Case]bool{}
	for _, c := range a.selectedWrittenCases() {
		if a.reference == nil || !playback.IsCheckedBySeed(c) {
			continue
		}
		verdicts, err := playback.Stage{Runner: playback.Once(a.reference)}.JudgeSeeds(ctx, c, a.reference)
		if err != nil {
			return err
		}
		a.seedwise[c] = verdicts != nil && playback.Rejected(verdicts) == nil
	}
	return nil
}

// narrowToSeed follows up a case that a checker has judged as a whole. It returns the result of the first seed that
// is to blame, with that seed's own transcript, or else the result as it was.
func (a *Assessor) narrowToSeed(
	ctx context.Context, exam *games.Exam, whole *caseProbe, result outcome.Case,
) (outcome.Case, error) {
	isRejected := result.FailedBy == games.Differs
	mayHideARejection := result.FailedBy == "" && a.seedwise[whole.Case]
	if !playback.IsCheckedBySeed(whole.Case) || !isRejected && !mayHideARejection {
		return result, nil
	}

	verdicts, err := whole.stage.JudgeSeeds(ctx, whole.Case, a.reference)
	blamed := playback.ToBlame(verdicts, whole.problems)
	if a.seedwise[whole.Case] {
		blamed = playback.Rejected(verdicts)
	}
	if err != nil || blamed == nil {
		return result, err
	}

	alone := *whole
	alone.Case = playback.WithSeed(whole.Case, blamed[0])
	probe := alone.forExam(ctx)
	probe.Seed = &blamed[0]
	probe.Alone = true
	trial, err := exam.Conduct(probe)
	narrowed := alone.result(trial)
	if err != nil || narrowed.Difference == nil {
		return result, err
	}

	found := narrowed.Difference
	found.FailedRuns, found.TotalRuns = len(blamed), len(verdicts)
	found.Message = fmt.Sprintf("In case %q with seed %d: %s.",
		whole.Name, blamed[0], strings.TrimSuffix(strings.Join(alone.problems, "; "), "."))
	return narrowed, nil
}

// withOnlySeed narrows a case that is checked by seed to the one that was selected.
func withOnlySeed(c *scenarios.Case, seed *uint32) *scenarios.Case {
	if seed == nil || !playback.IsCheckedBySeed(c) {
		return c
	}
	return playback.WithSeed(c, *seed)
}

// takesSeed says whether --seed can select one run of a case.
func takesSeed(c *scenarios.Case) bool { return c.IsDrawn() || playback.IsCheckedBySeed(c) }
