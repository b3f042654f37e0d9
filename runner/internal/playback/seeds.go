package playback

import (
	"context"
	"slices"

	"playmark/games"
	"playmark/scenarios"
)

// A checker gets the transcripts of all a case's seeds at once, and may ask something of them together, such as
// that they differ. So it is also asked about each seed, but its word on one alone counts only where that is safe.

// maxSeedsAlone bounds the seeds that a checker is asked about one by one.
const maxSeedsAlone = 1000

// IsCheckedBySeed says whether a case has a checker and many seeds, and no written text that covers them all.
func IsCheckedBySeed(c *scenarios.Case) bool {
	return c.Suite.Checker != "" && c.Seeds.Len() > 1 && c.Expect.Screen == nil && len(c.Expect.Files) == 0
}

// WithSeed returns a case with only one of its seeds.
func WithSeed(c *scenarios.Case, seed uint32) *scenarios.Case {
	alone := *c
	alone.Seeds = scenarios.Seeds{{seed, seed}}
	return &alone
}

// A SeedVerdict is what a checker says of one seed alone. It has no problems if that passes.
type SeedVerdict struct {
	Seed     uint32
	Problems []string
}

// JudgeSeeds judges each seed alone. It returns nil if the checker cannot cope with that. The reference may be nil.
func (s Stage) JudgeSeeds(ctx context.Context, c *scenarios.Case, reference *Reference) ([]SeedVerdict, error) {
	var verdicts []SeedVerdict
	for seed := range c.Seeds.All() {
		if len(verdicts) == maxSeedsAlone {
			break
		}
		alone := WithSeed(c, seed)
		expected, err := Expected(ctx, alone, reference)
		if err != nil {
			return nil, err
		}
		played, err := s.Play(ctx, alone)
		if err != nil {
			return nil, err
		}
		judgement, broken := played.Judge(ctx, expected, games.Trim)
		played.Close()
		if broken != nil {
			return nil, ctx.Err()
		}
		verdicts = append(verdicts, SeedVerdict{seed, judgement.Problems})
	}
	return verdicts, nil
}

// Rejected returns the seeds that have any problem.
func Rejected(verdicts []SeedVerdict) []uint32 {
	return seedsWhere(verdicts, func(problems []string) bool { return len(problems) > 0 })
}

// ToBlame returns the seeds behind the problems of a whole case: those with the same problems,
// or else those with any, provided that the checker accepts others.
func ToBlame(verdicts []SeedVerdict, whole []string) []uint32 {
	alike := seedsWhere(verdicts, func(problems []string) bool { return slices.Equal(problems, whole) })
	rejected := Rejected(verdicts)
	if alike == nil && len(rejected) < len(verdicts) {
		return rejected
	}
	return alike
}

func seedsWhere(verdicts []SeedVerdict, holds func(problems []string) bool) (seeds []uint32) {
	for _, verdict := range verdicts {
		if holds(verdict.Problems) {
			seeds = append(seeds, verdict.Seed)
		}
	}
	return seeds
}
