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

	storage storage
	// avoidsEdges is set if it is not known what the function expects round its board.
	avoidsEdges bool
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
	at := h.storage.indexesOf(s.at)
	position := []rune{rune(at.row), rune(at.column)}
	if h.columnFirst {
		slices.Reverse(position)
	}

	arguments := make([]games.Argument, 3)
	arguments[h.board].Memory = encode(h.storage.array(s.grid()), h.itemSize(h.board))
	if h.storage.hasRowPointers {
		arguments[h.board].RowSize = h.storage.width * h.itemSize(h.board)
	}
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
		return h.storage.cellAt(cell{second, first})
	}
	return h.storage.cellAt(cell{first, second})
}

// readBoard brings the grid up to date with the array, and returns the cells that changed.
func (h *harness) readBoard(g grid, before, after []byte) []cell {
	var changed []cell
	itemSize := h.itemSize(h.board)
	width := h.storage.width
	for i := range width * width {
		from, to := i*itemSize, (i+1)*itemSize
		if bytes.Equal(before[from:to], after[from:to]) {
			continue
		}
		c := h.storage.cellAt(cell{i / width, i % width})
		changed = append(changed, c)
		if g.has(c) {
			g.set(c, rune(after[from]))
		}
	}
	return changed
}
