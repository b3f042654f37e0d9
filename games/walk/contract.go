package walk

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"playmark/games"
)

// A harness calls a student's randMove on prepared boards.
type harness struct {
	program  games.Compiled
	function games.Function
	// The indexes of the parameters.
	board, position, letter int

	columnFirst bool
	patience    games.Patience
	ok          int64
	// blocked is nil if the student's value is unknown; any but ok will then do.
	blocked *int64
	// skipMoves leaves out the breaches that are about where the function moves.
	skipMoves bool
}

const current, following = 'J', 'K'

// A situation is a position with some of its neighbours taken.
type situation struct {
	at    cell
	taken []cell
}

func (s situation) grid() grid {
	g := grid{}
	for range size {
		g.cells = append(g.cells, slices.Repeat([]rune{empty}, size))
	}
	g.cells[s.at.row][s.at.column] = current
	for i, c := range s.taken {
		g.cells[c.row][c.column] = current - 1 - rune(i)
	}
	return g
}

func (s situation) exits() []cell {
	var free []cell
	for _, step := range steps {
		if next := s.at.plus(step); next.inside() && !slices.Contains(s.taken, next) {
			free = append(free, next)
		}
	}
	return free
}

// ordinary is off the diagonal, so that row and column cannot be confused.
var ordinary = situation{cell{3, 6}, []cell{{3, 5}}}

// situations returns, for the middle, each edge and each corner, every single exit and none.
func situations() []situation {
	all := []situation{ordinary}
	for _, at := range []cell{ordinary.at, {0, 4}, {9, 4}, {4, 0}, {4, 9}, {0, 0}, {0, 9}, {9, 0}, {9, 9}} {
		neighbours := situation{at: at}.exits()
		for i := range neighbours {
			all = append(all, situation{at, slices.Delete(slices.Clone(neighbours), i, i+1)})
		}
		all = append(all, situation{at, neighbours})
	}
	return all
}

// An effect is what one call did.
type effect struct {
	games.CallResult
	after    grid
	changed  []cell
	position cell
}

func (h *harness) call(s situation, seed uint32) (effect, error) {
	cellSize, indexSize := h.function.Parameters[h.board].Integer, h.function.Parameters[h.position].Integer
	encode := func(width int, values ...rune) (memory []byte) {
		for _, v := range values {
			memory = append(memory, binary.LittleEndian.AppendUint64(nil, uint64(v))[:width]...)
		}
		return memory
	}
	position := []rune{rune(s.at.row), rune(s.at.column)}
	if h.columnFirst {
		slices.Reverse(position)
	}
	e := effect{after: s.grid()}
	arguments := make([]games.Argument, 3)
	arguments[h.board].Memory, arguments[h.position].Memory = encode(cellSize, slices.Concat(e.after.cells...)...), encode(indexSize, position...)
	arguments[h.letter].Value = following

	call := games.Call{Function: h.function, Arguments: arguments, Seed: seed, Patience: h.patience}
	var err error
	if e.CallResult, err = h.program.Call(call); err == nil && e.Ending == games.Hung && h.patience != games.Patient && !h.skipMoves {
		h.patience = games.Patient
		return h.call(s, seed)
	} else if err != nil || !e.Returned {
		return e, err
	}
	e.Value = h.asResult(e.Value)
	for i := range size * size {
		if c, now := (cell{i / size, i % size}), e.Memory[h.board][i*cellSize:][:cellSize]; !bytes.Equal(now, arguments[h.board].Memory[i*cellSize:][:cellSize]) {
			e.changed, e.after.cells[c.row][c.column] = append(e.changed, c), rune(now[0])
		}
	}
	e.position = cell{int(int8(e.Memory[h.position][0])), int(int8(e.Memory[h.position][indexSize]))}
	if h.columnFirst {
		e.position = cell{e.position.column, e.position.row}
	}
	return e, nil
}

// asResult cuts a value to the function's result type; the rest of the register holds anything.
func (h *harness) asResult(value int64) int64 {
	unused := 64 - 8*h.function.Result.Integer
	return value << unused >> unused
}

func (e effect) movedTo(exits []cell) bool {
	return e.Returned && len(e.changed) == 1 && slices.Contains(exits, e.changed[0]) && e.after.cells[e.changed[0].row][e.changed[0].column] == following
}

// calibrate tries ordinary moves. If no order of row and column explains them, the harness does not fit.
func (h *harness) calibrate() (fits bool, err error) {
	board, position, result := h.function.Parameters[h.board], h.function.Parameters[h.position], h.function.Result
	plain := func(t games.Type) bool { return t.Indirections == 1 && t.Integer > 0 && t.Integer <= 8 }
	if h.function.Method || !plain(board) || !plain(position) || board.Row != size && board.Row != 0 ||
		h.function.Parameters[h.letter].Indirections > 0 || result.Integer == 0 || result.Integer > 8 || result.Indirections > 0 {
		return false, nil
	}
	h.skipMoves = true
	for _, h.columnFirst = range []bool{false, true} {
		for seed := range uint32(4) {
			e, err := h.call(ordinary, seed+1)
			if err != nil || !e.Returned {
				return false, err
			}
			if e.movedTo(ordinary.exits()) {
				return true, h.learnValues(e.Value)
			}
		}
	}
	return false, nil
}

func (h *harness) learnValues(afterMove int64) error {
	constant := func(name string) (*int64, error) {
		value, known, err := h.program.Constant(name)
		if !known {
			return nil, err
		}
		if name := h.function.Result.Resolved; (name == "_Bool" || name == "bool") && value != 0 {
			value = 1
		}
		return new(h.asResult(value)), err
	}
	ok, err := constant("OK")
	if h.ok = afterMove; err != nil || ok == nil {
		return err
	}
	h.ok = *ok
	h.blocked, err = constant("BLOCKED")
	return err
}

// A breach is a call that broke the contract. ofMove tells a wrong move from a wrong report of a right one.
type breach struct {
	message string
	board   *games.Grid
	ofMove  bool
}

func (h *harness) firstBreach() (*breach, error) {
	for i, s := range situations() {
		e, err := h.call(s, uint32(i+1))
		if err != nil {
			return nil, err
		}
		if problem, ofMove := h.judgeCall(s, e); problem != "" && !(ofMove && h.skipMoves) {
			free := "no free neighbour"
			if n := len(s.exits()); n > 0 {
				free = games.Count(n, "free neighbour")
			}
			message := fmt.Sprintf("Called for %c with %c at %v and %s, randMove %s.", following, current, s.at, free, problem)
			return &breach{message, e.after.evidence(append(e.changed, s.at)...), ofMove}, nil
		} else if e.Ending == games.Hung && !e.Returned {
			h.patience = games.Brief
		}
	}
	return nil, nil
}

func (h *harness) judgeCall(s situation, e effect) (problem string, ofMove bool) {
	exits := s.exits()
	switch {
	case !e.Returned && e.Ending == games.Crashed:
		return "crashes", true
	case !e.Returned:
		return "does not return", true
	case len(exits) == 0 && len(e.changed) > 0:
		return "changes the board", true
	case len(exits) == 0 && e.Value == h.ok:
		return fmt.Sprintf("returns %d, which is OK, not BLOCKED", e.Value), !e.position.inside() || e.position != s.at
	case len(exits) == 0 && h.blocked != nil && e.Value != *h.blocked:
		return fmt.Sprintf("returns %d, not BLOCKED (%d)", e.Value, *h.blocked), false
	case len(exits) == 0:
		return "", false
	case len(e.changed) == 0:
		return "makes no move", true
	case !e.movedTo(exits):
		return "does not put the letter into one free neighbour", true
	case e.position != e.changed[0]:
		return fmt.Sprintf("moves to %v but leaves the position array at %v", e.changed[0], e.position), false
	case e.Value != h.ok:
		return fmt.Sprintf("moves but returns %d, not OK (%d)", e.Value, h.ok), false
	}
	return "", false
}
