package scenarios

import (
	"encoding/base64"
	"strconv"
	"strings"
	"unicode/utf8"

	"playmark/games"
)

// A textStyle says how texts are written as YAML.
type textStyle int

const (
	readable  textStyle = 0
	quoted    textStyle = 1 // never as a block
	asciiOnly textStyle = 2
)

var plainScalar = games.LazyPattern(`^[A-Za-z_][A-Za-z0-9_./-]*$`)

func (style textStyle) key(name string) string {
	if plainScalar().MatchString(name) {
		return name
	}
	return style.quote(name)
}

// quote relies on Go's escapes being a subset of YAML's.
func (style textStyle) quote(text string) string {
	switch {
	case !utf8.ValidString(text):
		return "!!binary " + base64.StdEncoding.EncodeToString([]byte(text))
	case style&asciiOnly != 0:
		return strconv.QuoteToASCII(text)
	}
	return strconv.Quote(text)
}

func (style textStyle) flowEntry(t tree) string {
	return style.key(t.key) + ": " + style.flowValue(t)
}

func (style textStyle) flowValue(t tree) string {
	if t.bare {
		return t.text
	}
	if t.children == nil {
		return style.quote(t.text)
	}
	var entries []string
	for _, child := range t.children {
		entries = append(entries, style.flowEntry(child))
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// blockValue returns what follows the colon of a key at the given indentation: the rest of its line,
// and further lines, each after a newline. The lines of a text are indented by at least textIndent.
func (style textStyle) blockValue(t tree, indent, textIndent int) (head, body string) {
	var lines strings.Builder
	for _, child := range t.children {
		head, body := style.blockValue(child, indent+2, textIndent)
		lines.WriteString("\n" + strings.Repeat(" ", indent+2) + style.key(child.key) + ":" + head + body)
	}
	if t.children != nil {
		return "", lines.String()
	}
	textIndent = max(textIndent, indent+2)
	if t.bare || !style.fitsBlock(t.text) || textIndent-indent > 9 {
		return " " + style.flowValue(t), ""
	}
	head = " |"
	if first := strings.TrimLeft(t.text, "\n")[0]; first == ' ' || first == '\t' {
		head += strconv.Itoa(textIndent - indent)
	}
	if !strings.HasSuffix(t.text, "\n") {
		head += "-"
	}
	margin := strings.Repeat(" ", textIndent)
	for line := range strings.Lines(t.text) {
		if lines.WriteByte('\n'); line != "\n" {
			lines.WriteString(margin + strings.TrimSuffix(line, "\n"))
		}
	}
	return head, lines.String()
}

// fitsBlock is false for a text that ends in a blank line: such a block would
// also take in the blank lines that follow it in the file.
func (style textStyle) fitsBlock(text string) bool {
	lastLine := strings.TrimSuffix(text, "\n")
	lastLine = lastLine[strings.LastIndexByte(lastLine, '\n')+1:]
	return style&quoted == 0 && strings.Contains(text, "\n") && strings.TrimSpace(lastLine) != "" && utf8.ValidString(text) &&
		!strings.ContainsFunc(text, func(r rune) bool {
			return r != '\n' && r != '\t' && !strconv.IsPrint(r) || style&asciiOnly != 0 && r >= utf8.RuneSelf
		})
}

// A Recording is a game that was played, to be saved as a scenario.
type Recording struct {
	Game string
	// Keys are the case's seed and settings.
	Keys   []Named[string]
	Input  []string
	Expect Expectation
}

// YAML returns the recording as a scenario file with one case.
func (r Recording) YAML() []byte {
	var out strings.Builder
	out.WriteString("game: " + r.Game + "\ncases:\n  - name: recorded\n")
	for _, key := range r.Keys {
		value := key.Value
		if _, err := strconv.Atoi(value); err != nil {
			value = readable.key(value)
		}
		out.WriteString("    " + key.Name + ": " + value + "\n")
	}
	out.WriteString("    input:")
	if len(r.Input) == 0 {
		out.WriteString(" []")
	}
	for _, line := range r.Input {
		out.WriteString("\n      - " + readable.quote(line))
	}
	_, body := readable.blockValue(tree{children: r.Expect.trees()}, 4, 0)
	return []byte(out.String() + "\n    expect:" + body + "\n")
}
