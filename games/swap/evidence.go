package swap

import "playmark/games"

// evidence returns the board for a finding, with these cells marked.
func (b Board) evidence(marked ...int) *games.Grid {
	shown := &games.Grid{}
	for row := range side {
		shown.Rows = append(shown.Rows, decimals(b[row*side:(row+1)*side]...))
	}
	for _, cell := range marked {
		at := spotAt(cell)
		shown.Marked = append(shown.Marked, [2]int{at.row, at.column})
	}
	return shown
}

// differences returns the cells in which two boards differ.
func (b Board) differences(other Board) []int {
	var different []int
	for cell := range b {
		if b[cell] != other[cell] {
			different = append(different, cell)
		}
	}
	return different
}
