// Package screen says what a terminal would show of a program's output.
//
// Programs colour their text, move the cursor and clear the screen. [Lines] carries all that out,
// so that whoever reads a grid or a sentence gets plain lines. It knows nothing of what the lines mean.
package screen

import (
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
	d.draw(output)
	return d.text()
}

func needsDisplay(r rune) bool {
	isControl := r < ' ' && r != '\n'
	return isControl || r >= 0x7f
}

// A display is a terminal that keeps what was cleared off it.
type display struct {
	// isLiteral is set for the display of [NewReader].
	isLiteral bool

	lines [][]rune
	// top is the first of the lines since the last clearing.
	top                   int
	row, column           int
	savedRow, savedColumn int
}

func (d *display) draw(output string) {
	for output != "" {
		output = d.drawFirst(output)
	}
}

// drawFirst carries out one character or one escape sequence.
func (d *display) drawFirst(output string) (rest string) {
	r, rest := d.cutRune(output)
	if r == '\x1b' {
		return d.escape(rest)
	}
	d.show(r)
	return rest
}

func (d *display) cutRune(text string) (first rune, rest string) {
	first, width := utf8.DecodeRuneInString(text)
	switch {
	case first != utf8.RuneError || width > 1:
	case d.isLiteral:
		first = firstRawByte + rune(text[0])
	default:
		first = charmap.CodePage437.DecodeByte(text[0])
	}
	return first, text[width:]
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
		if d.isLiteral {
			d.cursorLine() // a blank line counts even if the screen is cleared next
		}
		d.row++
		d.column = 0
	case '\r':
		d.column = 0
	case '\b':
		d.column = max(d.column-1, 0)
	case '\f':
		d.clear()
	case '\t':
		if !d.isLiteral {
			r = ' '
		}
		d.put(r)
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
	if d.isLiteral {
		d.top = max(d.top, len(d.lines))
	}
	if len(d.lines) > d.top {
		d.top = len(d.lines) + 1
	}
	d.row, d.column = d.top, 0
}
