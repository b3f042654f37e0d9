package walk

import (
	"fmt"

	"playmark/games"
)

// seedingTrials is how many equal grids it takes to rule out chance; short blocked walks do repeat.
const seedingTrials = 8

// someClock returns times that are far apart, as the starts of a real program would be.
func someClock(i uint32) uint32 { return 1_700_000_000 + i*86_413 }

// checkSeeding asks where the program's randomness comes from.
func (x *examiner) checkSeeding(seed uint32) error {
	if x.judged == 0 && x.Case == "" || x.Seed != nil && x.Case == "" {
		return nil
	}
	err := x.Try(games.Probe{Case: "seeding", Seed: &seed, Alone: true, Run: func() ([]games.Finding, error) { return x.probeSeeding(seed) }})
	// Two seeds cannot show that there is only a handful of walks.
	if x.judged < 200 || len(x.grids) > 30 || x.seedRefused || x.Has(noPrompt, ignoresSeed, notRandom, brokenPath, stopsEarly) {
		return err
	}
	few := fmt.Sprintf("All the seeds together give only %d different walks", len(x.grids))
	if x.reseeds {
		x.Report(games.Finding{Code: notRandom, FailedRuns: x.judged, TotalRuns: x.judged, Message: few + ", because srand is called again during the walk."})
	} else {
		x.SendToReview(few+".", notRandom)
	}
	return err
}

func (x *examiner) probeSeeding(seed uint32) (found []games.Finding, err error) {
	// differing returns the first two walks that differ, or the only one, and how many it saw.
	differing := func(typed func(i uint32) uint32, trials uint32) (walks []showing, seen int) {
		for i := uint32(0); i < 3*trials && seen < int(trials) && len(walks) < 2 && err == nil; i++ {
			var s showing
			if s, err = x.show(typed(i), someClock(i), false); s.drawn && (s.Ending == games.Exited || s.walk != "" || judge(s.grid) == nil) {
				if seen++; len(walks) == 0 || s.grid.String() != walks[0].grid.String() {
					walks = append(walks, s)
				}
			}
		}
		return walks, seen
	}
	walks, seen := differing(func(i uint32) uint32 { return seed + 37*i }, seedingTrials)
	if len(walks) == 0 {
		return nil, err
	}
	first := walks[0]
	if !first.prompted && x.size == "" {
		message := "The program does not ask for a seed."
		if first.gaveSeed() {
			message = "The program waits for the seed without a prompt."
		}
		found = append(found, games.Finding{Code: noPrompt, Message: message})
	}
	if len(walks) == 1 && seen == seedingTrials {
		found = append(found, games.Finding{Code: notRandom, Grid: first.grid.evidence(),
			Message: fmt.Sprintf("The walk is the same for %d different seeds and times.", seen)})
	} else if first.gaveSeed() {
		if walks, _ = differing(func(uint32) uint32 { return seed }, 4); len(walks) == 2 {
			found = append(found, games.Finding{Code: ignoresSeed, Grid: walks[0].grid.evidence(), Shown: walks[1].grid.String(),
				Message: fmt.Sprintf("Seed %d gives two different walks when the program is started at two different times.", seed)})
		}
	}
	return found, err
}
