package walk

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// A cell is a row and a column from 0, or a step from one cell to another.
type cell struct{ row, column int }

var (
	steps     = [4]cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}
	stepNames = []string{"right", "down", "left", "up"}
)

func (c cell) plus(step cell) cell { return cell{c.row + step.row, c.column + step.column} }

// inside says whether the cell is on the handout's array.
func (c cell) inside() bool { return c.within(standardExtent) }

func (c cell) within(e extent) bool {
	return c.row >= 0 && c.row < e.rows && c.column >= 0 && c.column < e.columns
}

func (c cell) String() string { return fmt.Sprintf("(row %d, column %d)", c.row+1, c.column+1) }

// An extent is how large a grid is.
type extent struct{ rows, columns int }

var standardExtent = extent{size, size}

const empty = '.'

// A grid is one that a program printed, of any size. Letters are upper case, and unvisited cells hold empty.
type grid struct {
	cells [][]rune
	// lines are its rows as they were printed.
	lines []string
	// marker is what the program prints in an unvisited cell.
	marker    rune
	lowerCase bool
}

func (g grid) height() int { return len(g.cells) }
func (g grid) width() int  { return len(g.cells[0]) }

func (g grid) extent() extent { return extent{g.height(), g.width()} }

func (g grid) isStandard() bool { return g.height() == size && g.width() == size }

func (g grid) has(c cell) bool { return c.within(g.extent()) }

func (g grid) at(c cell) rune { return g.cells[c.row][c.column] }

func (g grid) set(c cell, content rune) { g.cells[c.row][c.column] = content }

func (g grid) isOnEdge(c cell) bool {
	return slices.ContainsFunc(steps[:], func(step cell) bool { return !g.has(c.plus(step)) })
}

// visited counts the cells with a letter.
func (g grid) visited() int {
	count := 0
	for _, row := range g.cells {
		count += countFunc(row, isLetter)
	}
	return count
}

// continues says whether this is the earlier walk with more letters, as opposed to another one.
func (g grid) continues(earlier grid) bool {
	if g.extent() != earlier.extent() || g.visited() <= earlier.visited() {
		return false
	}
	for r, row := range earlier.cells {
		for c, content := range row {
			if isLetter(content) && g.cells[r][c] != content {
				return false
			}
		}
	}
	return true
}

func (g grid) rows(from, to int) grid {
	g.cells = g.cells[from:to]
	g.lines = g.lines[from:to]
	return g
}

func (g grid) String() string {
	var out strings.Builder
	for _, row := range g.cells {
		out.WriteString(string(row) + "\n")
	}
	return out.String()
}

// maxEvidenceSide keeps a huge grid out of the feedback.
const maxEvidenceSide = 30

func (g grid) evidence(marked ...cell) *games.Grid {
	shown := &games.Grid{}
	for _, row := range g.cells[:min(g.height(), maxEvidenceSide)] {
		var texts []string
		for _, c := range row[:min(len(row), maxEvidenceSide)] {
			texts = append(texts, string(c))
		}
		shown.Rows = append(shown.Rows, texts)
	}
	for _, c := range marked {
		shown.Marked = append(shown.Marked, [2]int{c.row, c.column})
	}
	return shown
}

func extentOf(evidence *games.Grid) extent { return extent{len(evidence.Rows), len(evidence.Rows[0])} }

func isLetter(r rune) bool { return isUpper(r) || 'a' <= r && r <= 'z' }
func isUpper(r rune) bool  { return 'A' <= r && r <= 'Z' }

// isDot takes NUL for a full stop: it is what an array shows that was never filled.
func isDot(r rune) bool { return r == '.' || r == 0 }

func countFunc(chars []rune, counts func(rune) bool) int {
	count := 0
	for _, c := range chars {
		if counts(c) {
			count++
		}
	}
	return count
}
