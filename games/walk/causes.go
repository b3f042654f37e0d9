package walk

import "playmark/games"

// separateCauses keeps one mistake from costing twice, and leaves to a person what was not seen clearly.
func (x *examiner) separateCauses() {
	if f := x.Finding(wrongSize); f != nil && f.Seed != nil && 10*x.sizes[cell{len(f.Grid.Rows), len(f.Grid.Rows[0])}] < 9*x.judged {
		// An array does not change its size from seed to seed, so these grids were misread.
		x.Report(games.Finding{Code: games.Unreadable, Message: f.Message, Seed: f.Seed, Grid: f.Grid, FailedRuns: f.FailedRuns, TotalRuns: x.judged})
		x.Drop(wrongSize, extraGrids)
		x.dropPathFaultsOfMisreadGrids()
	}
	misshapen := x.Has(wrongSize) && x.Finding(wrongSize).Seed != nil
	if !x.ofItsOwn[brokenPath] {
		x.Explain(pastZ, brokenPath)
	}
	for _, code := range []string{brokenPath, stopsEarly} {
		if misshapen && !x.ofItsOwn[code] {
			x.Explain(wrongSize, code)
		}
	}
	if f := x.Finding(brokenPath); f != nil && (f.SameCauseAs == "" || !x.ofItsOwn[stopsEarly]) {
		x.Drop(stopsEarly) // a letter that was put in the wrong place also looks like an early stop
	}
	if x.unending && !x.Has(games.Hang, games.Flood) {
		x.SendToReview("After its walk the program goes on asking, and no usual answer ends it.", games.Hang, games.Flood)
	}
	if x.offBoard {
		x.Explain(brokenPath, games.MemoryError, games.Crash)
	}
	switch f := x.Finding(games.Unreadable); {
	case x.Case != "":
	case f != nil && 2*f.FailedRuns < x.judged && x.Has(brokenPath, games.MemoryError):
		x.Drop(games.Unreadable)
	case f != nil:
		x.SendToReview("The output could not be read on every seed.", "walk/*")
	case x.judged == 0:
		x.SendToReview("No run got as far as a finished walk.", "walk/*")
	}
}

func (x *examiner) dropPathFaultsOfMisreadGrids() {
	for _, code := range []string{brokenPath, stopsEarly, pastZ} {
		if f := x.Finding(code); f != nil && (len(f.Grid.Rows) != size || len(f.Grid.Rows[0]) != size) {
			x.Drop(code)
		}
	}
}
