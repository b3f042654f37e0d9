package splice

import (
	"encoding/base64"
	"strconv"
	"strings"
	"unicode/utf8"

	"playmark/games"
)

const (
	// indentStep is how much deeper than its key a value is indented.
	indentStep = 2
	// maxIndentIndicator is the deepest indentation that the one digit in a block's header can state.
	maxIndentIndicator = 9
)

// A Style writes texts as YAML. The zero Style is the most readable: it writes lines as a block where it can.
type Style struct {
	// NoBlocks puts every text in quotes.
	NoBlocks bool
	// ASCIIOnly escapes all other characters, for a file whose encoding may not have them.
	ASCIIOnly bool
}

var plainWord = games.LazyPattern(`^[A-Za-z_][A-Za-z0-9_./-]*$`)

// Word writes a name, in quotes only if it needs them.
func (s Style) Word(name string) string {
	if plainWord().MatchString(name) {
		return name
	}
	return s.Quote(name)
}

// Quote writes any bytes on one line. It relies on Go's escapes being a subset of YAML's.
func (s Style) Quote(text string) string {
	switch {
	case !utf8.ValidString(text):
		return "!!binary " + base64.StdEncoding.EncodeToString([]byte(text))
	case s.ASCIIOnly:
		return strconv.QuoteToASCII(text)
	}
	return strconv.Quote(text)
}

// Block writes an entry as whole lines, with its key indented by so many blanks.
func (s Style) Block(entry Entry, indent int) string {
	return s.blockEntry(entry, indent, 0) + "\n"
}

// FlowList writes a list on one line, from items that are YAML already.
func FlowList(items []string) string {
	return "[" + strings.Join(items, ", ") + "]"
}

// FlowMapping writes a mapping on one line, from entries of the form "key: value".
func FlowMapping(entries []string) string {
	return "{" + strings.Join(entries, ", ") + "}"
}

func (s Style) flowEntry(entry Entry) string {
	return s.Word(entry.Key) + ": " + s.flowValue(entry)
}

func (s Style) flowValue(entry Entry) string {
	if entry.Bare {
		return entry.Text
	}
	if entry.Children == nil {
		return s.Quote(entry.Text)
	}

	var children []string
	for _, child := range entry.Children {
		children = append(children, s.flowEntry(child))
	}
	return FlowMapping(children)
}

// blockEntry writes an entry without a final newline. The lines of a text are indented by at least textIndent.
func (s Style) blockEntry(entry Entry, indent, textIndent int) string {
	head, body := s.blockValue(entry, indent, textIndent)
	return strings.Repeat(" ", indent) + s.Word(entry.Key) + ":" + head + body
}

// blockValue returns what follows the colon of a key: the rest of its line, and further lines, each after a newline.
// A comment may go between the two.
func (s Style) blockValue(entry Entry, indent, textIndent int) (head, body string) {
	if entry.Children != nil {
		var lines strings.Builder
		for _, child := range entry.Children {
			lines.WriteString("\n" + s.blockEntry(child, indent+indentStep, textIndent))
		}
		return "", lines.String()
	}

	textIndent = max(textIndent, indent+indentStep)
	depth := textIndent - indent
	if entry.Bare || depth > maxIndentIndicator || !s.fitsBlock(entry.Text) {
		return " " + s.flowValue(entry), ""
	}
	return " " + blockHeader(entry.Text, depth), blockLines(entry.Text, textIndent)
}

func (s Style) fitsBlock(text string) bool {
	if s.NoBlocks || !strings.Contains(text, "\n") {
		return false
	}
	// Such a block would also take in the blank lines that follow it in the file.
	if endsInBlankLine(text) {
		return false
	}
	return utf8.ValidString(text) && !strings.ContainsFunc(text, s.needsEscape)
}

func endsInBlankLine(text string) bool {
	text = strings.TrimSuffix(text, "\n")
	lastLine := text[strings.LastIndexByte(text, '\n')+1:]
	return strings.TrimSpace(lastLine) == ""
}

func (s Style) needsEscape(r rune) bool {
	if s.ASCIIOnly && r >= utf8.RuneSelf {
		return true
	}
	return r != '\n' && r != '\t' && !strconv.IsPrint(r)
}

// blockHeader returns |, |-, |2 or the like, for a block whose lines are so much deeper than its key.
func blockHeader(text string, depth int) string {
	header := "|"
	first := strings.TrimLeft(text, "\n")[0]
	if first == ' ' || first == '\t' {
		// A parser would take the text's own blanks for indentation.
		header += strconv.Itoa(depth)
	}
	if !strings.HasSuffix(text, "\n") {
		header += "-"
	}
	return header
}

func blockLines(text string, indent int) string {
	margin := strings.Repeat(" ", indent)
	var lines strings.Builder
	for line := range strings.Lines(text) {
		lines.WriteByte('\n')
		if line != "\n" {
			lines.WriteString(margin + strings.TrimSuffix(line, "\n"))
		}
	}
	return lines.String()
}
