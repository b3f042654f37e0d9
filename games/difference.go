package games

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"playmark/games/internal/align"
)

// ContextLines is how many lines a [Difference] keeps from before the first that differs.
const ContextLines = 3

// maxWindowLines bounds how much of each text a [Difference] holds.
const maxWindowLines = 5000

// A Difference holds the lines of two texts side by side, from just before the first that differs.
type Difference struct {
	Pairs []LinePair
	// Cut is set if the texts go on after the last pair.
	Cut bool

	how Comparison
}

// A LinePair is a line of each text. A side is nil if the other has no partner.
type LinePair struct {
	Expected, Actual *TextLine
	Differs          bool
}

// EndDiffers says whether the line end is among what differs.
func (p LinePair) EndDiffers() bool {
	return p.Expected == nil || p.Actual == nil || p.Expected.Ended != p.Actual.Ended
}

// A LinePart is a character or, in looser comparisons, a word or the white space between two.
type LinePart struct {
	Text    string
	Differs bool
}

// Parts splits the lines of a pair, and marks the parts that differ.
// That is work, so it is done only for the few pairs that are shown.
func (d *Difference) Parts(pair LinePair) (expected, actual []LinePart) {
	head := longCommonHead(pair)
	expected = d.how.splitLine(pair.Expected, head)
	actual = d.how.splitLine(pair.Actual, head)
	if pair.Differs {
		d.how.markParts(d.how.partsThatCount(expected), d.how.partsThatCount(actual))
	}
	return expected, actual
}

// A textWindow is a stretch of the lines of a text that count.
type textWindow struct {
	lines []TextLine
	// cut is set if the window is full.
	cut bool
}

// readWindow reads the lines from just before the one with the given number.
func (c Comparison) readWindow(content Content, number int) (textWindow, error) {
	reader, err := c.openLines(content)
	if err != nil {
		return textWindow{}, err
	}
	defer reader.close()

	var lines []TextLine
	for len(lines) < maxWindowLines {
		line, ok := reader.next()
		if !ok {
			return textWindow{lines: c.withoutFinalBlankLines(lines)}, reader.err
		}

		afterText := len(lines) > 0
		if c.Level.skipsBlankLine(afterText) && c.isBlank(line) {
			continue
		}
		lines = append(lines, line)
		if line.Number < number && len(lines) > ContextLines {
			lines = lines[1:]
		}
	}
	return textWindow{lines: lines, cut: true}, reader.err
}

func (c Comparison) isBlank(line TextLine) bool {
	return c.Normal(line.Text) == ""
}

func (c Comparison) withoutFinalBlankLines(lines []TextLine) []TextLine {
	if !c.Level.ignores(outerBlankLines) {
		return lines
	}
	for len(lines) > 0 && c.isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// endsInNewline is also true of an empty window, which lacks none.
func (w textWindow) endsInNewline() bool {
	return len(w.lines) == 0 || w.lines[len(w.lines)-1].Ended
}

func (w *textWindow) addFinalNewline() {
	if !w.endsInNewline() {
		w.lines[len(w.lines)-1].Ended = true
	}
}

func (w textWindow) lineAt(i int) *TextLine {
	if i == align.None {
		return nil
	}
	return &w.lines[i]
}

func (c Comparison) normalLines(w textWindow) []TextLine {
	normal := make([]TextLine, len(w.lines))
	for i, line := range w.lines {
		line.Text = c.Normal(line.Text)
		normal[i] = line
	}
	return normal
}

func (c Comparison) alignWindows(expected, actual textWindow) *Difference {
	want, got := c.normalLines(expected), c.normalLines(actual)
	pairs := align.Sequences(len(want), len(got), func(i, j int) bool {
		return c.sameLine(want[i], got[j])
	})

	d := &Difference{Cut: expected.cut || actual.cut, how: c}
	if d.Cut {
		// Near its end, a window differs only because the two sides were cut at different places.
		pairs = pairs[:len(pairs)*9/10]
	}
	for _, pair := range pairs {
		d.Pairs = append(d.Pairs, LinePair{
			Expected: expected.lineAt(pair.Left),
			Actual:   actual.lineAt(pair.Right),
			Differs:  pair.Differs,
		})
	}
	return d
}

// maxParts bounds how finely a line is split. What comes long before or after its first difference is one part.
const maxParts = 4000

// longCommonHead returns the length of that first part, which is 0 for lines of any usual length.
func longCommonHead(pair LinePair) int {
	if pair.Expected == nil || pair.Actual == nil {
		return 0
	}
	expected, actual := pair.Expected.Text, pair.Actual.Text
	common := 0
	for common < min(len(expected), len(actual)) && expected[common] == actual[common] {
		common++
	}

	head := max(common-maxParts/2, 0)
	for head > 0 && !utf8.RuneStart(expected[head]) {
		head--
	}
	return head
}

func (c Comparison) splitLine(line *TextLine, head int) []LinePart {
	if line == nil {
		return nil
	}

	var parts []LinePart
	for rest := line.Text; rest != ""; {
		length := len(rest)
		switch {
		case len(parts) == 0 && head > 0:
			length = head
		case len(parts) < maxParts:
			length = c.firstPartLength(rest)
		}
		parts = append(parts, LinePart{Text: rest[:length]})
		rest = rest[length:]
	}
	return parts
}

func (c Comparison) firstPartLength(text string) int {
	first, length := utf8.DecodeRuneInString(text)
	byWord := c.Level.ignores(wordGaps) || c.hasTolerance()
	if !byWord {
		return length
	}

	length = strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) != unicode.IsSpace(first) })
	if length < 0 {
		return len(text)
	}
	return length
}

// partsThatCount leaves out the white space that the level ignores.
func (c Comparison) partsThatCount(parts []LinePart) []*LinePart {
	isSpace := func(part LinePart) bool { return c.Level.squeeze(part.Text) == "" }

	for c.Level.ignores(trailingBlanks) && len(parts) > 0 && isSpace(parts[len(parts)-1]) {
		parts = parts[:len(parts)-1]
	}

	var counting []*LinePart
	for i, part := range parts {
		ignored := c.Level.ignores(wordGaps) && isSpace(part)
		if !ignored {
			counting = append(counting, &parts[i])
		}
	}
	return counting
}

// markParts leaves the patterns aside, because a match may span several parts.
func (c Comparison) markParts(expected, actual []*LinePart) {
	same := func(i, j int) bool {
		return c.Same(c.foldCase(expected[i].Text), c.foldCase(actual[j].Text))
	}
	for _, pair := range align.Sequences(len(expected), len(actual), same) {
		if pair.Left != align.None {
			expected[pair.Left].Differs = pair.Differs
		}
		if pair.Right != align.None {
			actual[pair.Right].Differs = pair.Differs
		}
	}
}
