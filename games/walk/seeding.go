package walk

import (
	"fmt"

	"playmark/games"
)

const (
	// seedTrials is how many equal grids it takes to rule out chance; short blocked walks do repeat.
	seedTrials = 8
	// clockTrials is how often one seed is played at different times.
	clockTrials = 4

	// A program is suspect if manySeeds give no more than fewWalks.
	manySeeds = 200
	fewWalks  = 30
)

// someClock returns times that are far apart, as the starts of a real program would be.
func someClock(i uint32) uint32 { return 1_700_000_000 + i*86_413 }

// checkSeeding asks where the program's randomness comes from.
func (x *examiner) checkSeeding() error {
	hasNothingToCompare := x.seen.judged() == 0 || x.Seed != nil
	if x.Case == "" && hasNothingToCompare {
		return nil
	}
	err := x.Try(games.Probe{Case: seedingProbe, Seed: new(x.firstSeed), Alone: true, Run: x.probeSeeding})
	if err != nil {
		return err
	}
	x.checkVariety()
	return nil
}

// checkVariety finds a program with only a handful of walks, which two seeds cannot show.
func (x *examiner) checkVariety() {
	seen := x.seen
	isSuspect := seen.judged() >= manySeeds && seen.differentWalks() <= fewWalks
	isExplained := seen.seedRefused || x.Has(noPrompt, ignoresSeed, notRandom, brokenPath, stopsEarly)
	if !isSuspect || isExplained {
		return
	}

	few := fmt.Sprintf("All the seeds together give only %d different walks", seen.differentWalks())
	if !seen.reseeds {
		x.ShowToReviewer(few+".", seen.grids[x.firstSeed].String(), notRandom)
		return
	}
	x.Report(games.Finding{
		Code:       notRandom,
		Message:    few + ", because srand is called again during the walk.",
		FailedRuns: seen.judged(),
		TotalRuns:  seen.judged(),
	})
}

func (x *examiner) probeSeeding() ([]games.Finding, error) {
	const seedStride = 37
	walks, compared, err := x.differentWalks(seedStride, seedTrials)
	if err != nil || len(walks) == 0 {
		return nil, err
	}
	first := walks[0]
	found := x.promptFindings(first)

	alwaysTheSame := len(walks) == 1 && compared == seedTrials
	if alwaysTheSame {
		f, err := x.sameWalkFinding(first)
		return append(found, f), err
	}
	if _, typed := first.player.LastSeed(); !typed {
		return found, nil
	}

	ignored, err := x.probeOneSeed()
	return append(found, ignored...), err
}

func (x *examiner) sameWalkFinding(s session) (games.Finding, error) {
	message := fmt.Sprintf("The walk is the same at %d different times.", seedTrials)
	if _, typed := s.player.LastSeed(); typed {
		message = fmt.Sprintf("The walk is the same for %d different seeds and times.", seedTrials)
	}

	hint, err := x.SeedingHint(s.Transcript)
	return games.Finding{Code: notRandom, Message: message + hint, Grid: s.grid.evidence()}, err
}

func (x *examiner) promptFindings(s session) []games.Finding {
	if promptedForSeed(s.player.History) {
		return nil
	}
	if _, typed := s.player.LastSeed(); typed {
		return []games.Finding{{Code: noPrompt, Message: "The program waits for the seed without a prompt."}}
	}
	return []games.Finding{{Code: noPrompt, Message: "The program does not ask for a seed."}}
}

func (x *examiner) probeOneSeed() ([]games.Finding, error) {
	walks, _, err := x.differentWalks(0, clockTrials)
	if len(walks) < 2 {
		return nil, err
	}
	const format = "Given the same number, %d, the program takes two different walks at two different times."
	return []games.Finding{{
		Code:    ignoresSeed,
		Message: fmt.Sprintf(format, x.firstSeed),
		Grid:    walks[0].grid.evidence(),
		Shown:   walks[1].grid.String(),
	}}, nil
}

// differentWalks plays at different times, with seeds that are a stride apart.
// It returns the first two walks that differ, or the only one, and how many it compared.
func (x *examiner) differentWalks(stride uint32, trials int) (walks []session, compared int, err error) {
	for i := range uint32(3 * trials) { // some runs may show no walk
		s, err := x.play(x.firstSeed+stride*i, games.Launch{Clock: someClock(i)})
		if err != nil {
			return nil, 0, err
		}
		if !s.showsWholeWalk() {
			continue
		}

		compared++
		if len(walks) == 0 || s.grid.String() != walks[0].grid.String() {
			walks = append(walks, s)
		}
		if len(walks) == 2 || compared == trials {
			break
		}
	}
	return walks, compared, nil
}

func (s session) showsWholeWalk() bool {
	if !s.drawn {
		return false
	}
	return s.Ending == games.Exited || s.askedForMore() || judge(s.grid) == nil
}
