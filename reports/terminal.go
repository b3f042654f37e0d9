package reports

import (
	"strings"

	"github.com/mattn/go-runewidth"
)

// A Terminal is where text for people goes. The zero value is a plain one of 120 columns.
type Terminal struct {
	Width int
	Color bool
}

const (
	defaultWidth = 120
	// minWidth is the least in which a diff can be drawn.
	minWidth = 40
)

func (t Terminal) width() int {
	if t.Width <= 0 {
		return defaultWidth
	}
	return max(t.Width, minWidth)
}

// within returns the terminal that is left beside a margin.
func (t Terminal) within(margin string) Terminal {
	t.Width = t.width() - len(margin)
	return t
}

// A color is the parameter of an ANSI escape sequence.
type color string

const (
	red    color = "31"
	green  color = "32"
	yellow color = "33"
	bold   color = "1"
)

func (t Terminal) paint(c color, text string) string {
	if !t.Color || text == "" {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

// narrow measures text the same way in every locale.
var narrow = &runewidth.Condition{StrictEmojiNeutral: true}

// paragraph wraps and indents a text. The result ends in a newline, unless it is empty.
func (t Terminal) paragraph(text, margin string) string {
	return indent(wrap(text, t.width()-len(margin)), margin)
}

// wrap breaks text at blanks, and inside a word only if that is too long by itself.
func wrap(text string, width int) string {
	var lines []string
	for narrow.StringWidth(text) > width {
		line := firstWrappedLine(text, width)
		if line == "" {
			break // not even one character fits
		}
		lines = append(lines, line)
		text = strings.TrimPrefix(text[len(line):], " ")
	}
	return strings.Join(append(lines, text), "\n")
}

// firstWrappedLine takes a text that is wider than the width.
func firstWrappedLine(text string, width int) string {
	fitting := narrow.Truncate(text, width, "")

	// A blank just past the edge will do as well.
	lastBlank := strings.LastIndexByte(text[:len(fitting)+1], ' ')
	if lastBlank > 0 {
		return text[:lastBlank]
	}
	return fitting
}

// indent puts a margin before each line that is not empty, and a newline after the last.
func indent(text, margin string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			out.WriteString(margin)
		}
		out.WriteString(strings.TrimSuffix(line, "\n") + "\n")
	}
	return out.String()
}
