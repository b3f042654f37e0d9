package walk

import (
	"slices"

	"playmark/games"
)

// calibrate finds how the function wants its board and its position. It says whether anything fits.
// The side is that of the printed grids.
func (h *harness) calibrate(side int) (fits bool, err error) {
	if !h.canCall() {
		return false, nil
	}
	h.skipMoves = true
	defer func() { h.patience = games.Ordinary }()

	for _, h.storage = range storagesFor(h.function.Parameters[h.board], side) {
		fits, err = h.findOrder()
		if fits || err != nil {
			break
		}
		h.patience = games.Brief // a correct function may well loop on a board that is not its own
	}
	if !fits || err != nil || h.storage == handoutStorage {
		return fits, err
	}

	h.patience = games.Brief
	return true, h.findRim()
}

// canCall says whether the types are those of arrays and plain values.
func (h *harness) canCall() bool {
	isInteger := func(t games.Type) bool { return t.Integer > 0 && t.Integer <= widestInteger }

	f := h.function
	board, position := f.Parameters[h.board], f.Parameters[h.position]
	boardFits := isInteger(board) && (board.Indirections == 1 || board.Indirections == 2 && board.Row == 0)
	positionFits := isInteger(position) && position.Indirections == 1
	letterFits := f.Parameters[h.letter].Indirections == 0
	resultFits := isInteger(f.Result) && f.Result.Indirections == 0
	return !f.Method && boardFits && positionFits && letterFits && resultFits
}

// findOrder tries ordinary moves, until an order of row and column explains them.
func (h *harness) findOrder() (found bool, err error) {
	const trials = 4
	ordinary := ordinarySituation(h.storage.side)
	for _, h.columnFirst = range []bool{false, true} {
		for seed := uint32(1); seed <= trials; seed++ {
			e, err := h.call(ordinary, seed)
			if err != nil || !e.Returned {
				return false, err
			}
			if !e.movedTo(ordinary.exits()) {
				continue
			}
			isBorneOut, err := h.bearsOutStorage()
			if err != nil {
				return false, err
			}
			if isBorneOut {
				return true, h.learnResults(e.Value)
			}
			break
		}
	}
	return false, nil
}

// bearsOutStorage asks more of a storage that is only our guess: the function has to find every single exit.
func (h *harness) bearsOutStorage() (bool, error) {
	if h.storage == handoutStorage {
		return true, nil
	}
	return h.movesRightIn(func(s situation) bool { return !s.isAtEdge() && len(s.exits()) > 0 })
}

// findRim looks for a margin and a wall with which the function keeps to the board.
func (h *harness) findRim() error {
	unrimmed := h.storage
	for _, h.storage = range unrimmed.rims() {
		keepsToBoard, err := h.movesRightIn(situation.isAtEdge)
		if err != nil || keepsToBoard {
			return err
		}
	}
	h.storage = unrimmed
	h.avoidsEdges = true
	return nil
}

func (h *harness) movesRightIn(isWanted func(situation) bool) (bool, error) {
	for i, s := range situations(h.storage.side) {
		if !isWanted(s) {
			continue
		}
		e, err := h.call(s, uint32(i+1))
		if _, ofMove := h.judgeCall(s, e); err != nil || ofMove {
			return false, err
		}
	}
	return true, nil
}

// situations returns those in which a wrong call is the function's fault, and not that of our board.
func (h *harness) situations() []situation {
	return slices.DeleteFunc(situations(h.storage.side), func(s situation) bool { return h.avoidsEdges && s.isAtEdge() })
}

// printedSide is that of the handout's array, unless the program prints a square of another size.
func (x *examiner) printedSide() int {
	misshapen := x.misshapenGrid()
	if misshapen == nil {
		return size
	}
	if printed := extentOf(misshapen.Grid); printed.rows == printed.columns {
		return printed.rows
	}
	return size
}
