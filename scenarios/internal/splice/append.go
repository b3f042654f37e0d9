package splice

import (
	"bytes"
	"strings"

	"gopkg.in/yaml.v3"
)

// AppendItem adds an item to a list that is not in brackets. The item's dash stands at the start of its first line.
func (e *Editor) AppendItem(list *yaml.Node, item string) {
	at := e.lineEnd(e.endOfLastChild(list))
	text := "\n" + strings.TrimSuffix(Indent(item, indentOf(list)), "\n")
	if at == len(e.text) {
		text += "\n"
	}
	e.edits = append(e.edits, edit{from: at, to: at, text: text})
}

// AppendDocument adds a document after the last one.
func (e *Editor) AppendDocument(document string) {
	text := "---\n" + document
	if !bytes.HasSuffix(e.text, []byte(e.newline)) {
		text = "\n" + text
	}
	e.edits = append(e.edits, edit{from: len(e.text), to: len(e.text), text: text})
}

// Indent moves each line that is not empty to the right.
func Indent(text string, by int) string {
	var moved strings.Builder
	for line := range strings.Lines(text) {
		if line != "\n" {
			moved.WriteString(strings.Repeat(" ", by))
		}
		moved.WriteString(line)
	}
	return moved.String()
}
