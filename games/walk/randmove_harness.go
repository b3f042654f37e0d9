package walk

import (
	"bytes"
	"encoding/binary"
	"slices"

	"playmark/games"
)

// widestInteger is the size in bytes of the largest integer that the harness can pass.
const widestInteger = 8

// A harness calls a student's randMove on prepared boards.
type harness struct {
	program  games.Compiled
	function games.Function
	roles

	// columnFirst is the order in the position array.
	columnFirst bool
	patience    games.Patience
	// ok and blocked are what the function returns. If blocked is nil, any value but ok will do.
	ok      int64
	blocked *int64
	// skipMoves leaves out the breaches that are about where the function moves.
	skipMoves bool
}

// An effect is what one call did.
type effect struct {
	games.CallResult
	after    grid
	changed  []cell
	position cell
}

func (e effect) movedTo(exits []cell) bool {
	if !e.Returned || len(e.changed) != 1 {
		return false
	}
	target := e.changed[0]
	return slices.Contains(exits, target) && e.after.at(target) == following
}

// calibrate tries ordinary moves. If no order of row and column explains them, the harness does not fit.
func (h *harness) calibrate() (fits bool, err error) {
	const trials = 4
	if !h.canCall() {
		return false, nil
	}

	h.skipMoves = true
	for _, columnFirst := range []bool{false, true} {
		h.columnFirst = columnFirst
		for seed := uint32(1); seed <= trials; seed++ {
			e, err := h.call(ordinary, seed)
			if err != nil || !e.Returned {
				return false, err
			}
			if e.movedTo(ordinary.exits()) {
				return true, h.learnResults(e.Value)
			}
		}
	}
	return false, nil
}

// canCall says whether the types are those of flat arrays and plain values.
func (h *harness) canCall() bool {
	isInteger := func(t games.Type) bool { return t.Integer > 0 && t.Integer <= widestInteger }
	isFlatArray := func(t games.Type) bool { return t.Indirections == 1 && isInteger(t) }

	f := h.function
	board := f.Parameters[h.board]
	boardFits := isFlatArray(board) && (board.Row == size || board.Row == 0)
	positionFits := isFlatArray(f.Parameters[h.position])
	letterFits := f.Parameters[h.letter].Indirections == 0
	resultFits := isInteger(f.Result) && f.Result.Indirections == 0
	return !f.Method && boardFits && positionFits && letterFits && resultFits
}

// learnResults takes OK and BLOCKED from the source. Without them, OK is what a move returned.
func (h *harness) learnResults(afterMove int64) error {
	h.ok = afterMove
	ok, err := h.constant("OK")
	if err != nil || ok == nil {
		return err
	}
	h.ok = *ok
	h.blocked, err = h.constant("BLOCKED")
	return err
}

// constant returns the value as the function would return it, or nil if it is not known.
func (h *harness) constant(name string) (*int64, error) {
	value, known, err := h.program.Constant(name)
	if !known {
		return nil, err
	}
	returnsBool := slices.Contains([]string{"_Bool", "bool"}, h.function.Result.Resolved)
	if returnsBool && value != 0 {
		value = 1
	}
	return new(h.asResult(value)), err
}

// asResult cuts a value to the function's result type; the rest of the register holds anything.
func (h *harness) asResult(value int64) int64 {
	unusedBits := 8 * (widestInteger - h.function.Result.Integer)
	return value << unusedBits >> unusedBits
}

func (h *harness) call(s situation, seed uint32) (effect, error) {
	arguments := h.arguments(s)
	result, err := h.program.Call(games.Call{
		Function:  h.function,
		Arguments: arguments,
		Seed:      seed,
		Patience:  h.patience,
	})
	e := effect{CallResult: result, after: s.grid()}
	if err != nil {
		return e, err
	}

	hangWouldCost := e.Ending == games.Hung && !h.skipMoves
	if hangWouldCost && h.patience != games.Patient {
		h.patience = games.Patient
		return h.call(s, seed)
	}
	if e.Returned {
		e.Value = h.asResult(e.Value)
		e.position = h.readPosition(e.Memory[h.position])
		e.changed = h.readBoard(e.after, arguments[h.board].Memory, e.Memory[h.board])
	}
	return e, nil
}

// itemSize returns the size in bytes of an item of the array in that parameter.
func (h *harness) itemSize(parameter int) int { return h.function.Parameters[parameter].Integer }

func (h *harness) arguments(s situation) []games.Argument {
	position := []rune{rune(s.at.row), rune(s.at.column)}
	if h.columnFirst {
		slices.Reverse(position)
	}

	arguments := make([]games.Argument, 3)
	arguments[h.board].Memory = encode(slices.Concat(s.grid().cells...), h.itemSize(h.board))
	arguments[h.position].Memory = encode(position, h.itemSize(h.position))
	arguments[h.letter].Value = following
	return arguments
}

// encode lays values out as a C array.
func encode(values []rune, itemSize int) []byte {
	var memory []byte
	for _, value := range values {
		item := binary.LittleEndian.AppendUint64(nil, uint64(value))
		memory = append(memory, item[:itemSize]...)
	}
	return memory
}

func (h *harness) readPosition(memory []byte) cell {
	first := int(int8(memory[0]))
	second := int(int8(memory[h.itemSize(h.position)]))
	if h.columnFirst {
		return cell{second, first}
	}
	return cell{first, second}
}

// readBoard brings the grid up to date with the array, and returns the cells that changed.
func (h *harness) readBoard(g grid, before, after []byte) []cell {
	var changed []cell
	itemSize := h.itemSize(h.board)
	for i := range size * size {
		from, to := i*itemSize, (i+1)*itemSize
		if !bytes.Equal(before[from:to], after[from:to]) {
			c := cell{i / size, i % size}
			g.set(c, rune(after[from]))
			changed = append(changed, c)
		}
	}
	return changed
}
