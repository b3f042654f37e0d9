// Package sheet reads and fills the CSV files that teachers keep in spreadsheets: overrides and gradebooks.
//
// Both are read as a table, whatever separator, line ends and encoding the spreadsheet gave them. A table remembers
// where each cell lies in the file. So a gradebook is filled by replacing some cells, and goes back to the LMS with
// every other byte as it came.
//
// Nothing is guessed that could move a mark or a comment to another student. A row that can be read in two ways is an
// error (quotes.go, ambiguous.go), and a submission whose row is not certain is named and left out (join.go).
package sheet

import (
	"slices"
	"strings"

	"playmark/games"
)

// noColumn is the index of a column that is not there.
const noColumn = -1

// A table is a CSV file without its blank rows.
type table struct {
	name      string
	source    source
	separator rune
	rows      []row
}

type row struct {
	line  int
	cells []cell
}

type cell struct {
	// value is the cell's text, and bytes the same in the file's encoding.
	value, bytes string
	// from and to are offsets in the source. They include the cell's quotes.
	from, to int
}

func (t *table) mistake(r row, format string, args ...any) error {
	return games.Place{File: t.name, Line: r.line}.Mistakef(format, args...)
}

// at returns a cell's value without the blanks round it. A cell that is not there is empty.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column].value)
}

func (r row) values() (values []string) {
	for column := range r.cells {
		values = append(values, r.at(column))
	}
	return values
}

// find returns the first column with one of the names, whatever its case, or noColumn.
func (r row) find(names ...string) int {
	for column, value := range r.values() {
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(value, name) }) {
			return column
		}
	}
	return noColumn
}

// has says whether a cell holds one of the names.
func (r row) has(names ...string) bool {
	return r.find(names...) != noColumn
}

func (r row) isBlank() bool {
	return strings.Join(r.values(), "") == ""
}
