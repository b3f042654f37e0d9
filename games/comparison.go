package games

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Comparison says when two texts are the same. Line ends never count.
//
// It works in two steps. [Comparison.Normal] rewrites one line without what does not count, and
// [Comparison.Same] weighs two such lines against each other. A new way of reading a line belongs in the
// first, and a new kind of nearness in the second; [Comparison.Compare] applies both to whole texts.
type Comparison struct {
	Level      Level
	IgnoreCase bool
	// Tolerance is how far two numbers may be apart.
	Tolerance float64
	// TolerancePercent is the same in per cent of the expected number.
	TolerancePercent float64
	// Patterns match the parts of a line that vary. Two matches of one pattern are the same.
	Patterns []*regexp.Regexp
}

// Compare returns how two texts differ, or nil if they are the same. It never holds a whole text.
// With lenientEnd, the expected text may lack the final newline, as files from some editors do.
func (c Comparison) Compare(expected, actual Content, lenientEnd bool) (*Difference, error) {
	first, err := c.firstMismatch(expected, actual, lenientEnd)
	if first == nil || err != nil {
		return nil, err
	}

	same, err := c.sameWithoutPatterns(expected, actual, lenientEnd)
	if same || err != nil {
		return nil, err
	}

	// Only texts that differ pay for a second reading, and for being aligned.
	want, err := c.readWindow(expected, first.expectedLine)
	if err != nil {
		return nil, err
	}
	got, err := c.readWindow(actual, first.actualLine)
	if err != nil {
		return nil, err
	}

	if lenientEnd && got.endsInNewline() {
		want.addFinalNewline()
	}
	return c.alignWindows(want, got), nil
}

// A mismatch says on which lines two texts part ways.
type mismatch struct{ expectedLine, actualLine int }

// firstMismatch reads two texts in step. It returns nil if they are the same to the end.
func (c Comparison) firstMismatch(expected, actual Content, lenientEnd bool) (*mismatch, error) {
	wanted, err := c.openUnits(expected)
	if err != nil {
		return nil, err
	}
	defer wanted.close()

	given, err := c.openUnits(actual)
	if err != nil {
		return nil, err
	}
	defer given.close()

	for {
		want, moreWanted := wanted.next()
		got, moreGiven := given.next()
		if lenientEnd && got.Ended {
			want.Ended = true
		}
		if moreWanted && moreGiven && c.sameLine(want, got) {
			continue
		}

		err := cmp.Or(wanted.err(), given.err())
		if !moreWanted && !moreGiven {
			return nil, err
		}
		return &mismatch{expectedLine: want.Number, actualLine: got.Number}, err
	}
}

// sameLine compares two lines whose texts are in normal form.
func (c Comparison) sameLine(a, b TextLine) bool {
	return a.Ended == b.Ended && c.Same(a.Text, b.Text)
}

// Normal returns a line without the differences that do not count, numbers aside.
func (c Comparison) Normal(line string) string {
	return c.foldCase(c.withoutWhatVaries(line))
}

func (c Comparison) foldCase(text string) string {
	if !c.IgnoreCase {
		return text
	}

	// strings.ToLower would turn all bytes that are not UTF-8 into the same character.
	var folded strings.Builder
	for i, r := range text {
		if r == utf8.RuneError {
			folded.WriteByte(text[i])
		} else {
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return folded.String()
}

// Same compares two results of Normal.
func (c Comparison) Same(expected, actual string) bool {
	if expected == actual || !c.hasTolerance() {
		return expected == actual
	}
	rest, starts := c.startWithinTolerance(expected, actual)
	return starts && rest == ""
}
