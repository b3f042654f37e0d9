package walk

import "playmark/games"

// separateCauses keeps one mistake from costing twice, and leaves to a person what was not seen clearly.
func (x *examiner) separateCauses() {
	x.withdrawMisreadGrids()
	x.withdrawRefusedSeeds()
	x.explainPathFaults()
	x.countAmongWalks()
	if x.seen.unending != "" && !x.Has(games.Hang, games.Flood) {
		const why = "After its walk the program goes on asking, and no usual answer ends it."
		x.ShowToReviewer(why, x.seen.unending, games.Hang, games.Flood)
	}
	if broken := x.Finding(brokenPath); broken != nil && x.seen.offBoard {
		x.blameStepsOffBoard(broken)
	}
	if x.Case == "" {
		x.reviewUnread()
	}
}

// blameStepsOffBoard puts what follows from leaving the array under the broken path, which the student can see.
func (x *examiner) blameStepsOffBoard(broken *games.Finding) {
	if broken.SameCauseAs == games.MemoryError {
		broken.SameCauseAs = ""
	}
	for i := range x.Findings {
		if x.Findings[i].SameCauseAs == games.MemoryError {
			x.Findings[i].SameCauseAs = brokenPath
		}
	}
	x.Explain(brokenPath, games.MemoryError, games.Crash)
}

// countAmongWalks leaves out of a share the runs that showed no walk, so that a hang hides no part of another fault.
func (x *examiner) countAmongWalks() {
	for _, code := range []string{brokenPath, stopsEarly, pastZ, wrongSize} {
		if f := x.Finding(code); f != nil && f.Seed != nil {
			f.TotalRuns = x.seen.judged()
		}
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

// withdraw turns a finding into something that a person has to read.
func (x *examiner) withdraw(f games.Finding) {
	x.Drop(f.Code)
	f.Code = games.Unreadable
	f.SameCauseAs = ""
	f.PricedAs = ""
	f.TotalRuns = len(x.seen.ended)
	x.Report(f)
}

// withdrawMisreadGrids relies on this: an array does not change its size from seed to seed.
func (x *examiner) withdrawMisreadGrids() {
	misshapen := x.misshapenGrid()
	if misshapen == nil {
		return
	}
	nineInTenAlike := 10*x.seen.gridsOf(extentOf(misshapen.Grid)) >= 9*x.seen.judged()
	if nineInTenAlike {
		return
	}

	misshapen.Shown = x.seen.misshapen
	x.withdraw(*misshapen)
	x.Drop(extraGrids)
	for _, code := range []string{brokenPath, stopsEarly, pastZ} {
		if f := x.Finding(code); f != nil && extentOf(f.Grid) != standardExtent {
			x.Drop(code)
		}
	}
}

// withdrawRefusedSeeds relies on this: walks that go wrong are scattered, and seeds out of range are in a row.
func (x *examiner) withdrawRefusedSeeds() {
	const longestByChance = 20
	inARow := 0
	for i := range uint32(x.runs) {
		inARow++
		if !x.seen.gridless[x.firstSeed+i] {
			inARow = 0
		}
		if f := x.Finding(noGrid); f != nil && inARow > longestByChance {
			x.withdraw(*f)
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

	broken, stop := x.Finding(brokenPath), x.Finding(stopsEarly)
	if broken == nil || stop == nil {
		return
	}
	isSymptom := broken.SameCauseAs == pastZ || broken.SameCauseAs == wrongSize
	if isSymptom && ofItsOwn[stopsEarly] {
		return
	}
	example, isOwnFault := x.seen.stopOfItsOwn()
	if isSymptom || !isOwnFault {
		x.Drop(stopsEarly) // a letter that was put in the wrong place also looks like an early stop
		return
	}
	stop.Message, stop.Grid, stop.Seed = example.Message, example.Grid, example.Seed
}

// stopOfItsOwn returns an early stop that the wrong steps of other walks cannot explain. One wrong direction
// explains a stop with a single way on, and a step off the board explains a stop at the edge.
func (o *observations) stopOfItsOwn() (games.Finding, bool) {
	for _, kind := range []stopKind{{severalExits: true}, {}, {atEdge: true, severalExits: true}} {
		example, wasSeen := o.stops[kind]
		isExplained := kind.atEdge && o.offBoard || !kind.severalExits && o.misstep
		if wasSeen && !isExplained {
			return example, true
		}
	}
	return games.Finding{}, false
}

func (x *examiner) reviewUnread() {
	unread := x.Finding(games.Unreadable)
	if unread == nil {
		if x.seen.judged() == 0 && x.Seed == nil && !x.Has(brokenPath) {
			x.SendToReview("No run got as far as a finished walk.", "walk/*")
		}
		return
	}

	isRare := 2*unread.FailedRuns < x.seen.judged()
	if isRare && x.Has(brokenPath, games.MemoryError) {
		x.Drop(games.Unreadable) // the known fault garbles a grid now and then
		return
	}
	x.SendToReview("The output could not be read on every seed.", "walk/*")
}
