package swap

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

const (
	// maxNumbersInRow allows two coordinates beside each value, and a label at each end.
	maxNumbersInRow = 3*side + 2
	maxLettersInRow = 2 * side
)

// A numberRow is a line that could be a row of the board.
type numberRow struct {
	line   int
	values []int
	// gaps holds the text before each number, and after the last.
	gaps []string
}

func readNumberRow(number int, line string) (numberRow, bool) {
	r := numberRow{line: number}
	done := 0
	for {
		start, end, found := nextNumber(line, done)
		if !found {
			break
		}
		value, err := strconv.Atoi(line[start:end])
		if err != nil {
			return r, false
		}
		r.values = append(r.values, value)
		r.gaps = append(r.gaps, line[done:start])
		done = end
	}
	r.gaps = append(r.gaps, line[done:])

	hasRoomForRow := len(r.values) >= side && len(r.values) <= maxNumbersInRow
	return r, hasRoomForRow && countLetters(line) <= maxLettersInRow
}

// nextNumber finds the first integer from a place in the line on.
func nextNumber(line string, from int) (start, end int, found bool) {
	start = from
	for start < len(line) && !isDigit(line[start]) {
		start++
	}
	if start == len(line) {
		return 0, 0, false
	}

	end = start
	for end < len(line) && isDigit(line[end]) {
		end++
	}
	if endsInMinusSign(line[:start]) {
		start--
	}
	return start, end, true
}

// endsInMinusSign is false of the dash in a rule or in "1-6".
func endsInMinusSign(text string) bool {
	before, hasDash := strings.CutSuffix(text, "-")
	if !hasDash || before == "" {
		return hasDash
	}
	last := before[len(before)-1]
	return last != '-' && !isDigit(last)
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func countLetters(line string) int {
	count := 0
	for _, c := range line {
		if unicode.IsLetter(c) {
			count++
		}
	}
	return count
}

// isRuler is true of 0 to 5 and 1 to 6, which usually label the columns.
func (r numberRow) isRuler() bool {
	return slices.Equal(r.values, []int{0, 1, 2, 3, 4, 5}) || slices.Equal(r.values, []int{1, 2, 3, 4, 5, 6})
}

// namesCells says whether the row only gives the numbers or coordinates of the cells of a board's row.
func (r numberRow) namesCells(row, base int) bool {
	var numbered, rowFirst, columnFirst []int
	for column := range side {
		numbered = append(numbered, row*side+column+base)
		rowFirst = append(rowFirst, row+base, column+base)
		columnFirst = append(columnFirst, column+base, row+base)
	}
	return slices.Equal(r.values, numbered) || slices.Equal(r.values, rowFirst) || slices.Equal(r.values, columnFirst)
}

// isWall takes full stops for a box only if one also stands before the row's first number.
func (r numberRow) isWall(gap string) bool {
	return strings.ContainsFunc(gap, func(c rune) bool {
		switch c {
		case ',', ';', 0:
			return false
		case '.':
			return strings.Contains(r.gaps[0], ".")
		}
		return !unicode.IsSpace(c)
	})
}
