package walk

import (
	"slices"
	"strings"
	"unicode"
)

// toGrids strips borders and labels off a block of rows. It returns no grid if the block is only text.
func toGrids(block []row) []grid {
	if len(block) < minSide {
		return nil
	}
	marker := findMarker(block)
	isEmpty := func(c rune) bool { return c == marker || isDot(c) }
	isCell := func(c rune) bool { return isLetter(c) || isEmpty(c) }
	block = slices.DeleteFunc(slices.Clone(block), func(r row) bool { return !slices.ContainsFunc(r.chars, isCell) })
	if len(block) < minSide {
		return nil
	}
	var columns []int
	for column := range block[0].chars {
		if slices.ContainsFunc(block, func(r row) bool { return isCell(r.chars[column]) }) {
			columns = append(columns, column)
		}
	}
	g := grid{marker: marker}
	empties := 0
	for _, r := range block {
		cells := make([]rune, len(columns))
		for i, column := range columns {
			if cells[i] = r.chars[column]; isEmpty(cells[i]) {
				if cells[i] == 0 {
					g.marker = 0
				}
				cells[i], empties = empty, empties+1
			}
		}
		g.cells, g.lines = append(g.cells, cells), append(g.lines, r.text)
	}
	if len(columns) < minSide || 20*empties < len(block)*len(columns) || g.looksLikeText() {
		return nil
	}
	grids := g.withoutLabels().split()
	for i := range grids {
		grids[i].foldCase()
	}
	return grids
}

// findMarker takes full stops if there are enough, and otherwise the commonest sign, above all in the columns with letters.
func findMarker(block []row) rune {
	dots := 0
	for _, r := range block {
		for _, c := range r.chars {
			if isDot(c) {
				dots++
			}
		}
	}
	if dots > len(block) {
		return '.'
	}
	counts, marker := map[rune]int{}, '.'
	for column := range block[0].chars {
		weight := 1
		if slices.ContainsFunc(block, func(r row) bool { return isLetter(r.chars[column]) }) {
			weight = len(block) * len(block[0].chars)
		}
		for _, r := range block {
			if c := r.chars[column]; !isLetter(c) {
				if counts[c] += weight; counts[c] > counts[marker] {
					marker = c
				}
			}
		}
	}
	return marker
}

// looksLikeText is true of repeated messages such as "Moving...", whose lines begin alike.
func (g grid) looksLikeText() bool {
	alike := 0
	for i := 1; i < len(g.cells); i++ {
		for j, c := range g.cells[i] {
			if isLetter(c) && c == g.cells[i-1][j] {
				alike++
			}
		}
	}
	return !g.isStandard() && 2*alike > g.visited() || g.isStandard() && alike > 3*size
}

func (g grid) rows(from, to int) grid {
	g.cells, g.lines = g.cells[from:to], g.lines[from:to]
	return g
}

// withoutLabels drops letters that label the rows or columns, and a message that has the width of a row.
func (g grid) withoutLabels() grid {
	const labels = "ABCDEFGHIJ"
	var firstColumn []rune
	for _, row := range g.cells {
		firstColumn = append(firstColumn, row[0])
	}
	if len(g.cells[0]) == size+1 && strings.EqualFold(string(firstColumn), labels) {
		for i := range g.cells {
			g.cells[i] = g.cells[i][1:]
		}
	}
	if extra := len(g.cells) - size; len(g.cells[0]) == size && (extra == 1 || extra == 2) {
		for from := range extra + 1 {
			inner := g.rows(from, from+size)
			inner.foldCase()
			// The rows outside are a word or a rule of dots; one or two letters would be part of the walk.
			if outside := g.visited() - inner.visited(); (outside == 0 || outside >= 3) && inner.visited() > 0 && judge(inner) == nil {
				return g.rows(from, from+size)
			}
		}
	}
	return g
}

// split takes apart grids that were printed with nothing between them.
func (g grid) split() (grids []grid) {
	if len(g.cells[0]) != size || len(g.cells)%size != 0 {
		return []grid{g}
	}
	for from := 0; from < len(g.cells); from += size {
		grids = append(grids, g.rows(from, from+size))
	}
	return grids
}

// foldCase leaves a mixed grid alone, since its lower-case letters come after Z.
func (g *grid) foldCase() {
	if text := g.String(); text != strings.ToLower(text) || g.visited() == 0 {
		return
	}
	g.lowerCase, g.cells = true, slices.Clone(g.cells)
	for i, row := range g.cells {
		g.cells[i] = slices.Clone(row)
		for j, c := range row {
			g.cells[i][j] = unicode.ToUpper(c)
		}
	}
}
