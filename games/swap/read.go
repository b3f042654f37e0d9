package swap

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
)

// A shownBoard is one that a program drew.
type shownBoard struct {
	Board
	boxed bool
	// firstLabel is the number beside the top row, or -1.
	firstLabel int
}

// A numberRow is a line that could be a row of the board.
type numberRow struct {
	line   int
	values []int
	// gaps holds the text before each number, and after the last.
	gaps []string
}

func readNumberRow(number int, line string) (r numberRow, ok bool) {
	r.line = number
	end, letters := 0, 0
	for i := 0; i < len(line); i++ {
		if !isDigit(line[i]) {
			continue
		}
		start := i
		if i > 0 && line[i-1] == '-' && (i == 1 || line[i-2] != '-' && !isDigit(line[i-2])) {
			start--
		}
		for i < len(line) && isDigit(line[i]) {
			i++
		}
		value, err := strconv.Atoi(line[start:i])
		if err != nil {
			return r, false
		}
		r.values, r.gaps, end = append(r.values, value), append(r.gaps, line[end:start]), i
	}
	r.gaps = append(r.gaps, line[end:])
	for _, c := range line {
		if unicode.IsLetter(c) {
			letters++
		}
	}
	return r, len(r.values) >= side && len(r.values) <= 3*side+2 && letters <= 2*side
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

// isRuler is true of 0 to 5 and 1 to 6, which usually label the columns.
func (r numberRow) isRuler() bool {
	return slices.Equal(r.values, []int{0, 1, 2, 3, 4, 5}) || slices.Equal(r.values, []int{1, 2, 3, 4, 5, 6})
}

// namesCells says whether the row only gives the numbers or coordinates of the cells of a board's row.
func (r numberRow) namesCells(row, base int) bool {
	var numbered, rowFirst, columnFirst []int
	for column := range side {
		numbered = append(numbered, row*side+column+base)
		rowFirst, columnFirst = append(rowFirst, row+base, column+base), append(columnFirst, column+base, row+base)
	}
	return slices.Equal(r.values, numbered) || slices.Equal(r.values, rowFirst) || slices.Equal(r.values, columnFirst)
}

// withoutCaptions drops the lines that name each box above or below its value.
func withoutCaptions(rows []numberRow) (kept []numberRow) {
	startsCaptions := func(at, base int) bool {
		for row := range side {
			if at+2*row >= len(rows) || !rows[at+2*row].namesCells(row, base) {
				return false
			}
		}
		return true
	}
	for i := 0; i < len(rows); i++ {
		if !startsCaptions(i, 0) && !startsCaptions(i, 1) {
			kept = append(kept, rows[i])
			continue
		}
		for range side - 1 {
			kept, i = append(kept, rows[i+1]), i+2
		}
	}
	return kept
}

// readBoards returns the boards in a program's output, in order.
func readBoards(output string) (boards []shownBoard) {
	var rows []numberRow
	for number, line := range screen.Lines(output) {
		if r, ok := readNumberRow(number, line); ok {
			rows = append(rows, r)
		}
	}
	rows = withoutCaptions(rows)
	// From the end, so that a ruler above a board is left over rather than taken for its first row.
	for end := len(rows); end >= side; end-- {
		board, ok := boardOf(rows[end-side : end])
		if ok && rows[end-1].isRuler() && end > side {
			_, better := boardOf(rows[end-side-1 : end-1])
			ok = !better
		}
		if ok {
			boards, end = append(boards, board), end-side+1
		}
	}
	slices.Reverse(boards)
	return boards
}

// boardOf takes six evenly spaced rows, and drops the columns that only count rows, columns or cells.
func boardOf(rows []numberRow) (shownBoard, bool) {
	pitch := rows[1].line - rows[0].line
	for i, r := range rows {
		if len(r.values) != len(rows[0].values) || r.line != rows[0].line+i*pitch || pitch > 6 {
			return shownBoard{}, false
		}
	}
	board := shownBoard{boxed: true, firstLabel: -1}
	var columns []int
	for column, top := range rows[0].values {
		step := rows[1].values[column] - top
		counts := len(rows[0].values) > side && (step == 0 || step == 1 || step == side) && top >= 0 && top <= side && (step != side || len(rows[0].values) >= 2*side)
		for i, r := range rows {
			counts = counts && r.values[column] == top+i*step
		}
		if counts && len(rows[0].values)-column+len(columns) > side {
			if column == 0 && step == 1 {
				board.firstLabel = top
			}
		} else {
			columns = append(columns, column)
		}
	}
	if len(columns) != side {
		return shownBoard{}, false
	}
	for i, r := range rows {
		for j, column := range columns {
			board.Board[i*side+j] = r.values[column]
			if j > 0 && !r.isWall(strings.Join(r.gaps[columns[j-1]+1:column+1], "")) {
				board.boxed = false
			}
		}
	}
	return board, true
}

// isWall takes full stops for a box only if one also stands before the row's first number.
func (r numberRow) isWall(gap string) bool {
	return strings.ContainsFunc(gap, func(c rune) bool {
		return !unicode.IsSpace(c) && c != ',' && c != ';' && c != 0 && (c != '.' || strings.Contains(r.gaps[0], "."))
	})
}

func (b Board) evidence(marked ...int) *games.Grid {
	shown := &games.Grid{Rows: make([][]string, side)}
	for i, value := range b {
		shown.Rows[i/side] = append(shown.Rows[i/side], strconv.Itoa(value))
	}
	for _, cell := range marked {
		shown.Marked = append(shown.Marked, [2]int{cell / side, cell % side})
	}
	return shown
}

func (b Board) differences(other Board) (cells []int) {
	for i := range b {
		if b[i] != other[i] {
			cells = append(cells, i)
		}
	}
	return cells
}
