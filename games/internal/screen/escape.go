package screen

import (
	"strconv"
	"strings"
)

// escape carries out the sequence that follows an ESC, and returns the rest.
func (d *display) escape(text string) string {
	if text == "" {
		return ""
	}
	kind, rest := text[0], text[1:]
	switch kind {
	case '[':
		return d.controlSequence(rest)
	case ']':
		return afterTitle(rest)
	case '(', ')': // the next byte chooses a character set
		return rest[min(len(rest), 1):]
	case 'c':
		d.clear()
	case '7':
		d.control('s', 0, 0)
	case '8':
		d.control('u', 0, 0)
	}
	return rest
}

// afterTitle skips the text for a window's title, which ends with a bell or with ESC \.
func afterTitle(text string) string {
	end := strings.IndexAny(text, "\a\x1b\n")
	return text[max(end, 0):]
}

func (d *display) controlSequence(rest string) string {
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
	case 'G':
		d.column = min(max(n, 1), maxColumn) - 1
	case 'E':
		d.control('B', n, 0)
		d.column = 0
	case 'F':
		d.control('A', n, 0)
		d.column = 0
	case 's':
		d.savedRow, d.savedColumn = d.row, d.column
	case 'u':
		d.row, d.column = max(d.savedRow, d.top), d.savedColumn
	case 'A':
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
			return
		}
		d.eraseLine(fromCursor)
		d.lines = d.lines[:d.row+1]
	case 'K':
		d.eraseLine(n)
	}
}

// These are the parts of a line that can be erased.
const fromCursor, whole = 0, 2

func (d *display) eraseLine(mode int) {
	line := d.cursorLine()
	switch mode {
	case fromCursor:
		*line = (*line)[:min(len(*line), d.column)]
	case whole:
		*line = nil
	}
}
