package swap

import (
	"slices"

	"playmark/games"
)

// The probes that can be selected by name, besides the kinds of illegal move.
const (
	startProbe   = "start"
	legalProbe   = "legal"
	winProbe     = "win"
	repeatsProbe = "win-with-repeats"
	memoryProbe  = "memory"
)

type examiner struct {
	*games.Exam
	seed uint32
	// fixedNotation is the name of the notation that the teacher demands, or empty.
	fixedNotation string

	// deals holds the program's first board at several times.
	deals  []deal
	manner manner
	// usual holds the sentences that the program says after a move that it takes.
	usual []string
	// idle is set if the program's swaps change nothing.
	idle bool
	// These count the moves that were tried.
	legalTried, illegalTried int
	// won is the game that was played to the win, if any.
	won *session
}

func (s *setup) Probes() []string {
	names := []string{startProbe, legalProbe, winProbe, repeatsProbe, memoryProbe}
	for _, kind := range illegalKinds {
		names = append(names, kind.name)
	}
	return names
}

func (s *setup) Examine(exam *games.Exam) error {
	x := &examiner{Exam: exam, seed: exam.FirstSeed, fixedNotation: s.convention}
	if exam.Seed != nil {
		x.seed = *exam.Seed
	}

	// Every later check builds on the earlier ones, so all are made, and a selection only filters.
	selected := exam.Case
	exam.Case = ""
	err := x.examine()
	exam.Case = selected
	if selected != "" {
		exam.Findings = slices.DeleteFunc(exam.Findings, func(f games.Finding) bool { return f.Case != selected })
	}
	return err
}

func (x *examiner) examine() error {
	if err := x.learnOpening(); err != nil {
		return err
	}
	err := x.Try(games.Probe{Seed: &x.seed, Case: startProbe, Alone: true, Run: x.probeStart})
	if err != nil {
		return err
	}
	if len(x.deals) == 0 {
		x.SendToReview("No board was seen.", "swap/*")
		return x.trySanitized(x.clock(0), nil)
	}

	understood, err := x.discover()
	if err != nil {
		return err
	}
	if !understood {
		return x.giveUp()
	}

	for _, stage := range []func() error{x.checkLegal, x.checkIllegal, x.checkWin, x.checkMemory} {
		if err := stage(); err != nil {
			return err
		}
	}
	x.countAmongMoves()
	return x.TraceToMemory(missesWin, falseWin)
}

// countAmongMoves gives each fault of a move as a share of the moves that could have shown it.
func (x *examiner) countAmongMoves() {
	for i := range x.Findings {
		f := &x.Findings[i]
		switch f.Case {
		case startProbe, winProbe, repeatsProbe, memoryProbe:
		case legalProbe:
			f.TotalRuns = max(x.legalTried, f.FailedRuns)
		default:
			f.TotalRuns = max(x.illegalTried, f.FailedRuns)
		}
	}
}

func (x *examiner) try(name string, probe func() ([]games.Finding, error)) error {
	return x.Try(games.Probe{Seed: &x.seed, Case: name, Run: probe})
}

var cornerMoves = []attempt{{{0, 0}, {0, 1}}, {{0, 5}, {1, 5}}, {{5, 0}, {4, 0}}, {{5, 5}, {5, 4}}}

// checkMemory plays legal moves at the corners, moves off the board unless those are known to be taken, and the win.
func (x *examiner) checkMemory() error {
	plans := [][]attempt{cornerMoves}
	if !x.Has(acceptsIllegal) {
		for _, a := range x.expressible(offBoard) {
			plans = append(plans, []attempt{a})
		}
	}
	for _, plan := range plans {
		if err := x.trySanitized(x.deals[0].clock, plan); err != nil {
			return err
		}
	}

	if x.won == nil {
		return nil
	}
	return x.trySanitized(x.won.clock, x.won.attempts)
}

func (x *examiner) trySanitized(clock uint32, plan []attempt) error {
	probe := func() ([]games.Finding, error) { return x.probeMemory(clock, plan) }
	return x.Try(games.Probe{Seed: &x.seed, Case: memoryProbe, Sanitized: true, Run: probe})
}

func (x *examiner) probeMemory(clock uint32, plan []attempt) ([]games.Finding, error) {
	s, err := x.play(games.Launch{Clock: clock, Sanitized: true, Patience: games.Patient}, plan...)
	if err != nil || s.endsOnGuess() {
		return nil, err
	}

	if s.hasMemoryError() && len(s.turns) > 1 { // perhaps the last move alone shows it
		alone, err := x.play(games.Launch{Clock: clock, Sanitized: true}, s.lastTurn().attempt)
		if err == nil && alone.hasMemoryError() {
			s = alone
		}
	}
	return games.RunFindings(s.Transcript, s.context(), true), nil
}
