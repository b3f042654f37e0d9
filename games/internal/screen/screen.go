// Package screen says what a terminal would show of a program's output.
//
// Programs colour their text, move the cursor and clear the screen. [Lines] carries all that out,
// so that whoever reads a grid or a sentence gets plain lines. It knows nothing of what the lines mean.
package screen

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The cursor stays within these, so that a few bytes cannot make a huge screen.
const (
	maxRow    = 200
	maxColumn = 400
)

// Lines returns what output draws. Each clearing of the screen starts afresh below what was there.
// Bytes that are not UTF-8 are read as code page 437, NUL takes a place, and a tab is one blank.
func Lines(output string) []string {
	if !strings.ContainsFunc(output, needsDisplay) {
		return strings.Split(output, "\n")
	}

	var d display
	for output != "" {
		r, rest := cutRune(output)
		if r == '\x1b' {
			rest = d.escape(rest)
		} else {
			d.show(r)
		}
		output = rest
	}
	return d.text()
}

func needsDisplay(r rune) bool {
	isControl := r < ' ' && r != '\n'
	return isControl || r >= 0x7f
}

func cutRune(text string) (first rune, rest string) {
	first, width := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError && width == 1 {
		first = charmap.CodePage437.DecodeByte(text[0])
	}
	return first, text[width:]
}

// A display is a terminal that keeps what was cleared off it.
type display struct {
	lines [][]rune
	// top is the first of the lines since the last clearing.
	top         int
	row, column int
}

func (d *display) text() []string {
	d.cursorLine() // the cursor's line counts even if nothing is on it
	lines := make([]string, len(d.lines))
	for i, line := range d.lines {
		lines[i] = string(line)
	}
	return lines
}

func (d *display) cursorLine() *[]rune {
	for len(d.lines) <= d.row {
		d.lines = append(d.lines, nil)
	}
	return &d.lines[d.row]
}

func (d *display) show(r rune) {
	switch r {
	case '\n':
		d.row++
		d.column = 0
	case '\r':
		d.column = 0
	case '\b':
		d.column = max(d.column-1, 0)
	case '\f':
		d.clear()
	case '\t':
		d.put(' ')
	case '\a': // the bell shows nothing
	default:
		d.put(r)
	}
}

func (d *display) put(r rune) {
	line := d.cursorLine()
	for len(*line) <= d.column {
		*line = append(*line, ' ')
	}
	(*line)[d.column] = r
	d.column++
}

func (d *display) clear() {
	if len(d.lines) > d.top {
		d.top = len(d.lines) + 1
	}
	d.row, d.column = d.top, 0
}

// escape carries out the sequence that follows an ESC, and returns the rest.
func (d *display) escape(text string) string {
	if text == "" {
		return ""
	}
	kind, rest := text[0], text[1:]
	if kind == 'c' {
		d.clear()
	}
	if kind != '[' {
		return rest
	}

	end := strings.IndexFunc(rest, isCommand)
	if end < 0 {
		return rest
	}
	first, second, _ := strings.Cut(rest[:end], ";")
	n, _ := strconv.Atoi(first) // a parameter that is left out is 0
	m, _ := strconv.Atoi(second)
	d.control(rest[end], n, m)
	return rest[end+1:]
}

func isCommand(r rune) bool { return r >= '@' && r <= '~' }

// control carries out ESC [ n ; m command. Colours and unknown commands change nothing.
func (d *display) control(command byte, n, m int) {
	steps := min(max(n, 1), maxRow)
	switch command {
	case 'H', 'f':
		d.row = d.top + steps - 1
		d.column = min(max(m, 1), maxColumn) - 1
	case 'A', 'F':
		d.row = max(d.row-steps, d.top)
	case 'B':
		d.row = min(d.row+steps, max(d.row, d.top+maxRow))
	case 'C':
		d.column = min(d.column+steps, max(d.column, maxColumn))
	case 'D':
		d.column = max(d.column-steps, 0)
	case 'J':
		atHome := d.row == d.top && d.column == 0
		if n > 0 || atHome {
			d.clear()
		}
	case 'K':
		d.eraseLine(n)
	}
}

func (d *display) eraseLine(mode int) {
	const fromCursor, whole = 0, 2
	line := d.cursorLine()
	switch mode {
	case fromCursor:
		*line = (*line)[:min(len(*line), d.column)]
	case whole:
		*line = nil
	}
}
