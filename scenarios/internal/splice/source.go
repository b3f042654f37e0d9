package splice

import (
	"bytes"
	"sort"
	"strings"
)

// A source is YAML text that can be searched by line. Every position in it is an offset in bytes.
type source struct {
	text       []byte
	lineStarts []int
}

// nextOf returns where the next of some characters stands, or the end of the text.
func (s source) nextOf(characters string, at int) int {
	distance := bytes.IndexAny(s.text[at:], characters)
	if distance < 0 {
		return len(s.text)
	}
	return at + distance
}

// isOneOf says whether one of some characters stands at an offset.
func (s source) isOneOf(characters string, at int) bool {
	return at < len(s.text) && strings.IndexByte(characters, s.text[at]) >= 0
}

func (s source) lineEnd(at int) int {
	return s.nextOf("\r\n", at)
}

func (s source) restOfLine(at int) string {
	return string(s.text[at:s.lineEnd(at)])
}

// skipSpace skips white space and comments.
func (s source) skipSpace(at int) int {
	for {
		switch {
		case s.isOneOf("#", at):
			at = s.lineEnd(at)
		case s.isOneOf(" \t\r\n", at):
			at++
		default:
			return at
		}
	}
}

// linesBelow returns the start of each line after the one that holds an offset.
func (s source) linesBelow(at int) []int {
	return s.lineStarts[sort.SearchInts(s.lineStarts, at+1):]
}

// measureLine returns how many blanks a line starts with, and whether it has nothing else.
func (s source) measureLine(start int) (indent int, blank bool) {
	line := s.text[start:s.lineEnd(start)]
	rest := bytes.TrimLeft(line, " ")
	return len(line) - len(rest), len(rest) == 0
}

// safeIndentAfter returns how deep a new block that ends at an offset must be,
// so as not to take in the blank lines and the comment that follow.
func (s source) safeIndentAfter(at int) int {
	safe := 1
	for _, start := range s.linesBelow(at) {
		indent, blank := s.measureLine(start)
		if blank {
			safe = max(safe, indent)
			continue
		}
		if s.isOneOf("#", start+indent) {
			safe = max(safe, indent+1)
		}
		break
	}
	return safe
}
