package walk

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
)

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

func (g grid) isStandard() bool { return len(g.cells) == size && len(g.cells[0]) == size }

func (g grid) has(c cell) bool {
	return c.row >= 0 && c.row < len(g.cells) && c.column >= 0 && c.column < len(g.cells[0])
}

func (g grid) visited() (n int) {
	for _, row := range g.cells {
		for _, r := range row {
			if isLetter(r) {
				n++
			}
		}
	}
	return n
}

func (g grid) String() string {
	var out strings.Builder
	for _, row := range g.cells {
		out.WriteString(string(row) + "\n")
	}
	return out.String()
}

func isLetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }
func isDot(r rune) bool    { return r == '.' || r == 0 }

// A printout is all that a program printed.
type printout struct {
	grids []grid
	// otherLines counts the lines with words that belong to no grid.
	otherLines int
}

// final returns the last grid with a walk on it; a program may print an empty one as well.
func (p printout) final() (grid, bool) {
	for _, g := range slices.Backward(p.grids) {
		if g.visited() > 0 {
			return g, true
		}
	}
	return grid{}, false
}

// readPrintout finds grids without assuming a layout. Rows are lines that put their
// characters in the same pattern; columns that hold no cell are borders and separators.
func readPrintout(output string) (p printout) {
	lines := screen.Lines(output)
	rows := make([]row, len(lines))
	for i, line := range lines {
		if rows[i] = readRow(line); rows[i].hasWord {
			p.otherLines++
		}
	}
	for at := 0; at < len(rows); {
		block, next := gatherBlock(rows, at)
		grids := toGrids(block)
		if len(grids) == 1 && len(grids[0].cells) == size-1 {
			grids = withGluedRow(block, lines, at, next, grids)
		}
		for _, g := range grids {
			for _, line := range g.lines {
				if readRow(line).hasWord {
					p.otherLines--
				}
			}
		}
		if p.grids = append(p.grids, grids...); len(grids) == 0 {
			next = at + max(len(block)-minSide, 1)
		} else if !grids[0].isStandard() && next-at > len(block) {
			// The block may be a heading and the rules of a true grid, whose rows lie between its own.
			for i, shape := at, block[0].shape; i < next; i++ {
				if rows[i].shape == shape {
					rows[i] = row{}
				}
			}
			next = at + 1
		}
		at = next
	}
	// Next to a true grid, anything else that looks like one is a trace or a banner.
	if slices.ContainsFunc(p.grids, func(g grid) bool { return g.isStandard() && g.visited() > 0 }) {
		p.grids = slices.DeleteFunc(p.grids, func(g grid) bool { return !g.isStandard() })
	}
	return p
}

const minSide = 4

type row struct {
	text  string
	chars []rune
	// shape has the length of each run of characters between blanks.
	shape   string
	hasWord bool
}

var rowLabel = games.LazyPattern(`^\s*[|+#]?\s*(?i:row|r)?\s*[\[(]?\s*\d{1,2}(?:\s*[:)\]|]|\.?\s)|\s\d{1,2}\s*$`)

func readRow(line string) row {
	r := row{text: line}
	if strings.ContainsAny(line, "0123456789") && !hasZeroCells(line) {
		line = rowLabel().ReplaceAllString(line, " ")
	}
	var shape []byte
	for word := range strings.FieldsSeq(line) {
		before, letters := len(r.chars), 0
		for _, c := range word {
			if r.chars = append(r.chars, c); unicode.IsLetter(c) {
				letters++
			}
		}
		shape, r.hasWord = append(shape, byte(len(r.chars)-before)), r.hasWord || letters > 1
	}
	r.shape = string(shape)
	return r
}

// hasZeroCells recognises a row of a program that prints 0 for an unvisited cell, which is no label.
func hasZeroCells(line string) bool {
	cells := 0
	for _, c := range line {
		if c == '0' || isLetter(c) {
			cells++
		}
	}
	return cells == size && !strings.ContainsAny(line, ".\x00123456789")
}

func (r row) isRule() bool {
	return !slices.ContainsFunc(r.chars, func(c rune) bool { return unicode.IsLetter(c) || isDot(c) })
}

// gatherBlock collects rows of one shape that follow at even distances, with only rules and blank lines between.
func gatherBlock(rows []row, first int) (block []row, next int) {
	if len(rows[first].chars) < minSide {
		return nil, first + 1
	}
	block, last, pitch := rows[first:first+1:first+1], first, 0
	for i := first + 1; i < len(rows) && i-last <= 4; i++ {
		if rows[i].shape != rows[first].shape {
			if !rows[i].isRule() {
				break
			}
			continue
		}
		if pitch != 0 && i-last != pitch {
			if len(block) == 2 { // the first row was a heading
				return nil, first + 1
			}
			break
		}
		block, last, pitch = append(block, rows[i]), i, i-last
	}
	return block, last + 1
}

// withGluedRow looks for a first or last row that shares its line with a message.
func withGluedRow(block []row, lines []string, first, next int, short []grid) []grid {
	model := []rune(strings.TrimSpace(block[0].text))
	var candidates [][]row
	for i := first - 1; i >= max(first-2, 0); i-- {
		if before := []rune(strings.TrimSpace(lines[i])); len(before) > len(model) {
			candidates = append(candidates, append([]row{readRow(string(before[len(before)-len(model):]))}, block...))
		}
	}
	for i := next; i < min(next+2, len(lines)); i++ {
		if after := []rune(strings.TrimSpace(lines[i])); len(after) > len(model) {
			candidates = append(candidates, append(slices.Clone(block), readRow(string(after[:len(model)]))))
		}
	}
	for _, rows := range candidates {
		if rows[0].shape == rows[len(rows)-1].shape && rows[0].shape == block[0].shape {
			if grids := toGrids(rows); len(grids) == 1 && grids[0].isStandard() && (len(rows[0].shape) > 1 || judge(grids[0]) == nil) {
				return grids
			}
		}
	}
	return short
}
