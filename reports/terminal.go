// Package reports holds the results of replaying and marking, the diff, and a writer for each format.
// It knows no particular game.
package reports

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// A Terminal is where text for people goes. The zero value is a plain one of 120 columns.
type Terminal struct {
	Width int
	Color bool
}

func (t Terminal) width() int {
	if t.Width <= 0 {
		return 120
	}
	return max(t.Width, 40)
}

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

// Safe makes control characters visible, so that nobody's text can command a terminal.
// It keeps newlines and tabs.
func Safe(text string) string {
	var out strings.Builder
	for text != "" {
		r, width := utf8.DecodeRuneInString(text)
		if r == '\n' || r == '\t' || r >= ' ' && r < 0x7f {
			out.WriteRune(r)
		} else {
			out.WriteString(visible(text[:width]))
		}
		text = text[width:]
	}
	return out.String()
}

// SafeLine is like [Safe] for text that must stay on one line.
func SafeLine(text string) string {
	return strings.NewReplacer("\n", "␊", "\t", "→").Replace(Safe(text))
}

// visible returns one character, or a sign for it if it could not be seen or told from a blank.
func visible(char string) string {
	switch r, width := utf8.DecodeRuneInString(char); {
	case r == utf8.RuneError && width == 1:
		return fmt.Sprintf(`‹%02X›`, char[0])
	case r == '\t':
		return "→"
	case r < ' ':
		return string('␀' + r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("‹%U›", r)
	}
	return char
}

// Table draws text in a table that fits the terminal, wrapping the widest columns if it must.
func (t Terminal) Table(header []string, rows [][]string) string {
	return t.paintedTable(header, rows, nil)
}

func (t Terminal) paintedTable(header []string, rows [][]string, colors map[string]color) string {
	all := append([][]string{header}, rows...)
	widths := make([]int, len(header))
	for i, row := range all {
		all[i] = slices.Clone(row)
		for j, text := range row {
			all[i][j] = SafeLine(text)
			widths[j] = max(widths[j], narrow.StringWidth(all[i][j]))
		}
	}
	excess := tableFrame(len(header)) - t.width()
	for _, width := range widths {
		excess += width
	}
	for ; excess > 0 && slices.Max(widths) > 3; excess-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for _, row := range all {
		for j, text := range row {
			row[j] = wrap(text, widths[j])
			if c, ok := colors[row[j]]; ok {
				row[j] = t.paint(c, text)
			}
		}
	}
	return drawTable(all[0], all[1:])
}

func tableFrame(columns int) int { return 3*columns + 1 }

// wrap breaks text at blanks, and inside a word only if that is too long by itself.
func wrap(text string, width int) string {
	var lines []string
	for narrow.StringWidth(text) > width {
		line := narrow.Truncate(text, width, "")
		if line == "" {
			break
		}
		if blank := strings.LastIndexByte(text[:len(line)+1], ' '); blank > 0 {
			line = text[:blank]
		}
		lines, text = append(lines, line), strings.TrimPrefix(text[len(line):], " ")
	}
	return strings.Join(append(lines, text), "\n")
}

// drawTable takes cells that are safe and fit. The library's own rewriting of cells is turned off.
func drawTable(header []string, rows [][]string) string {
	var out bytes.Buffer
	table := tablewriter.NewTable(&out,
		tablewriter.WithEastAsian(tw.Off),
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{Symbols: tw.NewSymbols(tw.StyleLight)})),
		tablewriter.WithTrimSpace(tw.Off), tablewriter.WithTrimTab(tw.Off), tablewriter.WithTrimLine(tw.Off),
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithHeaderAutoWrap(tw.WrapNone), tablewriter.WithRowAutoWrap(tw.WrapNone),
	)
	// These fail only on cells that are not strings or on a writer that fails.
	table.Header(header)
	table.Bulk(rows)
	table.Render()
	return out.String()
}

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
