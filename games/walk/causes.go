package walk

import "playmark/games"

// separateCauses keeps one mistake from costing twice, and leaves to a person what was not seen clearly.
func (x *examiner) separateCauses() {
	x.withdrawMisreadGrids()
	x.explainPathFaults()
	if x.seen.unending && !x.Has(games.Hang, games.Flood) {
		const why = "After its walk the program goes on asking, and no usual answer ends it."
		x.SendToReview(why, games.Hang, games.Flood)
	}
	if x.seen.offBoard {
		x.Explain(brokenPath, games.MemoryError, games.Crash)
	}
	if x.Case == "" {
		x.reviewUnread()
	}
}

// misshapenGrid returns the finding that a seed gave a grid of the wrong size, or nil.
// A program that only asks for the size has a finding without a seed.
func (x *examiner) misshapenGrid() *games.Finding {
	f := x.Finding(wrongSize)
	if f == nil || f.Seed == nil {
		return nil
	}
	return f
}

// withdrawMisreadGrids relies on this: an array does not change its size from seed to seed.
func (x *examiner) withdrawMisreadGrids() {
	misshapen := x.misshapenGrid()
	if misshapen == nil {
		return
	}
	nineInTenAlike := 10*x.seen.extents[extentOf(misshapen.Grid)] >= 9*x.seen.judged
	if nineInTenAlike {
		return
	}

	x.Report(games.Finding{
		Code:       games.Unreadable,
		Message:    misshapen.Message,
		Seed:       misshapen.Seed,
		Grid:       misshapen.Grid,
		FailedRuns: misshapen.FailedRuns,
		TotalRuns:  x.seen.judged,
	})
	x.Drop(wrongSize, extraGrids)
	for _, code := range []string{brokenPath, stopsEarly, pastZ} {
		if f := x.Finding(code); f != nil && extentOf(f.Grid) != standardExtent {
			x.Drop(code)
		}
	}
}

func (x *examiner) explainPathFaults() {
	ofItsOwn := x.seen.ofItsOwn
	if !ofItsOwn[brokenPath] {
		x.Explain(pastZ, brokenPath)
	}
	for _, code := range []string{brokenPath, stopsEarly} {
		if x.misshapenGrid() != nil && !ofItsOwn[code] {
			x.Explain(wrongSize, code)
		}
	}

	broken := x.Finding(brokenPath)
	if broken == nil {
		return
	}
	isCharged := broken.SameCauseAs == ""
	if isCharged || !ofItsOwn[stopsEarly] {
		x.Drop(stopsEarly) // a letter that was put in the wrong place also looks like an early stop
	}
}

func (x *examiner) reviewUnread() {
	unread := x.Finding(games.Unreadable)
	if unread == nil {
		if x.seen.judged == 0 {
			x.SendToReview("No run got as far as a finished walk.", "walk/*")
		}
		return
	}

	isRare := 2*unread.FailedRuns < x.seen.judged
	if isRare && x.Has(brokenPath, games.MemoryError) {
		x.Drop(games.Unreadable) // the known fault garbles a grid now and then
		return
	}
	x.SendToReview("The output could not be read on every seed.", "walk/*")
}
