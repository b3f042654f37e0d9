package reports

import (
	"slices"
	"strings"

	"playmark/games"
)

const (
	// maxDifferingRows bounds the length of a diff.
	maxDifferingRows = 30
	// maxLineChars bounds what one line adds to a report.
	maxLineChars = 400
)

// DiffOf draws a difference: the first lines that differ, with some context, and with everything made visible.
// It returns nil for nil.
func DiffOf(d *games.Difference) *Diff {
	if d == nil {
		return nil
	}

	diff := &Diff{Cut: d.Cut}
	differingRows := 0
	lastShown := 0
	for i, pair := range d.Pairs {
		if differingRows == maxDifferingRows {
			diff.More = countDiffering(d.Pairs[i:])
			break
		}
		if !nearDifference(d.Pairs, i) {
			continue
		}

		row := newDiffRow(d, pair)
		row.AfterGap = len(diff.Rows) > 0 && i > lastShown+1
		diff.Rows = append(diff.Rows, row)
		lastShown = i
		if pair.Differs {
			differingRows++
		}
	}
	return diff
}

func countDiffering(pairs []games.LinePair) int {
	count := 0
	for _, pair := range pairs {
		if pair.Differs {
			count++
		}
	}
	return count
}

func nearDifference(pairs []games.LinePair, i int) bool {
	from := max(i-games.ContextLines, 0)
	to := min(i+games.ContextLines+1, len(pairs))
	return countDiffering(pairs[from:to]) > 0
}

func newDiffRow(d *games.Difference, pair games.LinePair) DiffRow {
	expected, actual := d.Parts(pair)
	return DiffRow{
		Differs:  pair.Differs,
		Expected: newDiffLine(pair.Expected, expected, pair.EndDiffers()),
		Actual:   newDiffLine(pair.Actual, actual, pair.EndDiffers()),
	}
}

// The signs for white space, which could not be seen otherwise.
const (
	blankSign     = "␣"
	tabSign       = "→"
	newlineSign   = "⏎"
	noNewlineSign = "∅"
)

func newDiffLine(line *games.TextLine, parts []games.LinePart, endDiffers bool) *DiffLine {
	if line == nil {
		return nil
	}

	chars := visibleChars(line.Text, parts)
	switch {
	case !line.Ended:
		chars = append(chars, Piece{Text: noNewlineSign, Differs: endDiffers})
	case endDiffers:
		chars = append(chars, Piece{Text: newlineSign, Differs: true})
	}

	// Of a very long line, keep the stretch that has the first difference a quarter of the way in.
	from := firstDifference(chars) - maxLineChars/4
	from = max(min(from, len(chars)-maxLineChars), 0)
	to := min(from+maxLineChars, len(chars))
	return &DiffLine{Number: line.Number, Pieces: joinPieces(chars[from:to]), Before: from, After: len(chars) - to}
}

// visibleChars returns a piece for each character of a line.
func visibleChars(text string, parts []games.LinePart) []Piece {
	var chars []Piece
	for i, part := range parts {
		// Between two marked words a blank is plain to see, and a sign would only clutter.
		showBlanks := part.Differs && !betweenMarkedWords(parts, i)
		for char := range strings.SplitSeq(part.Text, "") {
			piece := Piece{Text: visible(char), Differs: part.Differs}
			if char == " " && showBlanks {
				piece.Text = blankSign
			}
			chars = append(chars, piece)
		}
	}

	trailingBlanks := len(text) - len(strings.TrimRight(text, " "))
	for i := len(chars) - trailingBlanks; i < len(chars); i++ {
		chars[i].Text = blankSign
	}
	return chars
}

func betweenMarkedWords(parts []games.LinePart, i int) bool {
	if i == 0 || i == len(parts)-1 {
		return false
	}
	return isMarkedWord(parts[i-1]) && isMarkedWord(parts[i+1])
}

func isMarkedWord(part games.LinePart) bool {
	return part.Differs && strings.TrimSpace(part.Text) != ""
}

// firstDifference returns the index of the first piece that differs, or -1.
func firstDifference(pieces []Piece) int {
	return slices.IndexFunc(pieces, func(p Piece) bool { return p.Differs })
}

// joinPieces joins the neighbours that both differ, or both do not.
func joinPieces(chars []Piece) []Piece {
	pieces := []Piece{}
	for _, char := range chars {
		last := len(pieces) - 1
		if last >= 0 && pieces[last].Differs == char.Differs {
			pieces[last].Text += char.Text
		} else {
			pieces = append(pieces, char)
		}
	}
	return pieces
}
