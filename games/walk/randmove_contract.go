package walk

import (
	"fmt"
	"slices"

	"playmark/games"
)

// In every call the walk stands at current, and randMove is to place following.
const (
	current   = 'J'
	following = 'K'
)

// A situation is a position on a square board, with some of its neighbours taken.
type situation struct {
	side  int
	at    cell
	taken []cell
}

// ordinarySituation is off the diagonal, so that row and column cannot be confused.
func ordinarySituation(side int) situation {
	at := cell{side / 3, side - 1 - side/3}
	return situation{side, at, []cell{at.plus(cell{0, -1})}}
}

// situations returns, for the middle, each edge and each corner, every single exit and none.
func situations(side int) []situation {
	ordinary := ordinarySituation(side)
	half, last := side/2-1, side-1
	edges := []cell{{0, half}, {last, half}, {half, 0}, {half, last}}
	corners := []cell{{0, 0}, {0, last}, {last, 0}, {last, last}}

	all := []situation{ordinary}
	for _, at := range slices.Concat([]cell{ordinary.at}, edges, corners) {
		neighbours := situation{side: side, at: at}.exits()
		for i := range neighbours {
			allButOne := slices.Delete(slices.Clone(neighbours), i, i+1)
			all = append(all, situation{side, at, allButOne})
		}
		all = append(all, situation{side, at, neighbours})
	}
	return all
}

func (s situation) isAtEdge() bool { return s.grid().isOnEdge(s.at) }

func (s situation) grid() grid {
	var g grid
	for range s.side {
		g.cells = append(g.cells, slices.Repeat([]rune{empty}, s.side))
	}
	g.set(s.at, current)
	for i, c := range s.taken {
		g.set(c, current-1-rune(i))
	}
	return g
}

func (s situation) exits() []cell {
	var free []cell
	for _, step := range steps {
		next := s.at.plus(step)
		if next.within(extent{s.side, s.side}) && !slices.Contains(s.taken, next) {
			free = append(free, next)
		}
	}
	return free
}

func (s situation) String() string {
	free := "no free neighbour"
	if exits := len(s.exits()); exits > 0 {
		free = games.Count(exits, "free neighbour")
	}
	return fmt.Sprintf("%c at %v and %s", current, s.at, free)
}

// A breach is a call that broke the contract.
type breach struct {
	message string
	board   *games.Grid
	// ofMove tells a wrong move from a wrong report of a right one.
	ofMove bool
}

func (h *harness) firstBreach() (*breach, error) {
	for i, s := range h.situations() {
		e, err := h.call(s, uint32(i+1))
		if err != nil {
			return nil, err
		}

		problem, ofMove := h.judgeCall(s, e)
		isSkipped := ofMove && h.skipMoves
		if problem != "" && !isSkipped {
			return &breach{
				message: fmt.Sprintf("Called for %c with %v, randMove %s.", following, s, problem),
				board:   e.after.evidence(append(e.changed, s.at)...),
				ofMove:  ofMove,
			}, nil
		}
		if e.Ending == games.Hung && !e.Returned {
			h.patience = games.Brief
		}
	}
	return nil, nil
}

func (h *harness) judgeCall(s situation, e effect) (problem string, ofMove bool) {
	switch {
	case !e.Returned && e.Ending == games.Crashed:
		return "crashes", true
	case !e.Returned:
		return "does not return", true
	case len(s.exits()) == 0:
		return h.judgeBoxedIn(s, e)
	case len(e.changed) == 0:
		return "makes no move", true
	case !e.movedTo(s.exits()):
		return "does not put the letter into one free neighbour", true
	case e.position != e.changed[0]:
		return fmt.Sprintf("moves to %v but leaves the position array at %v", e.changed[0], e.position), false
	case e.Value != h.ok:
		return fmt.Sprintf("moves but returns %d, not OK (%d)", e.Value, h.ok), false
	}
	return "", false
}

func (h *harness) judgeBoxedIn(s situation, e effect) (problem string, ofMove bool) {
	switch {
	case len(e.changed) > 0:
		return "changes the board", true
	case e.Value == h.ok:
		moved := e.position != s.at
		return fmt.Sprintf("returns %d, which is OK, not BLOCKED", e.Value), moved
	case h.blocked != nil && e.Value != *h.blocked:
		return fmt.Sprintf("returns %d, not BLOCKED (%d)", e.Value, *h.blocked), false
	}
	return "", false
}
