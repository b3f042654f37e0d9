package script

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"playmark/games"
)

// An alphabet holds the signs that a cell can be. If it is empty, a cell is any one sign or a number.
type alphabet string

// A row is a line of a grid.
type row struct {
	cells []string
	// packed is set if nothing stands between the cells.
	packed bool
}

// lastGrid returns the last two or more lines in a row that have the same number of cells, or nil.
func lastGrid(text string, signs alphabet) [][]string {
	grid := signs.lastRunOfRows(text, false)
	if grid == nil {
		return signs.lastRunOfRows(text, true)
	}
	return grid
}

func (a alphabet) lastRunOfRows(text string, isDoubleSpaced bool) (last [][]string) {
	var rows [][]string
	var above row
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, "\r\n")
		if a.isRule(line) || isDoubleSpaced && strings.TrimSpace(line) == "" {
			continue
		}
		this := a.rowOf(line)
		if len(this.cells) != len(above.cells) || this.packed != above.packed {
			rows = nil
		}
		above = this
		if len(this.cells) > 1 {
			rows = append(rows, this.cells)
		}
		if len(rows) > 1 {
			last = rows
		}
	}
	return last
}

const bars = "|│║┃"

func isBar(r rune) bool { return strings.ContainsRune(bars, r) }

var (
	onlyStrokes = games.LazyPattern(`^[-+=_|\x{2500}-\x{257F}\s]+$`)
	longStroke  = games.LazyPattern(`--|==|__|-\+|\+-|[─━═]`)
	shortCell   = games.LazyPattern(`^(.|-?\d+(\.\d+)?)$`)
	plainWord   = games.LazyPattern(`\p{Ll}{2}.*[!?:]|\p{Lu}\p{Ll}{2}`)
)

// isRule says whether a line only stands between or round the rows.
func (a alphabet) isRule(line string) bool {
	if !onlyStrokes().MatchString(line) || strings.TrimSpace(line) == "" {
		return false
	}
	if a == "" {
		return longStroke().MatchString(line)
	}
	return len(a.rowOf(line).cells) < 2
}

// rowOf returns no cells for a line that is no row.
func (a alphabet) rowOf(line string) row {
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || isBar(r) })
	this := row{cells: words}
	switch {
	case a.allows(" ") && hasBlankCell(line):
		this.cells = cellsBetweenBars(line)
	case len(words) == 1 && a == "" && plainWord().MatchString(words[0]):
		return row{}
	case len(words) == 1:
		this = row{cells: strings.Split(words[0], ""), packed: true}
	}

	for _, cell := range this.cells {
		if !a.allows(cell) {
			return row{}
		}
	}
	return this
}

func (a alphabet) allows(cell string) bool {
	if a == "" {
		return shortCell().MatchString(cell)
	}
	return utf8.RuneCountInString(cell) == 1 && strings.Contains(string(a), cell)
}

func hasBlankCell(line string) bool {
	return strings.ContainsAny(line, bars) && slices.Contains(cellsBetweenBars(line), " ")
}

// cellsBetweenBars gives a blank cell as one blank. A line that ends in a bar is taken to have a frame.
func cellsBetweenBars(line string) []string {
	trimmed := strings.TrimSpace(line)
	first, _ := utf8.DecodeRuneInString(trimmed)
	last, _ := utf8.DecodeLastRuneInString(line)
	if isBar(first) && isBar(last) {
		line = trimmed
	}

	var cells []string
	for _, cell := range strings.FieldsFunc(line, isBar) {
		cells = append(cells, cmp.Or(strings.TrimSpace(cell), " "))
	}
	return cells
}
