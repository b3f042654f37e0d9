// Package geometry is the shape of the swap puzzle's board. A cell is a number from 0 to 35, counted row by row.
package geometry

// The size of the board.
const (
	Side  = 6
	Cells = Side * Side
	// Edges is the number of pairs of neighbours.
	Edges = 2 * Side * (Side - 1)
)

// A Pair is two cells.
type Pair struct{ From, To int }

// Offsets returns how many rows and how many columns two cells are apart.
func Offsets(from, to int) (rows, columns int) {
	return abs(from/Side - to/Side), abs(from%Side - to%Side)
}

// Distance returns the number of steps between two cells.
func Distance(from, to int) int {
	rows, columns := Offsets(from, to)
	return rows + columns
}

// Neighbours returns each pair of neighbours once, with the lower cell first.
func Neighbours() []Pair {
	pairs := make([]Pair, 0, Edges)
	for cell := range Cells {
		if cell%Side < Side-1 {
			pairs = append(pairs, Pair{cell, cell + 1})
		}
		if cell/Side < Side-1 {
			pairs = append(pairs, Pair{cell, cell + Side})
		}
	}
	return pairs
}

func abs(n int) int {
	return max(n, -n)
}
