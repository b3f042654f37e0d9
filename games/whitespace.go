package games

import "strings"

// A Level says how much white space counts in a comparison.
type Level string

// The levels.
const (
	Exact Level = "exact"
	Trim  Level = "trim"  // not at the ends of lines, nor blank lines at either end
	Words Level = "words" // only as a separator
	// Answers is like Trim. Texts that differ then get a second look, by package custom/answers.
	Answers Level = "answers"
)

// A spacing is a place where a text can hold white space.
type spacing int

const (
	finalNewline    spacing = iota // after the last line
	trailingBlanks                 // at the end of a line
	outerBlankLines                // before the first line of text, or after the last
	innerBlankLines                // between two lines of text
	wordGaps                       // which white space parts two words, be it a line break
)

// ignores is the rule for white space. The verdict, the lines of a diff and the marks in them all follow it.
func (l Level) ignores(s spacing) bool {
	switch s {
	case finalNewline:
		return l != Exact
	case trailingBlanks, outerBlankLines:
		return l == Trim || l == Words || l == Answers
	default:
		return l == Words
	}
}

// squeeze returns a line without the white space that does not count.
func (l Level) squeeze(line string) string {
	switch {
	case l.ignores(wordGaps):
		return strings.Join(strings.Fields(line), " ")
	case l.ignores(trailingBlanks):
		return strings.TrimRight(line, " \t\r")
	}
	return line
}

// skipsBlankLine says whether a blank line is ignored whatever follows it.
func (l Level) skipsBlankLine(afterText bool) bool {
	if afterText {
		return l.ignores(innerBlankLines)
	}
	return l.ignores(outerBlankLines)
}
