package sheet

import "strings"

// written returns a cell as it stands in the file.
func (t *table) written(c cell) string {
	return t.source.text[c.from:c.to]
}

func (t *table) isQuoted(c cell) bool {
	return strings.HasPrefix(t.written(c), `"`)
}

// checkQuotes refuses a cell that starts with a quote and has no clear end, since it would swallow what follows it.
func (t *table) checkQuotes(r row) error {
	line := r.line
	for _, c := range r.cells {
		if t.isQuoted(c) && !t.endsClearly(t.written(c)) {
			return t.mistake(row{line: line}, `a quote is not closed at the end of its cell; `+
				`put quotes round the whole cell, and double those inside it, as in """i"" is a poor name"`)
		}
		line += strings.Count(t.written(c), "\n")
	}
	return nil
}

// endsClearly also forgives a typed "say "hi" first", as long as no quote in it could be another cell's.
func (t *table) endsClearly(quoted string) bool {
	inner, isClosed := strings.CutSuffix(quoted[1:], `"`)
	if !isClosed {
		return false
	}
	single := strings.ReplaceAll(inner, `""`, "")
	if !strings.Contains(single, `"`) {
		return true
	}

	separator := string(t.separator)
	tight := strings.ReplaceAll(single, " ", "")
	mayStartCell := strings.Contains(tight, separator+`"`) || strings.Contains(tight, `"`+separator)
	return strings.Count(inner, `"`)%2 == 0 && !mayStartCell && !strings.ContainsAny(inner, "\r\n")
}

// swallowedRow looks inside the row's cells for a line that is a row of its own, and returns its number, or 0.
// That is what two stray quotes, lines apart, make of the rows between them.
func (t *table) swallowedRow(r row, isRow func(row) bool) int {
	line := r.line
	for _, c := range r.cells {
		for _, text := range strings.Split(c.value, "\n")[1:] {
			line++
			var inner row
			for value := range strings.SplitSeq(text, string(t.separator)) {
				inner.cells = append(inner.cells, cell{value: value})
			}
			if isRow(inner) {
				return line
			}
		}
	}
	return 0
}

// checkSwallowed is the error for such a line.
func (t *table) checkSwallowed(r row, isRow func(row) bool) error {
	line := t.swallowedRow(r, isRow)
	if line == 0 {
		return nil
	}
	return t.mistake(r, "a quote opens here and takes in line %d, which looks like a row of its own; "+
		"close the quote, or reword that line", line)
}

// overflows says whether a row has text to the right of the header's last column.
func (r row) overflows(header row) bool {
	return len(r.cells) > len(header.cells) && !(row{cells: r.cells[len(header.cells):]}).isBlank()
}

func (t *table) tooManyCells(r row) error {
	return t.mistake(r, "the row has more cells than the header; put quotes round a value that holds %q", t.separator)
}
