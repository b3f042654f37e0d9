package swap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playmark/games/crand"
)

const (
	side  = 6
	cells = side * side
)

// A Board holds the numbers row by row.
type Board [cells]int

// A Move swaps two cells, given as indexes into a [Board].
type Move struct{ From, To int }

// String gives the move as the engine takes it: row, column, row, column, from 1.
func (m Move) String() string {
	return fmt.Sprintf("%d %d %d %d", m.From/side+1, m.From%side+1, m.To/side+1, m.To%side+1)
}

func (m Move) offsets() (rows, columns int) {
	return abs(m.From/side - m.To/side), abs(m.From%side - m.To%side)
}

func (m Move) legal() bool {
	rows, columns := m.offsets()
	return rows+columns == 1
}

func abs(n int) int { return max(n, -n) }

// Deal returns the engine's board for a seed: 36 different numbers below 10000, not in order.
func Deal(library crand.Library, seed uint32) Board {
	rand := library(seed)
	for {
		var b Board
		for i := 0; i < cells; {
			if b[i] = rand() % 10000; !slices.Contains(b[:i], b[i]) {
				i++
			}
		}
		if !b.sorted() {
			return b
		}
	}
}

// ParseBoard reads 36 integers, row by row.
func ParseBoard(text string) (Board, error) {
	numbers, err := parseNumbers(strings.ReplaceAll(text, ";", " "))
	if err != nil {
		return Board{}, err
	}
	if len(numbers) != cells {
		return Board{}, fmt.Errorf("a board has %d numbers, not %d", cells, len(numbers))
	}
	return Board(numbers), nil
}

// parseNumbers reads decimal integers that blanks, commas or brackets separate.
func parseNumbers(text string) ([]int, error) {
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",()[]{}", r)
	}) {
		n, err := strconv.Atoi(field)
		if err != nil {
			return nil, fmt.Errorf("%.30q is not a whole number that fits a board", field)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}

func (b Board) sorted() bool { return slices.IsSorted(b[:]) }

func (b Board) after(m Move) Board {
	b[m.From], b[m.To] = b[m.To], b[m.From]
	return b
}

func (b Board) count(value int) (n int) {
	for _, v := range b {
		if v == value {
			n++
		}
	}
	return n
}

func (b Board) draw() string {
	var texts [cells]string
	width := 4
	for i, value := range b {
		texts[i] = strconv.Itoa(value)
		width = max(width, len(texts[i]))
	}
	padding := strings.Repeat(" ", width+3)
	rule := "  +" + strings.Repeat(strings.Repeat("-", width+2)+"+", side) + "\n"

	var out strings.Builder
	out.WriteString(" ")
	for column := range side {
		out.WriteString(padding[1:] + strconv.Itoa(column+1))
	}
	out.WriteString("\n" + rule)
	for row := range side {
		out.WriteString(strconv.Itoa(row+1) + " |")
		for _, text := range texts[row*side : (row+1)*side] {
			out.WriteString(padding[:width+1-len(text)] + text + " |")
		}
		out.WriteString("\n" + rule)
	}
	return out.String()
}
