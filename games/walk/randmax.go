package walk

import (
	"slices"

	"playmark/games"
)

// drawTrials is enough that a fault which has nothing to do with the size of the draws cannot pass for one that has.
const drawTrials = 12

// explainLargeDraws says so if the program works only where rand returns small numbers.
// That is told from runs which are the same whichever seed is being checked.
func (x *examiner) explainLargeDraws() error {
	symptoms := []string{games.Crash, games.MemoryError, games.Hang, brokenPath, stopsEarly, notRandom}
	first := slices.IndexFunc(x.Findings, func(f games.Finding) bool {
		return f.SameCauseAs == "" && slices.Contains(symptoms, f.Code)
	})
	if first < 0 {
		return nil
	}

	withSmall, err := x.differentRightWalks(games.Launch{SmallDraws: true}, 0)
	if err != nil || withSmall < drawTrials/2 {
		return err
	}
	withLarge, err := x.differentRightWalks(games.Launch{}, drawTrials)
	if err != nil || withLarge > 1 {
		return err
	}
	x.Findings[first].Message += " The program assumes Windows' RAND_MAX: its walks are right if rand() stays " +
		"below 32768, but here rand() goes up to 2147483647. Use rand() % 4, or RAND_MAX by its name."
	return nil
}

// differentRightWalks plays the trials. It returns 0 if more of them fail than are tolerated.
func (x *examiner) differentRightWalks(launch games.Launch, tolerated int) (int, error) {
	walks := map[string]bool{}
	failures := 0
	for seed := uint32(1); seed <= drawTrials; seed++ {
		launch.Clock = seed
		s, err := x.peekAt(x.manner, seed, launch)
		if s.progress() >= rightWalkShown {
			walks[s.grid.String()] = true
		} else {
			failures++
		}
		if err != nil || failures > tolerated {
			return 0, err
		}
	}
	return len(walks), nil
}
