package walk

import (
	"cmp"
	"fmt"

	"playmark/games"
)

const (
	defaultRuns          = 300
	defaultSanitizedRuns = 30
)

// The probes that can be selected by name.
const (
	seedingProbe  = "seeding"
	randMoveProbe = "randmove"
)

type examiner struct {
	*games.Exam
	manner manner
	// understood is set if some answers led to a walk, which they did at trialClock.
	understood bool
	trialClock uint32

	firstSeed           uint32
	runs, sanitizedRuns int

	seen observations
}

func (s *setup) Probes() []string { return []string{seedingProbe, randMoveProbe} }

func (s *setup) Examine(exam *games.Exam) error {
	x := newExaminer(exam)
	stages := []func() error{x.discover, x.checkWalks, x.checkSeeding, x.checkMemory, x.explainHang}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return err
		}
	}
	x.separateCauses()
	if err := x.explainLargeDraws(); err != nil {
		return err
	}
	return x.checkRandMove()
}

func newExaminer(exam *games.Exam) *examiner {
	x := &examiner{
		Exam:          exam,
		firstSeed:     exam.FirstSeed,
		runs:          cmp.Or(exam.Runs, defaultRuns),
		sanitizedRuns: cmp.Or(exam.SanitizedRuns, defaultSanitizedRuns),
		seen:          newObservations(),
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
		err := x.Try(games.Probe{
			Seed:         &seed,
			Run:          func() ([]games.Finding, error) { return x.probeWalk(seed) },
			RunSanitized: func() ([]games.Finding, error) { return x.probeMemory(seed) },
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (x *examiner) probeWalk(seed uint32) ([]games.Finding, error) {
	s, err := x.play(seed, games.Launch{Clock: seed})
	if err != nil {
		return nil, err
	}
	x.seen.addRun(s, seed)

	context := s.context(seed)
	var failure []games.Finding
	if !x.mayFollowFromGuess(s) {
		failure = games.RunFindings(s.Transcript, context, false)
	}
	if !s.drawn && failure != nil {
		return failure, nil
	}
	if !s.drawn {
		return []games.Finding{x.judgeGridless(s, seed)}, nil
	}

	faults := judge(s.grid)
	looksUnfinished := faults != nil || !s.grid.isStandard()
	if cutOff := failure != nil && looksUnfinished; cutOff {
		return failure, nil
	}
	x.seen.addWalk(s, seed, faults)

	found := append(failure, s.layoutFindings()...)
	return append(found, gridFindings(s.grid, faults, context)...), nil
}

// mayFollowFromGuess says whether the run could have ended as it did because of an answer that we made up.
func (x *examiner) mayFollowFromGuess(s session) bool {
	if s.askedForMore() {
		return true
	}
	asksAsInHandout := len(s.Typed) <= 1 || s.Output() == ""
	beganWalk := s.Seedings > 0 && !s.sawEndOfInput()
	return !x.understood && !asksAsInHandout && !beganWalk
}

// judgeGridless tells a program that printed no grid from one whose grid we cannot read.
func (x *examiner) judgeGridless(s session, seed uint32) games.Finding {
	f := games.Finding{Shown: games.Excerpt(s.Transcript)}
	tookSeed := s.Seedings > 0
	if x.understood && tookSeed && s.Ending == games.Exited && s.hasNoRoomForGrid() {
		x.seen.gridless[seed] = true
		f.Code = noGrid
		f.PricedAs = stopsEarly // in a rubric that has no price for it
		f.Message = s.context(seed) + " the program ends without printing the array."
		return f
	}
	if !x.understood && s.endsOnEmptyGrid() {
		f.Code = brokenPath
		f.Message = s.context(seed) + " the array is printed with no letter in it."
		return f
	}
	f.Code = games.Unreadable
	f.Message = s.context(seed) + " no grid with a walk can be made out in the output."
	return f
}

func gridFindings(g grid, faults []*fault, context string) []games.Finding {
	var found []games.Finding
	if !g.isStandard() {
		message := fmt.Sprintf("%s the grid has %d rows and %d columns.", context, g.height(), g.width())
		found = append(found, games.Finding{Code: wrongSize, Message: message, Grid: g.evidence()})
	}
	for _, f := range faults {
		found = append(found, f.finding(g, context))
	}
	return found
}

func (f *fault) finding(g grid, context string) games.Finding {
	return games.Finding{Code: f.code, Message: context + " " + f.text + ".", Grid: g.evidence(f.cells...)}
}
