package reports

import (
	"fmt"
	"strconv"
	"strings"

	"playmark/games"
)

// diffTable draws a diff side by side, with ^ under what differs.
func (t Terminal) diffTable(d *Diff, left, right string) string {
	digits := 1
	for _, row := range d.Rows {
		digits = max(digits, len(row.Expected.label()), len(row.Actual.label()))
	}
	width := (t.width() - tableFrame(4) - 2*digits) / 2
	var rows [][]string
	for _, row := range d.Rows {
		if row.AfterGap {
			rows = append(rows, []string{"⋮", "", "⋮", ""})
		}
		// Both sides start at the same character, so that they can be read against each other.
		focus := min(row.Expected.focus(), row.Actual.focus())
		rows = append(rows, []string{
			fmt.Sprintf("%*s", digits, row.Expected.label()), t.diffCell(row.Expected, focus, width, red),
			fmt.Sprintf("%*s", digits, row.Actual.label()), t.diffCell(row.Actual, focus, width, green),
		})
	}
	table := drawTable([]string{"#", left, "#", right}, rows)
	var notes []string
	if d.More > 0 || d.Cut {
		notes = append(notes, d.moreNote())
	}
	for _, sign := range [][2]string{
		{blankSign, "a blank"}, {"→", "a tab"}, {newlineSign, "a newline"}, {noNewlineSign, "no newline"}, {"«", "n» stands for n characters"},
	} {
		if strings.Contains(table, sign[0]) {
			notes = append(notes, strings.Replace(sign[0]+" is "+sign[1], "« is ", "«", 1))
		}
	}
	if d.Typed != nil {
		table = t.paragraph(d.typedNote(), "") + table
	}
	return table + t.paragraph(strings.Join(notes, "; "), "")
}

func (t Terminal) paragraph(text, margin string) string {
	return indent(wrap(text, t.width()-len(margin)), margin)
}

func (d *Diff) moreNote() string {
	if d.Cut {
		return "the text goes on, and may differ further"
	}
	return "and " + games.Count(d.More, "more differing line")
}

func (d *Diff) typedNote() string {
	note := "typed: "
	if d.TypedBefore > 0 {
		note += "(" + games.Count(d.TypedBefore, "earlier line") + ") "
	}
	return note + `"` + strings.Join(d.Typed, `", "`) + `"`
}

func (l *DiffLine) label() string {
	if l == nil {
		return "-"
	}
	return strconv.Itoa(l.Number)
}

func (l *DiffLine) chars() []Piece {
	var chars []Piece
	for _, piece := range l.Pieces {
		for _, r := range piece.Text {
			chars = append(chars, Piece{string(r), piece.Differs})
		}
	}
	return chars
}

const noFocus = 1 << 30

func (l *DiffLine) focus() int {
	if l == nil || firstDifference(l.Pieces) < 0 {
		return noFocus
	}
	return l.Before + firstDifference(l.chars())
}

func (t Terminal) diffCell(l *DiffLine, focus, width int, c color) string {
	if l == nil {
		return ""
	}
	var text, marks strings.Builder
	for _, piece := range joinPieces(l.clip(focus, width)) {
		mark, columns := " ", narrow.StringWidth(piece.Text)
		if piece.Differs {
			mark, columns, piece.Text = "^", max(columns, 1), t.paint(c, piece.Text)
		}
		text.WriteString(piece.Text)
		marks.WriteString(strings.Repeat(mark, columns))
	}
	if pointer := strings.TrimRight(marks.String(), " "); pointer != "" {
		return text.String() + "\n" + pointer
	}
	return text.String()
}

// clip keeps the characters round focus that fit. It counts the rest in «», which nobody would type.
func (l *DiffLine) clip(focus, width int) []Piece {
	chars := l.chars()
	omitted := func(n int) Piece {
		if n == 0 {
			return Piece{}
		}
		return Piece{Text: "«" + strconv.Itoa(n) + "»"}
	}
	columns := func(pieces ...Piece) (n int) {
		for _, p := range pieces {
			n += narrow.StringWidth(p.Text)
		}
		return n
	}
	from := 0
	if focus != noFocus && columns(chars...) > width-columns(omitted(l.Before), omitted(l.After)) {
		focus = min(max(focus-l.Before, 0), len(chars))
		reserve := columns(omitted(l.Before+len(chars)), omitted(l.After+len(chars)))
		for from = focus; from > 0 && columns(chars[from-1:focus]...) <= (width-reserve)*2/3; {
			from--
		}
	}
	head := omitted(l.Before + from)
	to := min(len(chars), from+width)
	for to > from+1 && columns(chars[from:to]...)+columns(head, omitted(l.After+len(chars)-to)) > width {
		to--
	}
	return append(append([]Piece{head}, chars[from:to]...), omitted(l.After+len(chars)-to))
}
