package swap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A spot is a row and a column from 0, perhaps off the board.
type spot struct{ row, column int }

func (s spot) onBoard() bool { return min(s.row, s.column) >= 0 && max(s.row, s.column) < side }
func (s spot) index() int    { return s.row*side + s.column }

func (s spot) String() string { return fmt.Sprintf("row %d, column %d", s.row+1, s.column+1) }

// An attempt is a move that may be illegal.
type attempt [2]spot

func (m Move) attempt() attempt {
	return attempt{{m.From / side, m.From % side}, {m.To / side, m.To % side}}
}

func (a attempt) move() Move { return Move{a[0].index(), a[1].index()} }

// A notation is a way to name a cell.
type notation struct {
	name string
	// base is the number of the first row, or -1 if rows are not numbered.
	base   int
	tokens func(b Board, s spot) []string
}

func numbers(values ...int) (texts []string) {
	for _, v := range values {
		texts = append(texts, strconv.Itoa(v))
	}
	return texts
}

const byValue = "values"

var notations = []notation{
	{"row-column-from-1", 1, func(_ Board, s spot) []string { return numbers(s.row+1, s.column+1) }},
	{"row-column-from-0", 0, func(_ Board, s spot) []string { return numbers(s.row, s.column) }},
	{"column-row-from-1", 1, func(_ Board, s spot) []string { return numbers(s.column+1, s.row+1) }},
	{"column-row-from-0", 0, func(_ Board, s spot) []string { return numbers(s.column, s.row) }},
	{"cell-from-1", -1, func(_ Board, s spot) []string { return numbers(s.index() + 1) }},
	{"cell-from-0", -1, func(_ Board, s spot) []string { return numbers(s.index()) }},
	{byValue, -1, func(b Board, s spot) []string {
		if s.onBoard() {
			return numbers(b[s.index()])
		}
		return numbers(slices.Max(b[:]) + 1)
	}},
	{"row-letter", -1, func(_ Board, s spot) []string { return []string{string(rune('A' + s.row)), strconv.Itoa(s.column + 1)} }},
	{"column-letter", -1, func(_ Board, s spot) []string { return []string{string(rune('A' + s.column)), strconv.Itoa(s.row + 1)} }},
}

func notationNames() (names []string) {
	for _, n := range notations {
		names = append(names, n.name)
	}
	return names
}

// forms lays a move's tokens out: a stands for the first cell and b for the second, each with its
// tokens joined as given. Those with more lines come first, since a stream reader would take any.
var forms = []form{
	{"a\nb", "\n"}, {"a\nb", " "}, {"a b", " "},
	{"a\nb", ","}, {"a b", ","}, {"a,b", ","}, {"(a)\n(b)", ","}, {"(a) (b)", ","}, {"a\nb", ""}, {"a b", ""},
	{"1\na\nb", "\n"}, {"1\na\nb", " "}, {"1\na b", " "}, // after a menu
}

type form struct{ pattern, joint string }

// A convention is how one program takes a move.
type convention struct {
	notation
	form
}

func (c convention) lines(b Board, a attempt) []string {
	cell := func(s spot) string { return strings.Join(c.tokens(b, s), c.joint) }
	return strings.Split(strings.NewReplacer("a", cell(a[0]), "b", cell(a[1])).Replace(c.pattern), "\n")
}

// canShow says whether the move can be typed without ambiguity, and its effect seen.
func (c convention) canShow(b Board, a attempt) bool {
	for _, s := range a {
		if c.name == byValue && s.onBoard() && b.count(b[s.index()]) > 1 {
			return false
		}
	}
	return a[0] == a[1] || !a[0].onBoard() || !a[1].onBoard() || b[a[0].index()] != b[a[1].index()]
}
