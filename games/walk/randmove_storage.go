package walk

import (
	"slices"

	"playmark/games"
)

// A storage is how a program keeps its board in memory. Only the handout's can be taken for granted.
type storage struct {
	// side is that of the board, and width that of the square array which holds it.
	side, width int
	// margin is the index of the board's first row and column. The cells round the board hold wall.
	margin int
	wall   rune
	// blank is what an unvisited cell holds.
	blank rune
	// hasRowPointers is set for a char **.
	hasRowPointers bool
}

var handoutStorage = storage{side: size, width: size, blank: empty}

var (
	likelyBlanks = []rune{empty, 0, ' ', '0', '*', '-', '_'}
	likelyWalls  = []rune{'#', 0, '*', '+', '-', '|', '@', 'X', '1', 1, ' '}
)

const (
	// smallestSide leaves a middle cell that is off the diagonal.
	smallestSide = 4
	// maxBoardBytes is the most that can be passed to a function.
	maxBoardBytes = 1024
)

// storagesFor returns those that a parameter of this type may stand for, as far as a move in the middle can tell.
// The side is that of the printed grids.
func storagesFor(board games.Type, side int) []storage {
	widths := []int{board.Row}
	switch {
	case board.Indirections > 1:
		widths = []int{side + 2}
	case board.Row == 0:
		widths = []int{size, side + 2}
	}

	var all []storage
	for _, blank := range likelyBlanks {
		for _, width := range widths {
			s := storage{side: min(side, width), width: width, blank: blank, hasRowPointers: board.Indirections > 1}
			if width == size {
				s.side = size // a grid of another size is then only printed wrongly
			}
			if s.side >= smallestSide && width*width*board.Integer <= maxBoardBytes {
				all = append(all, s)
			}
		}
	}
	return all
}

// rims returns the storages that differ from this one only in what lies round the board.
func (s storage) rims() []storage {
	spare := s.width - s.side
	if spare == 0 {
		return []storage{s}
	}

	var all []storage
	for _, wall := range likelyWalls {
		for _, margin := range slices.Compact([]int{0, 1, max(spare/2, 1)}) {
			s.wall, s.margin = wall, margin
			if wall != s.blank {
				all = append(all, s)
			}
		}
	}
	return all
}

// indexesOf returns where a cell of the board is in the array.
func (s storage) indexesOf(c cell) cell { return c.plus(cell{s.margin, s.margin}) }

// cellAt is the inverse of indexesOf.
func (s storage) cellAt(indexes cell) cell { return indexes.plus(cell{-s.margin, -s.margin}) }

// array returns the items that hold a board, row after row.
func (s storage) array(g grid) []rune {
	items := make([]rune, s.width*s.width)
	for i := range items {
		c := s.cellAt(cell{i / s.width, i % s.width})
		switch {
		case !g.has(c):
			items[i] = s.wall
		case g.at(c) == empty:
			items[i] = s.blank
		default:
			items[i] = g.at(c)
		}
	}
	return items
}
