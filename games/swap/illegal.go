package swap

import (
	"fmt"

	"playmark/games"
)

// An illegalKind is one way to break the rule, with the moves that try it.
type illegalKind struct {
	name, description string
	attempts          []attempt
}

var (
	illegalKinds = []illegalKind{diagonal, distant, rowEnd, sameCell, offBoard}

	diagonal = illegalKind{"diagonal", "is diagonal", []attempt{
		{{2, 2}, {3, 3}}, {{2, 3}, {3, 2}}, {{3, 3}, {2, 2}}, {{3, 2}, {2, 3}}, {{0, 0}, {1, 1}},
	}}
	distant = illegalKind{"distant", "names cells that are not neighbours", []attempt{
		{{1, 1}, {1, 3}}, {{1, 3}, {1, 1}}, {{1, 1}, {3, 1}}, {{3, 1}, {1, 1}}, // two apart
		{{1, 1}, {2, 3}}, {{1, 1}, {3, 2}}, {{2, 3}, {1, 1}}, {{3, 1}, {1, 2}}, {{1, 3}, {2, 1}}, // a knight's move
		{{2, 0}, {2, 5}}, {{0, 2}, {5, 2}}, {{0, 0}, {5, 5}}, // across the board
	}}
	rowEnd = illegalKind{"row-end", "joins the end of one row to the start of the next", []attempt{
		{{1, 5}, {2, 0}}, {{2, 0}, {1, 5}},
	}}
	sameCell = illegalKind{"same-cell", "names one cell twice", []attempt{
		{{2, 3}, {2, 3}},
	}}
	offBoard = illegalKind{"off-board", "goes off the board", []attempt{
		{{5, 2}, {6, 2}}, {{2, 5}, {2, 6}}, {{5, 5}, {5, 6}}, {{0, 2}, {-1, 2}}, {{2, 0}, {2, -1}}, // the second cell
		{{6, 3}, {5, 3}}, {{3, 6}, {3, 5}}, // the first cell
	}}
)

// expressible leaves out what would be a cell of the board after all, in this program's notation.
func (x *examiner) expressible(kind illegalKind) []attempt {
	var attempts []attempt
	for _, a := range kind.attempts {
		if x.manner.convention.canExpress(a) {
			attempts = append(attempts, a)
		}
	}
	return attempts
}

// accusation starts a message about a turn of this kind.
func (k illegalKind) accusation(t turn) string {
	return fmt.Sprintf("The move %q %s, but ", t.typed, k.description)
}

func (x *examiner) checkIllegal() error {
	everComplains := false
	for _, kind := range illegalKinds {
		for _, a := range x.expressible(kind) {
			x.illegalTried++
			err := x.try(kind.name, func() ([]games.Finding, error) {
				found, complained, err := x.probeIllegal(kind, a)
				everComplains = everComplains || complained
				return found, err
			})
			if err != nil {
				return err
			}
		}
	}
	x.explainSilence(everComplains)
	return nil
}

// explainSilence tells a missing message from a move that was taken for legal, with nothing to show for it.
func (x *examiner) explainSilence(everComplains bool) {
	silence := x.Finding(noErrorMessage)
	if silence == nil {
		return
	}
	onSameCell := silence.Case == sameCell.name
	if x.Has(acceptsIllegal) {
		if everComplains || onSameCell {
			x.Drop(noErrorMessage)
		}
		return
	}

	swapIsInvisible := onSameCell || x.idle
	if everComplains && swapIsInvisible {
		silence.Code = acceptsIllegal
	}
}

func (x *examiner) probeIllegal(kind illegalKind, a attempt) (found []games.Finding, complained bool, err error) {
	s, played, err := x.playOpening(a)
	if !played {
		return nil, false, err
	}
	t := s.turns[0]
	accusation := kind.accusation(t)
	named := t.before.evidence(a.cells()...)

	after, drawn := s.drawn(t)
	complained = len(newSentences(t.output, x.usual)) > 0
	switch {
	case s.Ending == games.Crashed && !a.onBoard():
		found = s.findings(acceptsIllegal, accusation+"the program tries it and crashes.", named)
	case s.failed():
		return s.failure(), false, nil
	case drawn && after != t.before:
		changes := after.evidence(after.differences(t.before)...)
		found = s.findings(acceptsIllegal, accusation+"the board changes.", changes)
	case s.Ending == games.Exited && !a.onBoard():
		return nil, false, nil // 0 and -1 are common ways to quit
	case !complained:
		found = s.findings(noErrorMessage, accusation+"no message says so.", named)
	case !drawn && a.namesTwoCells():
		found, err = x.probeHiddenSwap(kind, t)
	}
	return found, complained, err
}

// probeHiddenSwap makes a legal move after an error that showed no board, to see what the error left.
func (x *examiner) probeHiddenSwap(kind illegalKind, refused turn) ([]games.Finding, error) {
	next := attempt{{4, 3}, {4, 4}}
	s, played, err := x.playOpening(refused.attempt, next)
	if !played || len(s.turns) < 2 {
		return nil, err
	}

	after, drawn := s.drawn(s.turns[1])
	bothCarriedOut := s.turns[0].swapped().after(next.move())
	if !drawn || after != bothCarriedOut {
		return nil, nil
	}
	message := kind.accusation(refused) + "in spite of the message the next board shows it carried out."
	return s.findings(acceptsIllegal, message, refused.before.evidence(refused.attempt.cells()...)), nil
}
