package walk

import (
	"fmt"

	"playmark/games"
)

// explainHang says so if the program hangs when its walk is boxed in. A run that hangs shows no grid,
// so that is told from other runs, which are the same whichever seed is being checked.
func (x *examiner) explainHang() error {
	for _, code := range []string{games.Hang, games.Flood} {
		if !x.Has(code) {
			continue
		}
		sentence, err := x.loopInRandMove()
		if err == nil && sentence == "" {
			sentence, err = x.noWalkEndsBoxedIn()
		}
		x.Finding(code).Message += sentence
		return err
	}
	return nil
}

func (x *examiner) loopInRandMove() (string, error) {
	h, err := x.fittedHarness()
	if h == nil {
		return "", err
	}
	h.patience = games.Brief
	for _, s := range h.situations() {
		if len(s.exits()) > 0 {
			continue
		}
		e, err := h.call(s, 1)
		if err != nil {
			return "", err
		}
		if !e.Returned && e.Ending.IsExhaustion() {
			return fmt.Sprintf(" randMove does not return when the walk is boxed in, as with %v.", s), nil
		}
	}
	return "", nil
}

// noWalkEndsBoxedIn relies on this: about four walks in ten are boxed in before Z.
func (x *examiner) noWalkEndsBoxedIn() (string, error) {
	const enoughWalks, enoughHangs, mostHangs = 12, 3, 24
	if neverEnds := x.Seed == nil && x.Spent(false) && len(x.seen.grids) == 0; neverEnds {
		return "", nil
	}
	walks, hangs := 0, 0
	for seed := uint32(1); walks < enoughWalks && hangs < mostHangs && seed <= enoughWalks+mostHangs; seed++ {
		s, err := x.peekAt(x.manner, seed, games.Launch{Clock: seed})
		switch {
		case err != nil:
			return "", err
		case s.Ending.IsExhaustion():
			hangs++
		case s.progress() == fullWalkShown:
			walks++
		default:
			return "", nil
		}
	}
	if walks < enoughWalks || hangs < enoughHangs {
		return "", nil
	}
	return " It seems to go on for ever when the walk is boxed in: only walks that reach Z were seen to end.", nil
}
