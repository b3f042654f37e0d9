package swap

import (
	"slices"
	"strconv"
	"strings"
)

// A spot is a row and a column from 0, perhaps off the board.
type spot struct{ row, column int }

func spotAt(index int) spot { return spot{index / side, index % side} }

func (s spot) index() int    { return s.row*side + s.column }
func (s spot) onBoard() bool { return min(s.row, s.column) >= 0 && max(s.row, s.column) < side }

// An attempt is a move that may be illegal.
type attempt [2]spot

func attemptOf(m Move) attempt { return attempt{spotAt(m.From), spotAt(m.To)} }

func (a attempt) move() Move        { return Move{From: a[0].index(), To: a[1].index()} }
func (a attempt) reversed() attempt { return attempt{a[1], a[0]} }

func (a attempt) onBoard() bool { return a[0].onBoard() && a[1].onBoard() }
func (a attempt) isLegal() bool { return a.onBoard() && a.move().legal() }

// namesTwoCells is true if carrying the attempt out would exchange two cells of the board.
func (a attempt) namesTwoCells() bool { return a.onBoard() && a[0] != a[1] }

// cells returns the indexes of the spots that are on the board.
func (a attempt) cells() []int {
	var indexes []int
	for _, s := range a {
		if s.onBoard() {
			indexes = append(indexes, s.index())
		}
	}
	return indexes
}

// A notation is a way to name a cell.
type notation struct {
	name string
	// firstRow is the number of the top row, or unnumbered.
	firstRow int
	tokens   func(Board, spot) []string
}

// unnumbered stands for the number of a row that has none.
const unnumbered = -1

var notations = []notation{
	{"row-column-from-1", 1, func(_ Board, s spot) []string { return decimals(s.row+1, s.column+1) }},
	{"row-column-from-0", 0, func(_ Board, s spot) []string { return decimals(s.row, s.column) }},
	{"column-row-from-1", 1, func(_ Board, s spot) []string { return decimals(s.column+1, s.row+1) }},
	{"column-row-from-0", 0, func(_ Board, s spot) []string { return decimals(s.column, s.row) }},
	{"cell-from-1", unnumbered, func(_ Board, s spot) []string { return decimals(s.index() + 1) }},
	{"cell-from-0", unnumbered, func(_ Board, s spot) []string { return decimals(s.index()) }},
	{"values", unnumbered, valueAt},
	{"row-letter", unnumbered, func(_ Board, s spot) []string { return letterAndNumber(s.row, s.column) }},
	{"column-letter", unnumbered, func(_ Board, s spot) []string { return letterAndNumber(s.column, s.row) }},
}

func (n notation) namesValues() bool  { return n.name == "values" }
func (n notation) numbersCells() bool { return strings.HasPrefix(n.name, "cell") }

func notationNames() []string {
	var names []string
	for _, n := range notations {
		names = append(names, n.name)
	}
	return names
}

func decimals(values ...int) []string {
	var texts []string
	for _, value := range values {
		texts = append(texts, strconv.Itoa(value))
	}
	return texts
}

// valueAt names a spot off the board by a value that is not on it.
func valueAt(b Board, s spot) []string {
	if s.onBoard() {
		return decimals(b[s.index()])
	}
	return decimals(slices.Max(b[:]) + 1)
}

func letterAndNumber(lettered, numbered int) []string {
	return []string{string(rune('A' + lettered)), strconv.Itoa(numbered + 1)}
}

// A form lays out a move. In the pattern, a stands for the first cell and b for the second.
type form struct {
	pattern string
	// joint stands between the tokens of one cell.
	joint string
}

var (
	oneLineForm = form{"a b", " "}

	// Forms with more lines come first, since a stream reader would take any.
	plainForms      = []form{{"a\nb", "\n"}, {"a\nb", " "}, oneLineForm}
	punctuatedForms = []form{{"a\nb", ","}, {"a b", ","}, {"a,b", ","}, {"(a)\n(b)", ","}, {"(a) (b)", ","}}
	gluedForms      = []form{{"a\nb", ""}, {"a b", ""}}

	forms = slices.Concat(plainForms, punctuatedForms, gluedForms)
)

// A convention is how one program takes a move.
type convention struct {
	notation
	form
}

func (c convention) lines(b Board, a attempt) []string {
	name := func(s spot) string { return strings.Join(c.tokens(b, s), c.joint) }
	text := strings.NewReplacer("a", name(a[0]), "b", name(a[1])).Replace(c.pattern)
	return strings.Split(text, "\n")
}

// isRedundant is true if a cell is one token, so that the form with a blank for a joint types the same.
func (c convention) isRedundant() bool {
	return c.joint != " " && len(c.tokens(Board{}, spot{})) == 1
}

// canShow says whether the move can be typed without ambiguity, and its effect seen.
func (c convention) canShow(b Board, a attempt) bool {
	isRepeated := func(cell int) bool { return b.count(b[cell]) > 1 }
	if c.namesValues() && slices.ContainsFunc(a.cells(), isRepeated) {
		return false
	}
	swapsEquals := a.namesTwoCells() && b[a[0].index()] == b[a[1].index()]
	return !swapsEquals
}

// canExpress is false of a spot off the board that has the number of a cell on it.
func (c convention) canExpress(a attempt) bool {
	wrapsRound := func(s spot) bool { return !s.onBoard() && s.index() >= 0 && s.index() < cells }
	return !c.numbersCells() || !slices.ContainsFunc(a[:], wrapsRound)
}
