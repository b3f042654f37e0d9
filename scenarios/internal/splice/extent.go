package splice

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"playmark/scenarios/internal/syntax"
)

// A yaml.Node says only on which line and column it starts. This file finds its start and end in the text.

func isFlow(n *yaml.Node) bool {
	return n.Style&yaml.FlowStyle != 0
}

func isBlockScalar(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
}

func isQuoted(n *yaml.Node) bool {
	return n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0
}

// indentOf returns the indentation of a mapping's keys, or of a list's dashes.
func indentOf(collection *yaml.Node) int {
	if collection.Kind == yaml.MappingNode {
		return collection.Content[0].Column - 1
	}
	return collection.Column - 1
}

// start returns where a node begins. Its column counts characters, not bytes.
func (s source) start(n *yaml.Node) int {
	line := min(n.Line, len(s.lineStarts))
	at := s.lineStarts[line-1]
	for range n.Column - 1 {
		_, width := utf8.DecodeRune(s.text[at:])
		at += width
	}
	return at
}

// contentStart returns where a node begins after its anchor and tag.
func (s source) contentStart(n *yaml.Node) int {
	at := s.start(n)
	for s.isOneOf("&!", at) {
		at = s.nextOf(" \t\r\n,]}", at)
		if syntax.IsEmpty(n) {
			break
		}
		at = s.skipSpace(at)
	}
	return at
}

// afterColon returns the offset just after the colon of a key.
func (s source) afterColon(key, mapping *yaml.Node) int {
	keyEnd := s.end(key, mapping)
	gap := max(bytes.IndexByte(s.text[keyEnd:], ':'), 0)
	return keyEnd + gap + len(":")
}

// end returns the offset just after a node.
func (s source) end(n, parent *yaml.Node) int {
	isCollection := n.Kind == yaml.MappingNode || n.Kind == yaml.SequenceNode
	switch {
	case n.Kind == yaml.AliasNode:
		return s.contentStart(n) + len("*") + len(n.Value)
	case isCollection && isFlow(n):
		return s.flowEnd(n)
	case isCollection:
		return s.endOfLastChild(n)
	case isBlockScalar(n):
		return s.blockEnd(n, indentOf(parent))
	case isQuoted(n):
		return s.quotedEnd(n)
	}
	return s.plainEnd(n)
}

func (s source) endOfLastChild(parent *yaml.Node) int {
	return s.end(parent.Content[len(parent.Content)-1], parent)
}

// flowEnd returns the offset after the closing bracket, before which a last comma may stand.
func (s source) flowEnd(n *yaml.Node) int {
	at := s.contentStart(n) + len("[")
	if len(n.Content) > 0 {
		at = s.endOfLastChild(n)
	}

	at = s.skipSpace(at)
	for s.isOneOf(",", at) {
		at = s.skipSpace(at + 1)
	}
	return min(at+len("]"), len(s.text))
}

// plainEnd relies on a plain scalar having the words of its value, whatever white space lies between them.
func (s source) plainEnd(n *yaml.Node) int {
	at := s.contentStart(n)
	for word := range strings.FieldsSeq(n.Value) {
		gap := max(bytes.Index(s.text[at:], []byte(word)), 0)
		at += gap + len(word)
	}
	return min(at, len(s.text))
}

func (s source) quotedEnd(n *yaml.Node) int {
	opening := s.contentStart(n)
	quote := s.text[opening]
	for at := opening + 1; at < len(s.text); at++ {
		if startsWithEscape(s.text[at:], quote) {
			at++
		} else if s.text[at] == quote {
			return at + 1
		}
	}
	return len(s.text)
}

// startsWithEscape says whether the next two bytes belong together, inside the given kind of quotes.
func startsWithEscape(text []byte, quote byte) bool {
	if quote == '"' {
		return text[0] == '\\'
	}
	return bytes.HasPrefix(text, []byte("''"))
}

// headerEnd returns the end of a block's header, such as |2-, that starts at an offset.
func (s source) headerEnd(header int) int {
	at := header + len("|")
	for s.isOneOf("+-123456789", at) {
		at++
	}
	return at
}

// blockIndent returns the indentation of a block scalar's lines, or 0 for any other node.
func (s source) blockIndent(n *yaml.Node, parentIndent int) int {
	if !isBlockScalar(n) {
		return 0
	}

	header := s.contentStart(n)
	stated := bytes.Trim(s.text[header+1:s.headerEnd(header)], "+-")
	if len(stated) == 1 {
		return parentIndent + int(stated[0]-'0')
	}

	for _, start := range s.linesBelow(header) {
		indent, blank := s.measureLine(start)
		if !blank {
			return max(indent, parentIndent+1)
		}
	}
	return parentIndent + 1
}

// blockEnd returns the end of the last line that is part of a block scalar's value.
func (s source) blockEnd(n *yaml.Node, parentIndent int) int {
	header := s.contentStart(n)
	keepsBlankLines := bytes.ContainsRune(s.text[header:s.headerEnd(header)], '+')
	blockIndent := s.blockIndent(n, parentIndent)

	end := s.lineEnd(header)
	for _, start := range s.linesBelow(header) {
		indent, blank := s.measureLine(start)
		outdented := !blank && indent < blockIndent
		if outdented || start == len(s.text) {
			break
		}
		holdsText := !blank || indent > blockIndent
		if holdsText || keepsBlankLines {
			end = s.lineEnd(start)
		}
	}
	return end
}
