package walk

import "playmark/games"

// observations are what the runs show when they are taken together.
type observations struct {
	// grids holds, by seed, the walks that could be checked.
	grids map[uint32]grid
	// ended holds the seeds on which the program stopped by itself.
	ended map[uint32]bool
	// gridless holds those on which it printed no grid.
	gridless map[uint32]bool

	// ofItsOwn holds the codes of the faults that neither going past Z nor a wrong size explains.
	ofItsOwn map[string]bool
	// stops holds the first early stop of each kind.
	stops map[stopKind]games.Finding

	reseeds     bool // srand is called during a walk
	offBoard    bool // a walk may have stepped over the edge
	misstep     bool // a path was broken by something other than wrapping round the edge
	seedRefused bool // the program would not take one of our seeds
	// unending is what the program showed on a run in which no answer made it stop after its walk.
	unending string
	// misshapen is what it showed on the first run whose grid had another size than the handout's.
	misshapen string
}

func newObservations() observations {
	return observations{
		grids:    map[uint32]grid{},
		ended:    map[uint32]bool{},
		gridless: map[uint32]bool{},
		ofItsOwn: map[string]bool{},
		stops:    map[stopKind]games.Finding{},
	}
}

func (o *observations) judged() int { return len(o.grids) }

func (o *observations) differentWalks() int {
	walks := map[string]bool{}
	for _, g := range o.grids {
		walks[g.String()] = true
	}
	return len(walks)
}

func (o *observations) gridsOf(wanted extent) int {
	count := 0
	for _, g := range o.grids {
		if g.extent() == wanted {
			count++
		}
	}
	return count
}

func (o *observations) addRun(s session, seed uint32) {
	o.ended[seed] = !s.Ending.IsExhaustion()
	if taken, typed := s.player.LastSeed(); typed && taken != seed {
		o.seedRefused = true
	}
	goesOn := s.Ending == games.Interrupted || s.Ending.IsExhaustion()
	if goesOn && s.askedForMore() && o.unending == "" {
		o.unending = games.Excerpt(s.Transcript)
	}
}

func (o *observations) addWalk(s session, seed uint32, faults []*fault) {
	o.grids[seed] = s.grid
	if !s.grid.isStandard() && o.misshapen == "" {
		o.misshapen = games.Excerpt(s.Transcript)
	}
	o.reseeds = o.reseeds || s.Seedings > 2
	for _, f := range faults {
		o.offBoard = o.offBoard || f.offBoard
		o.misstep = o.misstep || f.code == brokenPath && !f.wraps
		o.ofItsOwn[f.code] = o.ofItsOwn[f.code] || f.ofItsOwn

		_, isKnown := o.stops[f.stop]
		if f.code == stopsEarly && !isKnown {
			stop := f.finding(s.grid, s.context(seed))
			stop.Seed = &seed
			o.stops[f.stop] = stop
		}
	}
}
