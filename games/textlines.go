package games

import (
	"bufio"
	"io"
	"strings"
)

// A TextLine is a line of a text that is being compared, without its line end.
type TextLine struct {
	// Number counts from 1.
	Number int
	Text   string
	// Ended is false for a last line without a newline, where that counts.
	Ended bool
}

// A lineReader reads a text line by line. A fault ends the text, and is kept in err.
type lineReader struct {
	level  Level
	source io.Closer
	buffer *bufio.Reader
	count  int
	err    error
}

func (c Comparison) openLines(content Content) (*lineReader, error) {
	source, err := content()
	if err != nil {
		return nil, err
	}
	return &lineReader{level: c.Level, source: source, buffer: bufio.NewReader(source)}, nil
}

func (r *lineReader) close() {
	r.source.Close()
}

func (r *lineReader) next() (TextLine, bool) {
	text, err := r.buffer.ReadString('\n')
	if err != nil && err != io.EOF {
		r.err = err
	}
	if text == "" {
		return TextLine{}, false
	}

	text, ended := strings.CutSuffix(text, "\n")
	if ended {
		text = strings.TrimRight(text, "\r")
	}
	r.count++
	return TextLine{Number: r.count, Text: text, Ended: ended || r.level.ignores(finalNewline)}, true
}

// A unitReader reads the units that are compared one with one, in their normal form.
// They are the lines that count or, where line breaks do not count, the words.
type unitReader struct {
	how   Comparison
	lines *lineReader
	// current is the latest line of text, less the words that have been handed out.
	current TextLine
	// pending is set while current has a unit to hand out.
	pending bool
	// blankLines counts those before current that are still to be handed out.
	blankLines int
}

func (c Comparison) openUnits(content Content) (unitReader, error) {
	lines, err := c.openLines(content)
	return unitReader{how: c, lines: lines}, err
}

func (r *unitReader) close()     { r.lines.close() }
func (r *unitReader) err() error { return r.lines.err }

// next returns the next unit. At the end of the text it returns false, and the number that a further line would have.
func (r *unitReader) next() (TextLine, bool) {
	if !r.pending && !r.advance() {
		return TextLine{Number: r.current.Number + 1}, false
	}

	if r.blankLines > 0 {
		blank := TextLine{Number: r.current.Number - r.blankLines, Ended: true}
		r.blankLines--
		return blank, true
	}

	unit := r.current
	r.pending = false
	if r.how.Level.ignores(wordGaps) {
		unit.Text, r.current.Text, r.pending = strings.Cut(unit.Text, " ")
	}
	return unit, true
}

// advance moves to the next line that is sure to count.
// Blank lines that would be ignored at the end of the text are held back until text follows them.
func (r *unitReader) advance() bool {
	level := r.how.Level
	afterText := r.current.Number > 0

	for {
		line, ok := r.lines.next()
		if !ok {
			return false
		}

		line.Text = r.how.Normal(line.Text)
		if line.Text != "" || !level.ignores(outerBlankLines) {
			r.current = line
			r.pending = true
			return true
		}
		if !level.skipsBlankLine(afterText) {
			r.blankLines++
		}
	}
}
