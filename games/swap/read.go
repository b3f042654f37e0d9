package swap

import (
	"slices"
	"strings"

	"playmark/games/internal/screen"
)

// maxPitch is how many lines apart the rows of a board may be.
const maxPitch = 6

// A shownBoard is one that a program drew.
type shownBoard struct {
	Board
	boxed bool
	// firstLabel is the number beside the top row, or unnumbered.
	firstLabel int
}

// readBoards returns the boards in a program's output, in order.
func readBoards(output string) []shownBoard {
	var rows []numberRow
	for number, line := range screen.Lines(output) {
		if r, ok := readNumberRow(number, line); ok {
			rows = append(rows, r)
		}
	}
	rows = withoutCaptions(rows)

	// From the end, so that a ruler above a board is left over rather than taken for its first row.
	var boards []shownBoard
	for len(rows) >= side {
		board, ok := lastBoard(rows)
		if ok && !endsInRuler(rows) {
			boards = append(boards, board)
			rows = rows[:len(rows)-side]
		} else {
			rows = rows[:len(rows)-1]
		}
	}
	slices.Reverse(boards)
	return boards
}

// endsInRuler says whether the last row only labels the columns of a board above it.
func endsInRuler(rows []numberRow) bool {
	last := len(rows) - 1
	if !rows[last].isRuler() {
		return false
	}
	_, isBelowBoard := lastBoard(rows[:last])
	return isBelowBoard
}

// withoutCaptions drops the lines that name each box above or below its value.
func withoutCaptions(rows []numberRow) []numberRow {
	var kept []numberRow
	for len(rows) > 0 {
		if !startsWithCaptions(rows, 0) && !startsWithCaptions(rows, 1) {
			kept = append(kept, rows[0])
			rows = rows[1:]
			continue
		}
		for i := 1; i < captionedSpan; i += 2 {
			kept = append(kept, rows[i])
		}
		rows = rows[captionedSpan:]
	}
	return kept
}

// captionedSpan counts the rows from a board's first caption to its last.
const captionedSpan = 2*side - 1

func startsWithCaptions(rows []numberRow, base int) bool {
	if len(rows) < captionedSpan {
		return false
	}
	for row := range side {
		if !rows[2*row].namesCells(row, base) {
			return false
		}
	}
	return true
}

// A block is six rows that may be a board.
type block []numberRow

// lastBoard reads the last six rows as a board.
func lastBoard(rows []numberRow) (shownBoard, bool) {
	if len(rows) < side {
		return shownBoard{}, false
	}
	b := block(rows[len(rows)-side:])
	if !b.isEven() {
		return shownBoard{}, false
	}
	columns, firstLabel := b.valueColumns()
	if len(columns) != side {
		return shownBoard{}, false
	}

	board := shownBoard{boxed: b.hasWalls(columns), firstLabel: firstLabel}
	for i, r := range b {
		for j, column := range columns {
			board.Board[i*side+j] = r.values[column]
		}
	}
	return board, true
}

func (b block) width() int { return len(b[0].values) }

// isEven says whether the rows are equally long and equally far apart.
func (b block) isEven() bool {
	pitch := b[1].line - b[0].line
	for i, r := range b {
		if len(r.values) != b.width() || r.line != b[0].line+i*pitch {
			return false
		}
	}
	return pitch <= maxPitch
}

// valueColumns drops labels from the left for as long as there are too many columns.
func (b block) valueColumns() (columns []int, firstLabel int) {
	firstLabel = unnumbered
	surplus := b.width() - side
	for column := range b.width() {
		if surplus == 0 || !b.isLabel(column) {
			columns = append(columns, column)
			continue
		}
		surplus--
		if column == 0 && b.step(column) == 1 {
			firstLabel = b[0].values[column]
		}
	}
	return columns, firstLabel
}

func (b block) step(column int) int { return b[1].values[column] - b[0].values[column] }

// isLabel says whether a column only gives the numbers of rows, columns or cells.
func (b block) isLabel(column int) bool {
	top := b[0].values[column]
	step := b.step(column)
	for i, r := range b {
		if r.values[column] != top+i*step {
			return false
		}
	}

	numbersColumn := step == 0
	numbersRows := step == 1
	numbersCells := step == side && b.width() >= 2*side
	startsLow := top >= 0 && top <= side
	return startsLow && (numbersColumn || numbersRows || numbersCells)
}

func (b block) hasWalls(columns []int) bool {
	for _, r := range b {
		for j := 1; j < len(columns); j++ {
			between := r.gaps[columns[j-1]+1 : columns[j]+1]
			if !r.isWall(strings.Join(between, "")) {
				return false
			}
		}
	}
	return true
}
