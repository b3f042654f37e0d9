package walk

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
)

const (
	// minSide is the fewest rows and columns that are taken for a grid.
	minSide = 4
	// maxPitch is how many lines apart the rows of a grid may be.
	maxPitch = 4
)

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
func readPrintout(output string) printout {
	lines := screen.Lines(output)
	rows := readRows(lines)
	p := printout{otherLines: countWordy(rows)}

	p.grids = findGrids(rows, lines)
	for _, g := range p.grids {
		p.otherLines -= countWordy(readRows(g.lines))
	}

	// Next to a true grid, anything else that looks like one is a trace or a banner.
	isTrue := func(g grid) bool { return g.isStandard() && g.visited() > 0 }
	if slices.ContainsFunc(p.grids, isTrue) {
		p.grids = slices.DeleteFunc(p.grids, func(g grid) bool { return !g.isStandard() })
	}
	return p
}

// findGrids may blank out some of the rows as it goes.
func findGrids(rows []row, lines []string) []grid {
	var all []grid
	for first := 0; first < len(rows); {
		b, next := gatherBlock(rows, first)
		grids := b.grids()
		lacksOneRow := len(grids) == 1 && grids[0].height() == size-1
		if lacksOneRow {
			if whole, ok := b.withGluedRow(lines[:first], lines[next:]); ok {
				grids = []grid{whole}
			}
		}
		all = append(all, grids...)

		skipsLines := next-first > len(b)
		switch {
		case len(grids) == 0:
			first += max(len(b)-minSide, 1)
		case skipsLines && !grids[0].isStandard():
			// The block may be a heading and the rules of a true grid, whose rows lie between its own.
			blankOut(rows[first:next], b[0].shape)
			first++
		default:
			first = next
		}
	}
	return all
}

func blankOut(rows []row, shape string) {
	for i := range rows {
		if rows[i].shape == shape {
			rows[i] = row{}
		}
	}
}

// A row is a line, read as if it were part of a grid.
type row struct {
	text string
	// chars leaves out the blanks and the row's number.
	chars []rune
	// shape has a byte for the length of each run of characters between blanks.
	shape   string
	hasWord bool
}

var (
	rowNumber = games.LazyPattern(`^\s*[|+#]?\s*[\[(]?\s*\d{1,2}(?:\s*[:)\]|]|\.?\s)|\s\d{1,2}\s*$`)
	// rowName is a number with a word, as in "Row 3:", "F3" or "第3行:".
	rowName = games.LazyPattern(
		`^\s*[|+#]?\s*\pL{0,12}\.?\s*[\[(]?\s*\d{1,2}(?:\.?\s*\pL{0,12}[:：]|\s*[:)\]|]|\.?\s)|\s\d{1,2}\s*$`)
)

// withoutLabel takes off a row's name only if cells follow, since a line of a trace may begin in the same way.
func withoutLabel(line string) string {
	rest := rowName().ReplaceAllString(line, " ")
	signs := []rune(strings.Join(strings.Fields(rest), ""))
	mayBeCells := len(signs) >= minSide && countFunc(signs, unicode.IsLetter) <= size+2
	if mayBeCells && !strings.ContainsAny(rest, "123456789") {
		return rest
	}
	return rowNumber().ReplaceAllString(line, " ")
}

func readRows(lines []string) []row {
	rows := make([]row, len(lines))
	for i, line := range lines {
		rows[i] = readRow(line)
	}
	return rows
}

func readRow(line string) row {
	r := row{text: line}
	mayHaveLabel := strings.ContainsAny(line, "0123456789") && !hasZeroCells(line)
	if mayHaveLabel {
		line = withoutLabel(line)
	}

	var shape []byte
	for field := range strings.FieldsSeq(line) {
		start := len(r.chars)
		for _, c := range field {
			r.chars = append(r.chars, c)
		}
		run := r.chars[start:]
		shape = append(shape, byte(len(run)))
		if countFunc(run, unicode.IsLetter) > 1 {
			r.hasWord = true
		}
	}
	r.shape = string(shape)
	return r
}

// hasZeroCells recognises a row of a program that prints 0 for an unvisited cell, which is no label.
func hasZeroCells(line string) bool {
	cells := strings.Count(line, "0") + countFunc([]rune(line), isLetter)
	return cells == size && !strings.ContainsAny(line, ".\x00123456789")
}

func countWordy(rows []row) int {
	count := 0
	for _, r := range rows {
		if r.hasWord {
			count++
		}
	}
	return count
}

// isRule is true of a blank line, and of one that only separates rows.
func (r row) isRule() bool {
	return !slices.ContainsFunc(r.chars, func(c rune) bool { return unicode.IsLetter(c) || isDot(c) })
}

// A block is rows of one shape that follow at even distances, with only rules between them.
type block []row

// gatherBlock returns the block that starts at a row, and the index of the row after it.
func gatherBlock(rows []row, first int) (b block, next int) {
	if len(rows[first].chars) < minSide {
		return nil, first + 1
	}

	b = block{rows[first]}
	last := first
	pitch := 0
	for i := first + 1; i < len(rows) && i-last <= maxPitch; i++ {
		if rows[i].shape != rows[first].shape {
			if rows[i].isRule() {
				continue
			}
			break
		}

		uneven := pitch != 0 && i-last != pitch
		if uneven && len(b) == 2 { // the first row was a heading
			return nil, first + 1
		}
		if uneven {
			break
		}
		b = append(b, rows[i])
		pitch = i - last
		last = i
	}
	return b, last + 1
}

// withGluedRow looks in the lines around the block for a first or last row that shares its line with a message.
func (b block) withGluedRow(above, below []string) (grid, bool) {
	for _, longer := range b.extensions(above, below) {
		shape := b[0].shape
		if longer[0].shape != shape || longer[len(longer)-1].shape != shape {
			continue
		}
		grids := longer.grids()
		if len(grids) != 1 || !grids[0].isStandard() {
			continue
		}
		// Without blanks between the cells, any ten letters of a message would fit.
		hasBlanks := len(shape) > 1
		if hasBlanks || judge(grids[0]) == nil {
			return grids[0], true
		}
	}
	return grid{}, false
}

// extensions returns the block with the end of a line above it, or with the start of a line below it.
func (b block) extensions(above, below []string) []block {
	const reach = 2
	width := len([]rune(strings.TrimSpace(b[0].text)))

	var all []block
	for _, line := range slices.Backward(above[max(len(above)-reach, 0):]) {
		chars := []rune(strings.TrimSpace(line))
		if len(chars) > width {
			top := readRow(string(chars[len(chars)-width:]))
			all = append(all, slices.Concat(block{top}, b))
		}
	}
	for _, line := range below[:min(len(below), reach)] {
		chars := []rune(strings.TrimSpace(line))
		if len(chars) > width {
			bottom := readRow(string(chars[:width]))
			all = append(all, slices.Concat(b, block{bottom}))
		}
	}
	return all
}
