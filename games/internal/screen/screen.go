// Package screen reads a program's output as a person at the terminal would.
package screen

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The cursor stays within these, so that a few bytes cannot make a huge screen.
const maxRow, maxColumn = 200, 400

// Lines returns what output draws. Each clearing of the screen starts afresh below what was there.
// Bytes that are not UTF-8 are read as code page 437, NUL takes a place, and a tab is one blank.
func Lines(output string) []string {
	if !strings.ContainsFunc(output, func(r rune) bool { return r < ' ' && r != '\n' || r >= 0x7f }) {
		return strings.Split(output, "\n")
	}
	var s display
	for output != "" {
		r, width := utf8.DecodeRuneInString(output)
		if r == utf8.RuneError && width == 1 {
			r = charmap.CodePage437.DecodeByte(output[0])
		}
		switch output = output[width:]; r {
		case '\x1b':
			output = s.escape(output)
		case '\n':
			s.row, s.column = s.row+1, 0
		case '\r':
			s.column = 0
		case '\b':
			s.column = max(s.column-1, 0)
		case '\f':
			s.clear()
		case '\t':
			s.put(' ')
		case '\a':
		default:
			s.put(r)
		}
	}
	s.line()
	lines := make([]string, len(s.lines))
	for i, line := range s.lines {
		lines[i] = string(line)
	}
	return lines
}

type display struct {
	lines            [][]rune
	top, row, column int
}

func (s *display) line() *[]rune {
	for len(s.lines) <= s.row {
		s.lines = append(s.lines, nil)
	}
	return &s.lines[s.row]
}

func (s *display) put(r rune) {
	line := s.line()
	for len(*line) <= s.column {
		*line = append(*line, ' ')
	}
	(*line)[s.column] = r
	s.column++
}

func (s *display) clear() {
	if len(s.lines) > s.top {
		s.top = len(s.lines) + 1
	}
	s.row, s.column = s.top, 0
}

// escape carries out the sequence that follows an ESC, and returns the rest.
func (s *display) escape(text string) string {
	if strings.HasPrefix(text, "c") {
		s.clear()
	}
	end := 1 + strings.IndexFunc(text[min(len(text), 1):], func(r rune) bool { return r >= '@' && r <= '~' })
	if !strings.HasPrefix(text, "[") || end == 0 {
		return text[min(len(text), 1):]
	}
	first, second, _ := strings.Cut(text[1:end], ";")
	n, _ := strconv.Atoi(first)
	m, _ := strconv.Atoi(second)
	steps := min(max(n, 1), maxRow)
	switch text[end] {
	case 'H', 'f':
		s.row, s.column = s.top+steps-1, min(max(m, 1), maxColumn)-1
	case 'A', 'F':
		s.row = max(s.row-steps, s.top)
	case 'B':
		s.row = min(s.row+steps, max(s.row, s.top+maxRow))
	case 'C':
		s.column = min(s.column+steps, max(s.column, maxColumn))
	case 'D':
		s.column = max(s.column-steps, 0)
	case 'J':
		if n > 0 || s.row == s.top && s.column == 0 {
			s.clear()
		}
	case 'K':
		if line := s.line(); n == 2 {
			*line = nil
		} else if n == 0 {
			*line = (*line)[:min(len(*line), s.column)]
		}
	}
	return text[end+1:]
}

// Prompt returns the last line of output that is not blank, in lower case.
func Prompt(output string) string {
	lines := Lines(output[max(len(output)-2000, 0):])
	for i := len(lines) - 1; i >= 0; i-- {
		if line := strings.TrimSpace(lines[i]); line != "" {
			return strings.ToLower(line)
		}
	}
	return ""
}

var prompts = sync.OnceValue(func() (p struct{ pause, question, yesNo *regexp.Regexp }) {
	p.pause = regexp.MustCompile(`(press|hit|push|tap)\W+(any|a key|the enter|enter|return|space)|any key|(enter|return)\W+to (continue|exit|start|begin|quit|close|go|play|try)`)
	p.question = regexp.MustCompile(`(and|then) (press|hit)|when (you.{1,4})?(done|finished)|seed|y\s*/\s*n`)
	p.yesNo = regexp.MustCompile(`\by(es)?\W{0,3}(/|or|,)\W{0,3}no?\b`)
	return p
})

// IsPause says whether a prompt only waits for a key.
func IsPause(prompt string) bool {
	return prompts().pause.MatchString(prompt) && !prompts().question.MatchString(prompt)
}

// IsYesNo says whether a prompt offers y and n.
func IsYesNo(prompt string) bool { return prompts().yesNo.MatchString(prompt) }
