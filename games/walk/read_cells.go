package walk

import (
	"slices"
	"strings"
	"unicode"
)

// grids strips borders and labels off the block. It returns no grid if the block is only text.
func (b block) grids() []grid {
	if len(b) < minSide {
		return nil
	}
	marker := b.marker()
	isCell := func(c rune) bool { return isLetter(c) || isDot(c) || c == marker }

	isBorder := func(r row) bool { return !slices.ContainsFunc(r.chars, isCell) }
	b = slices.DeleteFunc(slices.Clone(b), isBorder)
	if len(b) < minSide {
		return nil
	}
	columns := b.columnsWith(isCell)
	if len(columns) < minSide {
		return nil
	}

	g := b.cut(columns, marker)
	if g.isTooFull() && judge(g) != nil || g.looksLikeText() {
		return nil
	}
	grids := g.withoutRowLabels().withoutCaptions().split()
	for i := range grids {
		grids[i] = grids[i].inUpperCase()
	}
	return grids
}

func (b block) columnHas(column int, wanted func(rune) bool) bool {
	return slices.ContainsFunc(b, func(r row) bool { return wanted(r.chars[column]) })
}

func (b block) columnsWith(wanted func(rune) bool) []int {
	var columns []int
	for column := range b[0].chars {
		if b.columnHas(column, wanted) {
			columns = append(columns, column)
		}
	}
	return columns
}

// marker returns what stands for an unvisited cell: the full stop, if there are enough of them.
func (b block) marker() rune {
	dots := 0
	for _, r := range b {
		dots += countFunc(r.chars, isDot)
	}
	if dots > len(b) {
		return empty
	}
	return b.commonestSign()
}

// commonestSign lets a sign in a column with letters outweigh all others, which may be borders.
func (b block) commonestSign() rune {
	counts := map[rune]int{}
	commonest := empty
	for column := range b[0].chars {
		weight := 1
		if b.columnHas(column, isLetter) {
			weight = len(b) * len(b[0].chars)
		}
		for _, r := range b {
			sign := r.chars[column]
			if isLetter(sign) {
				continue
			}
			counts[sign] += weight
			if counts[sign] > counts[commonest] {
				commonest = sign
			}
		}
	}
	return commonest
}

// cut makes a grid of those columns.
func (b block) cut(columns []int, marker rune) grid {
	g := grid{marker: marker}
	for _, r := range b {
		cells := make([]rune, len(columns))
		for i, column := range columns {
			c := r.chars[column]
			if c == 0 {
				g.marker = 0
			}
			if c == marker || isDot(c) {
				c = empty
			}
			cells[i] = c
		}
		g.cells = append(g.cells, cells)
		g.lines = append(g.lines, r.text)
	}
	return g
}

// isTooFull is true if less than one cell in twenty is empty.
func (g grid) isTooFull() bool {
	empties := 0
	for _, row := range g.cells {
		empties += countFunc(row, func(c rune) bool { return c == empty })
	}
	return 20*empties < g.height()*g.width()
}

// looksLikeText is true of repeated messages such as "Moving...", whose lines begin alike.
func (g grid) looksLikeText() bool {
	sameAsAbove := 0
	for i := 1; i < g.height(); i++ {
		for j, c := range g.cells[i] {
			if isLetter(c) && c == g.cells[i-1][j] {
				sameAsAbove++
			}
		}
	}
	if g.isStandard() {
		return sameAsAbove > 3*size
	}
	return 2*sameAsAbove > g.visited()
}

// withoutRowLabels drops a first column that names the rows by letters.
func (g grid) withoutRowLabels() grid {
	var labels []rune
	var rest [][]rune
	for _, row := range g.cells {
		labels = append(labels, row[0])
		rest = append(rest, row[1:])
	}
	if g.width() == size+1 && strings.EqualFold(string(labels), "ABCDEFGHIJ") {
		g.cells = rest
	}
	return g
}

// withoutCaptions drops letters that name the columns, and a message that has the width of a row.
func (g grid) withoutCaptions() grid {
	extra := g.height() - size
	if g.width() != size || extra < 1 || extra > 2 {
		return g
	}

	for from := range extra + 1 {
		inner := g.rows(from, from+size)
		// The rows outside are a word or a rule of dots; one or two letters would be part of the walk.
		lettersOutside := g.visited() - inner.visited()
		isCaption := lettersOutside == 0 || lettersOutside >= 3
		if isCaption && inner.visited() > 0 && judge(inner.inUpperCase()) == nil {
			return inner
		}
	}
	return g
}

// split takes apart square grids that were printed with nothing between them.
func (g grid) split() []grid {
	side := g.width()
	if g.height()%side != 0 {
		return []grid{g}
	}
	var grids []grid
	for from := 0; from < g.height(); from += side {
		grids = append(grids, g.rows(from, from+side))
	}

	// At another width than the handout's, it may as well be one tall grid.
	lacksStart := func(part grid) bool { return part.visited() > 0 && !strings.ContainsAny(part.String(), "Aa") }
	if side != size && (slices.ContainsFunc(grids, lacksStart) || grids[len(grids)-1].visited() == 0) {
		return []grid{g}
	}
	return grids
}

// inUpperCase leaves a mixed grid alone, since its lower-case letters come after Z.
func (g grid) inUpperCase() grid {
	text := g.String()
	if text != strings.ToLower(text) || g.visited() == 0 {
		return g
	}

	upper := make([][]rune, g.height())
	for i, row := range g.cells {
		for _, c := range row {
			upper[i] = append(upper[i], unicode.ToUpper(c))
		}
	}
	g.cells = upper
	g.lowerCase = true
	return g
}
