package swap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"playmark/games/crand"
	"playmark/games/swap/internal/geometry"
)

const (
	side  = geometry.Side
	cells = geometry.Cells
)

// A Board holds the numbers row by row.
type Board [cells]int

// Deal returns the engine's board for a seed: 36 different numbers below 10000, not in order.
func Deal(library crand.Library, seed uint32) Board {
	rand := library(seed)
	for {
		b := dealOnce(rand)
		if !b.sorted() {
			return b
		}
	}
}

func dealOnce(rand crand.Generator) Board {
	dealt := make([]int, 0, cells)
	for len(dealt) < cells {
		number := rand() % 10000
		if !slices.Contains(dealt, number) {
			dealt = append(dealt, number)
		}
	}
	return Board(dealt)
}

// ParseBoard reads 36 integers, row by row.
func ParseBoard(text string) (Board, error) {
	numbers, err := parseNumberGroups(text)
	if err != nil {
		return Board{}, err
	}
	if len(numbers) != cells {
		return Board{}, fmt.Errorf("a board has %d numbers, not %d", cells, len(numbers))
	}
	return Board(numbers), nil
}

// parseNumberGroups also takes the semicolons that may stand between rows or moves.
func parseNumberGroups(text string) ([]int, error) {
	return parseNumbers(strings.ReplaceAll(text, ";", " "))
}

// parseNumbers reads decimal integers that blanks, commas or brackets separate.
func parseNumbers(text string) ([]int, error) {
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, separatesNumbers) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return nil, fmt.Errorf("%.30q is not a whole number that fits a board", field)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

func separatesNumbers(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",()[]{}", r)
}

func (b Board) sorted() bool {
	return slices.IsSorted(b[:])
}

func (b Board) inOrder() Board {
	slices.Sort(b[:])
	return b
}

func (b Board) after(m Move) Board {
	b[m.From], b[m.To] = b[m.To], b[m.From]
	return b
}

// count says how many cells hold the value.
func (b Board) count(value int) int {
	n := 0
	for _, number := range b {
		if number == value {
			n++
		}
	}
	return n
}
