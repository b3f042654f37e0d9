package splice

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/scenarios/internal/syntax"
)

// A block of lines cannot stand inside braces. This file writes such a mapping out, a key a line, to make room.

// wantsBlock says whether any text among the entries is best written as a block.
func (s Style) wantsBlock(entries []Entry) bool {
	return slices.ContainsFunc(entries, func(entry Entry) bool {
		return s.fitsBlock(entry.Text) || s.wantsBlock(entry.Children)
	})
}

// canUnfold is true of a mapping in braces that has its line's end to itself, but for a comment.
func (s source) canUnfold(mapping *yaml.Node) bool {
	if !isFlow(mapping) || len(mapping.Content) == 0 || !s.isOneOf("{", s.start(mapping)) {
		return false
	}
	end := s.flowEnd(mapping)
	after := strings.TrimSpace(s.restOfLine(end))
	return end <= s.lineEnd(s.start(mapping)) && (after == "" || after[0] == '#')
}

// followsDash says whether the node is an item of a list that is not in brackets.
func (s source) followsDash(n *yaml.Node) bool {
	return strings.TrimSpace(string(s.text[s.lineStarts[n.Line-1]:s.start(n)])) == "-"
}

// unfoldItem writes out a mapping that follows a dash. Its comment stays on the first line.
func (e *Editor) unfoldItem(mapping *yaml.Node) {
	lines := e.entryLines(mapping)
	end := e.flowEnd(mapping)
	lines[0] += e.restOfLine(end)
	text := strings.Join(lines, "\n"+strings.Repeat(" ", mapping.Column-1))
	e.edits = append(e.edits, edit{from: e.start(mapping), to: e.lineEnd(end), text: text})
}

// unfoldValue writes out a mapping that follows its key. Its comment stays with the key.
func (e *Editor) unfoldValue(parent, key, mapping *yaml.Node) {
	end := e.flowEnd(mapping)
	lines := append([]string{e.restOfLine(end)}, e.entryLines(mapping)...)
	text := strings.Join(lines, "\n"+strings.Repeat(" ", indentOf(parent)+indentStep))
	e.edits = append(e.edits, edit{from: e.afterColon(key, parent), to: e.lineEnd(end), text: text})
}

// entryLines returns each key with its value, both as they are spelt.
func (s source) entryLines(mapping *yaml.Node) []string {
	spelling := func(n *yaml.Node) string { return string(s.text[s.start(n):s.end(n, mapping)]) }

	var lines []string
	for pair := range slices.Chunk(mapping.Content, 2) {
		line := spelling(pair[0]) + ":"
		if value := pair[1]; !syntax.IsEmpty(value) || value.Anchor != "" {
			line += " " + spelling(value)
		}
		lines = append(lines, line)
	}
	return lines
}
