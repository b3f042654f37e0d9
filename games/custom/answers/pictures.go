package answers

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// A drawing is what the reference's runs show about its pictures.
type drawing struct {
	// draws is set if some run has a picture. All rows are then compared as they are.
	draws bool
	// hasTables is set if some run has several lines of several numbers. Their line breaks then count.
	hasTables bool
	// decorations are the rows that every run has, and that never touch one that varies. They are wording.
	decorations map[string]bool
	// ink holds the characters of all other rows.
	ink map[rune]bool
}

func learnDrawing(texts []*text) drawing {
	steady := decorationsOf(texts)
	isSteady := func(row stretch) bool { return steady[row.String()] }
	d := drawing{decorations: maps.Clone(steady), ink: map[rune]bool{}}
	for _, t := range texts {
		for _, block := range blocksOf(t) {
			if len(texts) == 1 && len(block) == 1 {
				continue // most likely a rule
			}
			varying := slices.DeleteFunc(slices.Clone(block), isSteady)
			if slices.ContainsFunc(varying, hasOnlySymbols) || isShaped(varying) {
				d.addPicture(block)
			}
			d.hasTables = d.hasTables || len(varying) > 1 && slices.ContainsFunc(varying, hasSeveralNumbers)
		}
	}
	return d
}

func (d *drawing) addPicture(block []stretch) {
	d.draws = true
	for _, row := range block {
		delete(d.decorations, row.String())
		for _, r := range row.String() {
			d.ink[r] = r != ' '
		}
	}
}

func (d drawing) isDecoration(row stretch) bool { return d.decorations[row.String()] }

// cut returns the pictures of a run of the reference, and takes them out of its other answers.
func (d drawing) cut(t *text) [][]stretch {
	if !d.draws {
		return nil
	}
	pictures := slices.DeleteFunc(blocksOf(t), func(block []stretch) bool {
		return !slices.ContainsFunc(block, func(row stretch) bool { return !d.isDecoration(row) })
	})
	for _, row := range slices.Concat(pictures...) {
		row.mark(verbatim)
	}
	return pictures
}

// blocksOf returns the rows of a text, with those together that no other line parts.
func blocksOf(t *text) [][]stretch {
	var blocks [][]stretch
	var block []stretch
	flush := func() {
		if len(block) > 1 || len(block) == 1 && !isMereValue(block[0]) {
			blocks = append(blocks, block)
		}
		block = nil
	}
	for _, l := range t.lines {
		row, isRow := rowIn(l)
		if !isRow || row.from > 0 || block != nil && block[0].turn != l.turn {
			flush()
		}
		if isRow {
			block = append(block, row)
		}
	}
	flush()
	return blocks
}

// isMereValue is true of a row that has a label, or is one number. On its own, that is no picture.
func isMereValue(row stretch) bool {
	isNumber := len(row.all()) == 1 && row.all()[0].kind == number
	return isNumber || row.from > 0 && !hasOnlySymbols(row)
}

// rowIn returns a line that has no real word, or the rest of one after the prompt that a pipe leaves at its start.
func rowIn(l *line) (row stretch, isRow bool) {
	row = l.whole()
	for i, t := range l.tokens {
		followsWord := i > 0 && i == row.from || i == 1 && l.tokens[0].kind == word
		closesLabel := t.isOneOf(askingMarks+"=") && followsWord
		endsPrompt := t.role == prompt && i+1 < len(l.tokens) && l.tokens[i+1].role != prompt
		if isRealWord(t) || closesLabel || endsPrompt {
			row.from = i + 1
		}
	}
	if row.from == row.to || l.tokens[row.from].role == prompt {
		return row, false
	}
	if row.from == 0 {
		return row, true
	}
	before := l.tokens[row.from-1]
	return row, l.turn == 0 && (before.role == prompt || before.isOneOf(askingMarks))
}

// isRealWord is false for letters that are drawn with, such as X, XXX or ABCBA.
func isRealWord(t token) bool {
	previous, _ := utf8.DecodeRuneInString(t.key)
	if t.kind != word || isUnspaced(previous) {
		return t.kind == word
	}
	for _, r := range t.key {
		if r > previous+1 || r < previous-1 {
			return true
		}
		previous = r
	}
	return len(t.key) == 2 && t.key[0] != t.key[1] && t.key != "ab" && t.key != "ba" // two neighbours are mostly chance
}

func hasOnlySymbols(row stretch) bool {
	return !slices.ContainsFunc(row.all(), func(t token) bool { return t.kind != symbol })
}

func hasSeveralNumbers(row stretch) bool {
	first := slices.IndexFunc(row.all(), token.isValue)
	return row.from == 0 && first >= 0 && slices.ContainsFunc(row.all()[first+1:], token.isValue)
}

// isShaped says whether the blanks in rows of digits or letters make a figure: a slope, or a hollow.
// A column of numbers that are aligned on either side is neither.
func isShaped(rows []stretch) bool {
	for i := 1; i < len(rows); i++ {
		a, b := rows[i-1], rows[i]
		if a.from > 0 {
			continue
		}
		x, y := a.tokens[0], b.tokens[0]
		slopes := x.start != y.start && (x.end != y.end || x.end-x.start > 1 && len(a.tokens)+len(b.tokens) == 2)
		isHollow := len(a.text) == len(b.text) && len(b.tokens) != len(a.tokens) && strings.Contains(b.String(), "  ")
		if slopes || isHollow {
			return true
		}
	}
	return false
}

// findPictures looks for the reference's rows in the program's output, in order and as they are.
func (c *comparison) findPictures() {
	if !c.key.drawing.draws {
		return
	}
	blocks := c.blocksThatMayBePictures()
	want, got := slices.Concat(c.expected.pictures...), slices.Concat(blocks...)
	switch {
	case c.sameRows(want, got):
	case isSameGrid(want, got):
		c.doubt("its columns have another width")
	default:
		shown := got
		if all := slices.Concat(blocksOf(c.actual)...); len(all) == len(want) {
			shown = all // what seemed a decoration is a row, in other characters
		}
		c.fail(linesOf(want), linesOf(shown), "the picture differs")
	}
	for _, row := range got {
		row.mark(verbatim)
	}
}

// blocksThatMayBePictures leaves out the program's own decorations, which are drawn with other characters.
func (c *comparison) blocksThatMayBePictures() [][]stretch {
	drawing := c.key.drawing
	isDecoration := func(row stretch) bool {
		isInked := strings.ContainsFunc(row.String(), func(r rune) bool { return drawing.ink[r] })
		return c.decorations[row.String()] && !isInked || drawing.isDecoration(row)
	}

	blocks := blocksOf(c.actual)
	for i := range blocks {
		blocks[i] = slices.DeleteFunc(blocks[i], isDecoration)
	}
	return blocks
}

func (c *comparison) sameRows(want, got []stretch) bool {
	if len(want) != len(got) {
		return false
	}
	for i := range want {
		a, b := want[i], got[i]
		x, y := a.text, b.text
		if a.from > 0 || b.from > 0 {
			x, y = a.String(), b.String() // the blanks after a prompt may be its own
		}
		if !c.expected.How.Same(x, y) || i > 0 && !sameGap(want[i-1], a, got[i-1], b) {
			return false
		}
	}
	return true
}

// sameGap says whether rows that touch in one picture do so in the other.
func sameGap(wantAbove, want, gotAbove, got stretch) bool {
	touches := want.turn == wantAbove.turn && want.number == wantAbove.number+1
	return !touches || got.number == gotAbove.number+1
}

func linesOf(stretches []stretch) []*line {
	var lines []*line
	for _, s := range stretches {
		lines = append(lines, s.line)
	}
	return lines
}
