package swap

import (
	"fmt"

	"playmark/games"
)

// movesPerRun stays below any limit that a program is likely to put on the number of moves.
const movesPerRun = 10

// legalAttempts returns every pair of neighbours, in both orders.
func legalAttempts() []attempt {
	forwards := attemptsOf(legalMoves())
	all := forwards
	for _, a := range forwards {
		all = append(all, a.reversed())
	}
	return all
}

func attemptsOf(moves []Move) []attempt {
	attempts := make([]attempt, len(moves))
	for i, move := range moves {
		attempts[i] = attemptOf(move)
	}
	return attempts
}

func (x *examiner) checkLegal() error {
	pending := legalAttempts()
	for len(pending) > 0 && !x.Spent(false) {
		batch := pending[:min(len(pending), movesPerRun)]
		passed, err := x.countCarriedOut(batch)
		if err != nil {
			return err
		}
		pending = pending[passed:]
		x.legalTried += passed
		if passed == len(batch) {
			continue
		}

		// A move that fails among others is tried alone, which is also the smallest input that shows it.
		suspect := pending[0]
		pending = pending[1:]
		x.legalTried++
		err = x.try(legalProbe, func() ([]games.Finding, error) { return x.probeLegal(suspect) })
		if err != nil {
			return err
		}
	}
	return nil
}

// countCarriedOut plays the moves in a row, and counts them up to the first that is not seen to work.
// It also learns what the program says after them.
func (x *examiner) countCarriedOut(moves []attempt) (int, error) {
	s, err := x.peekWith(x.manner, games.Launch{Clock: x.deals[0].clock, Patience: games.Brief}, moves...)
	if err != nil {
		return 0, err
	}

	for i, t := range s.turns {
		if !s.convention.canShow(t.before, t.attempt) || !s.showsSwap(t) {
			return i, nil
		}
		x.usual = append(x.usual, newSentences(t.output, x.usual)...)
	}
	if s.failed() {
		return max(len(s.turns)-1, 0), nil
	}
	return len(s.turns), nil
}

func (x *examiner) probeLegal(a attempt) ([]games.Finding, error) {
	s, played, err := x.playOpening(a)
	if !played {
		return nil, err
	}
	if failure := s.failure(); failure != nil {
		return failure, nil
	}
	return x.judgeLegal(s), nil
}

func (x *examiner) judgeLegal(s session) []games.Finding {
	t := s.turns[0]
	move := t.attempt.move()
	asked := fmt.Sprintf("The move %q asks to swap the neighbours %d and %d, but ",
		t.typed, t.before[move.From], t.before[move.To])
	named := t.before.evidence(move.From, move.To)

	after, drawn := s.drawn(t)
	ends := !s.isInMidMove() && !t.asksAgain
	switch {
	case drawn && after == t.swapped():
		return nil
	case drawn && after != t.before:
		wrong := after.evidence(after.differences(t.swapped())...)
		return s.findings(wrongSwap, asked+"the marked cells are then wrong.", wrong)
	case x.idle:
		return s.findings(wrongSwap, asked+"the board stays as it was.", named)
	case ends:
		return s.findings(refusesLegal, asked+"the program ends instead.", named)
	}
	return s.findings(refusesLegal, asked+"they are not swapped.", named)
}
