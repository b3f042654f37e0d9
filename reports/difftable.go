package reports

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// diffTable draws a diff side by side, with ^ under what differs.
func (t Terminal) diffTable(d *Diff, leftTitle, rightTitle string) string {
	sides := table{header: []string{"#", leftTitle, "#", rightTitle}}
	digits := d.numberWidth()
	textWidth := (t.width() - frameWidth(len(sides.header)) - 2*digits) / 2

	for _, row := range d.Rows {
		if row.AfterGap {
			sides.add("⋮", "", "⋮", "")
		}
		// Both sides start at the same character, so that they can be read against each other.
		focus := min(row.Expected.focus(), row.Actual.focus())
		sides.add(
			fmt.Sprintf("%*s", digits, row.Expected.label()),
			t.diffCell(row.Expected, focus, textWidth, red),
			fmt.Sprintf("%*s", digits, row.Actual.label()),
			t.diffCell(row.Actual, focus, textWidth, green),
		)
	}

	drawn := sides.draw()
	footnotes := t.paragraph(d.footnotes(drawn), "")
	if d.Typed == nil {
		return drawn + footnotes
	}
	return t.paragraph(d.typedNote(), "") + drawn + footnotes
}

var legend = []struct{ sign, note string }{
	{blankSign, blankSign + " is a blank"},
	{tabSign, tabSign + " is a tab"},
	{newlineSign, newlineSign + " is a newline"},
	{noNewlineSign, noNewlineSign + " is no newline"},
	{"«", "«n» stands for n characters"},
}

// footnotes says what the diff leaves out, and explains the signs that were drawn.
func (d *Diff) footnotes(drawn string) string {
	var notes []string
	more := d.moreNote()
	if more != "" {
		notes = append(notes, more)
	}
	for _, entry := range legend {
		if strings.Contains(drawn, entry.sign) {
			notes = append(notes, entry.note)
		}
	}
	return strings.Join(notes, "; ")
}

func (d *Diff) numberWidth() int {
	width := 1
	for _, row := range d.Rows {
		width = max(width, len(row.Expected.label()), len(row.Actual.label()))
	}
	return width
}

func (l *DiffLine) label() string {
	if l == nil {
		return "-"
	}
	return strconv.Itoa(l.Number)
}

// chars returns a piece for each character.
func (l *DiffLine) chars() []Piece {
	var chars []Piece
	for _, piece := range l.Pieces {
		for _, r := range piece.Text {
			chars = append(chars, Piece{Text: string(r), Differs: piece.Differs})
		}
	}
	return chars
}

const noFocus = math.MaxInt

// focus returns how many characters of the whole line come before its first difference, or noFocus.
func (l *DiffLine) focus() int {
	if l == nil || firstDifference(l.Pieces) < 0 {
		return noFocus
	}
	return l.Before + firstDifference(l.chars())
}

// diffCell draws what fits of a line and, if any of that differs, a second line that points at it.
func (t Terminal) diffCell(l *DiffLine, focus, width int, c color) string {
	if l == nil {
		return ""
	}

	var text, pointers strings.Builder
	for _, piece := range joinPieces(l.clip(focus, width)) {
		columns := narrow.StringWidth(piece.Text)
		if piece.Differs {
			text.WriteString(t.paint(c, piece.Text))
			pointers.WriteString(strings.Repeat("^", max(columns, 1))) // an accent has no width of its own
		} else {
			text.WriteString(piece.Text)
			pointers.WriteString(strings.Repeat(" ", columns))
		}
	}

	secondLine := strings.TrimRight(pointers.String(), " ")
	if secondLine == "" {
		return text.String()
	}
	return text.String() + "\n" + secondLine
}

// clip keeps the characters round the focus that fit in the width, and counts the rest.
func (l *DiffLine) clip(focus, width int) []Piece {
	chars := l.chars()
	from := l.clipStart(chars, focus, width)
	head := omission(l.Before + from)

	tailAfter := func(to int) Piece { return omission(l.After + len(chars) - to) }
	to := min(len(chars), from+width)
	for to > from+1 && widthOf(chars[from:to]...)+widthOf(head, tailAfter(to)) > width {
		to--
	}
	return slices.Concat([]Piece{head}, chars[from:to], []Piece{tailAfter(to)})
}

// clipStart returns the first character to show. If some must go, the focus is two thirds of the way along.
func (l *DiffLine) clipStart(chars []Piece, focus, width int) int {
	allFits := widthOf(chars...)+widthOf(omission(l.Before), omission(l.After)) <= width
	if allFits || focus == noFocus {
		return 0
	}

	widestOmissions := widthOf(omission(l.Before+len(chars)), omission(l.After+len(chars)))
	lead := (width - widestOmissions) * 2 / 3

	focus = min(max(focus-l.Before, 0), len(chars))
	from := focus
	for from > 0 && widthOf(chars[from-1:focus]...) <= lead {
		from--
	}
	return from
}

// omission counts characters that are left out, in «», which nobody would type.
func omission(count int) Piece {
	if count == 0 {
		return Piece{}
	}
	return Piece{Text: "«" + strconv.Itoa(count) + "»"}
}

func widthOf(pieces ...Piece) int {
	width := 0
	for _, piece := range pieces {
		width += narrow.StringWidth(piece.Text)
	}
	return width
}
