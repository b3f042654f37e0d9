package walk

import (
	"cmp"
	"slices"

	"playmark/games"
)

// checkMemory spends the sanitized runs where faults are likely: at the edges, and on the seeds that failed.
func (x *examiner) checkMemory() error {
	for _, seed := range x.tellingSeeds() {
		if x.Spent(true) {
			break
		}
		probe := func() ([]games.Finding, error) { return x.probeMemory(seed) }
		if err := x.Try(games.Probe{Seed: &seed, Sanitized: true, Run: probe}); err != nil {
			return err
		}
	}
	return x.TraceToMemory(brokenPath, stopsEarly, noGrid)
}

func (x *examiner) probeMemory(seed uint32) ([]games.Finding, error) {
	s, err := x.play(seed, games.Launch{Clock: seed, Sanitized: true})
	if err != nil {
		return nil, err
	}
	hasMemoryError := s.Memory != nil && !s.Memory.Leak
	if hasMemoryError && x.mayFollowFromGuess(s) {
		return nil, nil
	}
	return games.RunFindings(s.Transcript, s.context(seed), true), nil
}

// tellingSeeds returns, in order, the first seeds to reach each landmark, and then as many others as there is room for.
func (x *examiner) tellingSeeds() []uint32 {
	var telling, others []uint32
	reached := map[landmark]bool{}
	for i := range uint32(x.runs) {
		seed := x.firstSeed + i
		known := len(reached)
		for _, mark := range landmarksOf(x.seen.grids[seed]) {
			reached[mark] = true
		}
		switch {
		case len(reached) > known:
			telling = append(telling, seed)
		case x.seen.ended[seed]:
			others = append(others, seed)
		}
	}

	seeds := append(telling, others...)
	return slices.Sorted(slices.Values(seeds[:min(len(seeds), x.sanitizedRuns)]))
}

// A landmark is a place where an index may leave the array, and whether the walk was boxed in there.
type landmark struct {
	// region is -1, 0 or 1 in each direction: a corner, an edge or the middle.
	region  cell
	boxedIn bool
}

// landmarksOf returns the places from which the walk looked for a move.
func landmarksOf(g grid) []landmark {
	if g.cells == nil {
		return nil
	}
	side := func(index, length int) int { return cmp.Compare(index, 0) + cmp.Compare(index, length-1) }

	var marks []landmark
	s := newSurvey(g)
	for letter := 'A'; letter <= min(s.last, 'Y'); letter++ {
		for _, at := range s.placesOf(letter) {
			region := cell{side(at.row, g.height()), side(at.column, g.width())}
			marks = append(marks, landmark{region: region, boxedIn: letter == s.last})
		}
	}
	return marks
}
