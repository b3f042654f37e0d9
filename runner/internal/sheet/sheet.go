// Package sheet reads the CSV files that teachers keep in spreadsheets: overrides and gradebooks.
package sheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
)

// A table is a CSV file that remembers where each cell lies, so that one can be changed and no other byte.
type table struct {
	name      string
	text      string
	encoding  textfile.Encoding
	separator rune
	rows      []row
}

type row struct {
	line  int
	cells []cell
}

type cell struct {
	value    string
	from, to int
}

func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return strings.TrimSpace(r.cells[column].value)
}

// find returns the first column with one of the names, whatever its case, or -1.
func (r row) find(names ...string) int {
	return slices.IndexFunc(r.cells, func(c cell) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(strings.TrimSpace(c.value), name) })
	})
}

func (r row) values() (values []string) {
	for i := range r.cells {
		values = append(values, r.at(i))
	}
	return values
}

func (r row) isBlank() bool { return strings.Join(r.values(), "") == "" }

// readTable takes the separator with which the first few rows have the most columns.
func readTable(name string, data []byte) (*table, error) {
	text, encoding, err := textfile.Decode(data)
	if err != nil {
		return nil, games.Place{File: name}.Mistakef("%v; save it as CSV", err)
	}
	t := &table{name: name, text: string(text), encoding: encoding}
	best := 0
	var failure error
	for _, separator := range []rune{',', ';', '\t', '|'} {
		rows, err := t.parse(separator)
		widest := 0
		for i, r := range rows {
			// Commas inside the cells of a file with semicolons vary from row to row; separators do not.
			if i < 5 && (i+1 == len(rows) && i < 2 || i+1 < len(rows) && len(rows[i+1].cells) == len(r.cells)) || i == 0 {
				widest = max(widest, len(r.cells))
			}
		}
		if widest > best {
			best, t.separator, t.rows, failure = widest, separator, rows, err
		} else if best == 0 {
			failure = cmp.Or(failure, err)
		}
	}
	if failure == nil && len(t.rows) == 0 {
		failure = games.Place{File: name}.Mistakef("the file is empty")
	}
	return t, failure
}

func (t *table) parse(separator rune) (rows []row, err error) {
	text := t.text
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	starts := []int{0}
	for line := range strings.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, true, separator != '\t'
	for {
		values, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		} else if parsing, ok := errors.AsType[*csv.ParseError](err); ok {
			return rows, games.Place{File: t.name, Line: parsing.Line}.Mistakef("%v", parsing.Err)
		}
		r := row{cells: make([]cell, len(values))}
		end := len(strings.TrimRight(text[:reader.InputOffset()], "\r\n"))
		for i := len(values) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			from := min(starts[line-1]+column-1, end)
			r.line, r.cells[i] = line, cell{values[i], from, end}
			end = max(strings.LastIndex(text[:from], string(separator)), 0)
		}
		// Lazy quotes forgive a quote inside a comment, but would let an unclosed one swallow the rows below.
		if last := r.cells[len(r.cells)-1]; strings.HasPrefix(text[last.from:], `"`) && strings.Count(text[last.from:last.to], `"`)%2 == 1 {
			return append(rows, r), games.Place{File: t.name, Line: r.line}.Mistakef("a quote is not closed")
		}
		if !r.isBlank() && !strings.HasPrefix(text[r.cells[0].from:], "sep=") {
			rows = append(rows, r)
		}
	}
}

// parseMarks accepts a decimal comma, and the minus that word processors type.
func parseMarks(text string) (games.Marks, error) {
	return games.ParseMarks(strings.NewReplacer(",", ".", "−", "-", "–", "-").Replace(strings.TrimSpace(text)))
}
