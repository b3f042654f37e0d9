package reports

import (
	"slices"
	"strings"
	"unicode/utf8"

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

	var end []Piece
	switch {
	case !line.Ended:
		end = []Piece{{Text: noNewlineSign, Differs: endDiffers}}
	case endDiffers:
		end = []Piece{{Text: newlineSign, Differs: true}}
	}
	textChars := countChars(parts)
	allChars := textChars + len(end)

	// Of a very long line, keep the stretch that has the first difference a quarter of the way in.
	from := firstDifferingChar(parts, endDiffers) - maxLineChars/4
	from = max(min(from, allChars-maxLineChars), 0)
	to := min(from+maxLineChars, allChars)

	chars := visibleChars(line.Text, parts, from, to)
	if to > textChars {
		chars = append(chars, end...)
	}
	return &DiffLine{Number: line.Number, Pieces: joinPieces(chars), Before: from, After: allChars - to}
}

func countChars(parts []games.LinePart) int {
	count := 0
	for _, part := range parts {
		count += utf8.RuneCountInString(part.Text)
	}
	return count
}

// firstDifferingChar is 0 for a line that does not differ.
func firstDifferingChar(parts []games.LinePart, endDiffers bool) int {
	first := slices.IndexFunc(parts, func(part games.LinePart) bool { return part.Differs })
	switch {
	case first >= 0:
		return countChars(parts[:first])
	case endDiffers:
		return countChars(parts)
	default:
		return 0
	}
}

// visibleChars returns a piece for each character in a stretch of a line.
func visibleChars(text string, parts []games.LinePart, from, to int) []Piece {
	trailingBlanks := len(text) - len(strings.TrimRight(text, " "))
	firstTrailingBlank := countChars(parts) - trailingBlanks

	var chars []Piece
	position := -1
	for i, part := range parts {
		// Between two marked words a blank is plain to see, and a sign would only clutter.
		showBlanks := part.Differs && !betweenMarkedWords(parts, i)
		for char := range strings.SplitSeq(part.Text, "") {
			position++
			switch {
			case position < from:
			case position >= to:
				return chars
			case char == " " && (showBlanks || position >= firstTrailingBlank):
				chars = append(chars, Piece{Text: blankSign, Differs: part.Differs})
			default:
				chars = append(chars, Piece{Text: visible(char), Differs: part.Differs})
			}
		}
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
