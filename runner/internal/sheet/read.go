package sheet

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
)

var separators = []rune{',', ';', '\t', '|'}

// readTable takes the separator with which the first few rows have the most columns.
func readTable(name string, data []byte, unmarked textfile.Encoding) (*table, error) {
	source, err := newSource(data, unmarked)
	if err != nil {
		return nil, games.Place{File: name}.Mistakef("%v; save it as CSV", err)
	}

	var best *table
	var failure error
	for _, separator := range separators {
		t := &table{name: name, source: source, separator: separator}
		err := t.parse()
		if t.width() > best.width() {
			best = t
			failure = err
		} else if best == nil {
			failure = cmp.Or(failure, err)
		}
	}
	if best == nil && failure == nil {
		failure = games.Place{File: name}.Mistakef("the file is empty")
	}
	return best, failure
}

// width counts the columns of the widest row that could be the header.
func (t *table) width() int {
	if t == nil {
		return 0
	}
	width := 0
	for i, r := range t.rows[:min(len(t.rows), 5)] {
		if t.couldBeHeader(i) {
			width = max(width, len(r.cells))
		}
	}
	return width
}

// couldBeHeader allows for title rows. Below those, a header is as wide as the next row: commas inside the cells of a
// file with semicolons vary from row to row, and separators do not.
func (t *table) couldBeHeader(i int) bool {
	isLast := i == len(t.rows)-1
	if i == 0 || isLast {
		return i <= 1
	}
	return len(t.rows[i].cells) == len(t.rows[i+1].cells)
}

// parse reads the text into rows, up to the first mistake.
func (t *table) parse() error {
	text := t.source.text
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n") // as Excel for the Mac saved it
	}
	reader := newRowReader(text, t.separator)
	for {
		r, err := reader.next()
		if err == io.EOF {
			return nil
		}
		if parsing, ok := errors.AsType[*csv.ParseError](err); ok {
			return t.mistake(row{line: parsing.Line}, "%v", parsing.Err)
		}

		for i, c := range r.cells {
			r.cells[i].value = t.source.decode(c.bytes)
		}
		if err := t.checkQuotes(r); err != nil {
			t.rows = append(t.rows, r) // it still shows the separator
			return err
		}

		isExcelsHint := strings.HasPrefix(text[r.cells[0].from:], "sep=")
		if !r.isBlank() && !isExcelsHint {
			t.rows = append(t.rows, r)
		}
	}
}

// A rowReader adds to a CSV reader the place of each cell in the text.
type rowReader struct {
	csv        *csv.Reader
	text       string
	lineStarts []int
}

func newRowReader(text string, separator rune) rowReader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true // checkQuotes refuses what that could misread
	reader.TrimLeadingSpace = separator != '\t'

	lineStarts := []int{0}
	for line := range strings.Lines(text) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	return rowReader{csv: reader, text: text, lineStarts: lineStarts}
}

func (r rowReader) next() (row, error) {
	values, err := r.csv.Read()
	if err != nil {
		return row{}, err
	}

	// The reader says only where a cell starts. Going backwards, each ends at the separator before the next.
	cells := make([]cell, len(values))
	end := len(strings.TrimRight(r.text[:r.csv.InputOffset()], "\r\n"))
	for i := len(values) - 1; i >= 0; i-- {
		line, column := r.csv.FieldPos(i)
		from := min(r.lineStarts[line-1]+column-1, end)
		cells[i] = cell{bytes: values[i], from: from, to: end}
		end = max(strings.LastIndex(r.text[:from], string(r.csv.Comma)), 0)
	}
	line, _ := r.csv.FieldPos(0)
	return row{line: line, cells: cells}, nil
}
