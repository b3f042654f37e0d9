package walk

import (
	"cmp"
	"fmt"

	"playmark/games"
)

const (
	defaultRuns          = 300
	defaultSanitizedRuns = 30
	// maxSanitizedHangs lets the sanitizers see a few seeds that do not end, in case a memory error is behind that.
	maxSanitizedHangs = 3
)

// The probes that can be selected by name.
const (
	seedingProbe  = "seeding"
	randMoveProbe = "randmove"
)

type examiner struct {
	*games.Exam
	script script

	firstSeed           uint32
	runs, sanitizedRuns int

	seen observations
}

// observations are what the runs show when they are taken together.
type observations struct {
	// judged counts the walks that could be checked.
	judged int
	// walks holds the different ones, and extents counts them by the size of their grids.
	walks   map[string]bool
	extents map[extent]int
	// ofItsOwn holds the codes of the faults that no other one explains.
	ofItsOwn map[string]bool
	// ended holds the seeds on which the program stopped by itself, or cheaply for want of random numbers.
	ended map[uint32]bool

	reseeds     bool // srand is called during a walk
	offBoard    bool // a walk may have stepped over the edge
	seedRefused bool // the program would not take one of our seeds
	unending    bool // no answer made it stop after its walk
}

func (s *setup) Probes() []string { return []string{seedingProbe, randMoveProbe} }

func (s *setup) Examine(exam *games.Exam) error {
	x := newExaminer(exam)
	stages := []func() error{x.discover, x.checkWalks, x.checkSeeding, x.checkMemory, x.locateCrash}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
	}
	x.separateCauses()
	return x.checkRandMove()
}

func newExaminer(exam *games.Exam) *examiner {
	x := &examiner{
		Exam:          exam,
		firstSeed:     exam.FirstSeed,
		runs:          cmp.Or(exam.Runs, defaultRuns),
		sanitizedRuns: cmp.Or(exam.SanitizedRuns, defaultSanitizedRuns),
		seen: observations{
			walks:    map[string]bool{},
			extents:  map[extent]int{},
			ofItsOwn: map[string]bool{},
			ended:    map[uint32]bool{},
		},
	}
	if exam.Seed != nil {
		x.firstSeed = *exam.Seed
		x.runs = 1
	}
	return x
}

func (x *examiner) checkWalks() error {
	for i := 0; i < x.runs && !x.Spent(false); i++ {
		seed := x.firstSeed + uint32(i)
		err := x.Try(games.Probe{Seed: &seed, Run: func() ([]games.Finding, error) { return x.probeWalk(seed) }})
		if err != nil {
			return err
		}
	}
	return nil
}

func (x *examiner) probeWalk(seed uint32) ([]games.Finding, error) {
	s, err := x.play(seed, seed, false)
	if err != nil {
		return nil, err
	}
	x.seen.addRun(s, seed)

	context := s.context(seed)
	failure := games.RunFindings(s.Transcript, context, false)
	if s.askedForMore() && s.Ending == games.Crashed {
		failure = nil // on an answer that we made up
	}
	if !s.drawn && failure != nil {
		return failure, nil
	}
	if !s.drawn {
		message := context + " no grid with a walk can be made out in the output."
		return []games.Finding{{Code: games.Unreadable, Message: message, Shown: games.Excerpt(s.Transcript)}}, nil
	}

	faults := judge(s.grid)
	looksUnfinished := faults != nil || !s.grid.isStandard()
	cutOff := failure != nil && !s.askedForMore() && looksUnfinished
	if cutOff {
		return failure, nil
	}
	x.seen.addWalk(s, faults)

	found := append(failure, s.layoutFindings()...)
	return append(found, gridFindings(s.grid, faults, context)...), nil
}

func gridFindings(g grid, faults []*fault, context string) []games.Finding {
	var found []games.Finding
	if !g.isStandard() {
		message := fmt.Sprintf("%s the grid has %d rows and %d columns.", context, g.height(), g.width())
		found = append(found, games.Finding{Code: wrongSize, Message: message, Grid: g.evidence()})
	}
	for _, f := range faults {
		message := context + " " + f.text + "."
		found = append(found, games.Finding{Code: f.code, Message: message, Grid: g.evidence(f.cells...)})
	}
	return found
}

func (o *observations) addRun(s session, seed uint32) {
	o.ended[seed] = s.OutOfDraws || !s.Ending.IsExhaustion()
	if taken, typed := s.player.LastSeed(); typed && taken != seed {
		o.seedRefused = true
	}
	if s.Ending == games.Interrupted && s.askedForMore() {
		o.unending = true
	}
}

func (o *observations) addWalk(s session, faults []*fault) {
	o.judged++
	o.walks[s.grid.String()] = true
	o.extents[s.grid.extent()]++
	if s.Seedings > 2 {
		o.reseeds = true
	}
	for _, f := range faults {
		if f.offBoard {
			o.offBoard = true
		}
		if f.ofItsOwn {
			o.ofItsOwn[f.code] = true
		}
	}
}

// checkMemory plays the first seeds again under the sanitizers.
func (x *examiner) checkMemory() error {
	hangs := 0
	for i := 0; i < min(x.runs, x.sanitizedRuns) && !x.Spent(true); i++ {
		seed := x.firstSeed + uint32(i)
		if !x.seen.ended[seed] && x.Case == "" {
			hangs++
			if hangs > maxSanitizedHangs {
				continue
			}
		}
		if err := x.trySanitized(seed); err != nil {
			return err
		}
	}
	return nil
}

// locateCrash finds the line of a crash that the sanitized seeds did not reach.
func (x *examiner) locateCrash() error {
	crash := x.Finding(games.Crash)
	if crash == nil || x.Has(games.MemoryError) {
		return nil
	}
	alreadySanitized := *crash.Seed-x.firstSeed < uint32(x.sanitizedRuns)
	if alreadySanitized {
		return nil
	}
	return x.trySanitized(*crash.Seed)
}

func (x *examiner) trySanitized(seed uint32) error {
	probe := func() ([]games.Finding, error) { return x.probeMemory(seed) }
	return x.Try(games.Probe{Seed: &seed, Sanitized: true, Run: probe})
}

func (x *examiner) probeMemory(seed uint32) ([]games.Finding, error) {
	s, err := x.play(seed, seed, true)
	if err != nil {
		return nil, err
	}
	hasMemoryError := s.Memory != nil && !s.Memory.Leak
	if hasMemoryError && s.askedForMore() {
		return nil, nil // perhaps on an answer that we made up
	}
	return games.RunFindings(s.Transcript, s.context(seed), true), nil
}
