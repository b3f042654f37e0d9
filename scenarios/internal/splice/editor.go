// Package splice writes YAML, and edits YAML text in place so that every other byte stays as it was.
//
// Encoding a whole document again would lose the teacher's layout, and yaml.v3's encoder corrupts transcripts.
// So an [Entry] describes what a key should hold, a [Style] writes it, and an [Editor] puts it into the text:
//
//	editor := splice.NewEditor(text, splice.Style{})
//	editor.Set(mapping, wanted, splice.Changes(wanted.Children, present.Children))
//	text = editor.Apply()
//
// The editor does not follow aliases, and an edit to an anchored value changes them too. So the caller parses
// the result, and checks that it means what was wanted.
package splice

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/scenarios/internal/syntax"
)

// An Editor gathers edits to one text.
type Editor struct {
	source
	style Style
	// newline is the line break that the text uses.
	newline string
	edits   []edit
}

// An edit replaces the bytes from one offset up to another.
type edit struct {
	from, to int
	text     string
	// depth orders insertions at one offset: the innermost mapping's comes first.
	depth int
}

// NewEditor returns an editor of UTF-8 text. The nodes that it is given must be parsed from that text.
func NewEditor(text []byte, style Style) *Editor {
	return &Editor{
		source:  source{text: text, lineStarts: syntax.LineStarts(text)},
		style:   style,
		newline: firstLineBreak(text),
	}
}

func firstLineBreak(text []byte) string {
	at := bytes.IndexAny(text, "\r\n")
	if at < 0 {
		return "\n"
	}
	return syntax.LineBreakAt(text, at)
}

// Set gives a mapping the wanted entry. Where it can, it touches only those children that are among the changes.
//
// If braces keep a text from being a block, Set only unfolds them. The caller parses the result and sets again.
func (e *Editor) Set(mapping *yaml.Node, wanted Entry, changes []Entry) {
	wantsBlock := e.style.fitsBlock(wanted.Text) || e.style.wantsBlock(changes)
	if wantsBlock && e.canUnfold(mapping) && e.followsDash(mapping) {
		e.unfoldItem(mapping)
		return
	}

	key, value := lookUp(mapping, wanted.Key)
	if key == nil {
		e.insert(mapping, wanted)
		return
	}

	hasChildren := value.Kind == yaml.MappingNode && len(value.Content) > 0
	if !hasChildren || wanted.Children == nil {
		e.replace(mapping, key, value, wanted)
		return
	}
	if wantsBlock && !isFlow(mapping) && value.Line == key.Line && e.canUnfold(value) {
		e.unfoldValue(mapping, key, value)
		return
	}

	for _, change := range changes {
		child, _ := find(wanted.Children, change.Key)
		e.Set(value, child, change.Children)
	}
}

// Apply returns the edited text. Of two edits that overlap, it makes only the first.
func (e *Editor) Apply() []byte {
	slices.SortStableFunc(e.edits, func(a, b edit) int {
		return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(b.depth, a.depth))
	})

	var edited []byte
	done := 0
	for _, next := range e.edits {
		if next.from < done {
			continue
		}
		edited = append(edited, e.text[done:next.from]...)
		edited = append(edited, strings.ReplaceAll(next.text, "\n", e.newline)...)
		done = next.to
	}
	return append(edited, e.text[done:]...)
}

// lookUp returns nil if the mapping does not have the key itself, even if it merges it in.
func lookUp(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	for i := 0; i < len(mapping.Content); i += 2 {
		if syntax.Resolve(mapping.Content[i]).Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

// insert adds an entry at the end of a mapping.
func (e *Editor) insert(mapping *yaml.Node, entry Entry) {
	if isFlow(mapping) {
		e.insertInFlow(mapping, entry)
		return
	}

	indent := indentOf(mapping)
	at := e.lineEnd(e.endOfLastChild(mapping))
	text := "\n" + e.style.blockEntry(entry, indent, e.safeIndentAfter(at))
	e.edits = append(e.edits, edit{from: at, to: at, text: text, depth: indent})
}

func (e *Editor) insertInFlow(mapping *yaml.Node, entry Entry) {
	at := e.contentStart(mapping) + len("{")
	text := e.style.flowEntry(entry)
	if len(mapping.Content) > 0 {
		at = e.endOfLastChild(mapping)
		text = ", " + text
	}
	e.edits = append(e.edits, edit{from: at, to: at, text: text, depth: mapping.Column})
}

// replace changes the value of a key. It keeps the value's anchor, and a comment on its first line.
func (e *Editor) replace(mapping, key, value *yaml.Node, entry Entry) {
	from := e.afterColon(key, mapping)
	to := from
	if !syntax.IsEmpty(value) || value.Anchor != "" {
		to = e.end(value, mapping)
	}

	anchor := ""
	if value.Anchor != "" {
		anchor = " &" + value.Anchor
	}
	if isFlow(mapping) {
		e.edits = append(e.edits, edit{from: from, to: to, text: anchor + " " + e.style.flowValue(entry)})
		return
	}

	comment := e.commentOn(key, value, from, to)
	to = e.lineEnd(to)
	indent := indentOf(mapping)
	textIndent := max(e.safeIndentAfter(to), e.blockIndent(value, indent))
	head, body := e.style.blockValue(entry, indent, textIndent)
	e.edits = append(e.edits, edit{from: from, to: to, text: anchor + head + comment + body})
}

// commentOn returns the comment, with the blanks before it, of the value that lies between two offsets.
func (e *Editor) commentOn(key, value *yaml.Node, from, to int) string {
	if isBlockScalar(value) {
		return e.restOfLine(e.headerEnd(e.contentStart(value)))
	}
	startsBelowKey := value.Line > key.Line && !syntax.IsEmpty(value)
	if startsBelowKey {
		return e.restOfLine(from) + e.restOfLine(to)
	}
	return e.restOfLine(to)
}
