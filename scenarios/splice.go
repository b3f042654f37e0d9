package scenarios

import (
	"bytes"
	"sort"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// A splicer edits YAML text in place. A yaml.Node says only where it starts, so it finds the ends itself.
type splicer struct {
	text    []byte
	starts  []int
	newline string
	style   textStyle
	edits   []edit
}

func newSplicer(text []byte, style textStyle) *splicer {
	s := &splicer{text: text, starts: lineStarts(text), newline: "\n", style: style}
	if i := bytes.IndexAny(text, "\r\n"); i >= 0 {
		s.newline = string(text[i : i+lineBreakAt(text, i)])
	}
	return s
}

func (s *splicer) edit(from, to int, text string, depth int) {
	s.edits = append(s.edits, edit{from, to, strings.ReplaceAll(text, "\n", s.newline), depth})
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func indentOf(mapping *yaml.Node) int { return mapping.Content[0].Column - 1 }

func (s *splicer) insert(mapping *yaml.Node, t tree) {
	if isFlow(mapping) {
		at, comma := s.content(mapping)+1, ""
		if len(mapping.Content) > 0 {
			at, comma = s.endOfLast(mapping), ", "
		}
		s.edit(at, at, comma+s.style.flowEntry(t), mapping.Column)
		return
	}
	indent := indentOf(mapping)
	at := s.lineEnd(s.endOfLast(mapping))
	head, body := s.style.blockValue(t, indent, s.indentBelow(at)+1)
	s.edit(at, at, "\n"+strings.Repeat(" ", indent)+s.style.key(t.key)+":"+head+body, indent)
}

// replace keeps the value's anchor, and a comment on its first line.
func (s *splicer) replace(mapping, key, value *yaml.Node, t tree) {
	colon := s.end(key, mapping)
	colon += max(bytes.IndexByte(s.text[colon:], ':'), 0) + 1
	anchor := ""
	if value.Anchor != "" {
		anchor = " &" + value.Anchor
	}
	end := colon
	if !isEmpty(value) || value.Anchor != "" {
		end = s.end(value, mapping)
	}
	if isFlow(mapping) {
		s.edit(colon, end, anchor+" "+s.style.flowValue(t), 0)
		return
	}
	comment := string(s.text[end:s.lineEnd(end)])
	if isBlockScalar(value) {
		header := s.headerEnd(s.content(value))
		comment = string(s.text[header:s.lineEnd(header)])
	} else if own := s.text[colon:s.lineEnd(colon)]; value.Line > key.Line && !isEmpty(value) {
		comment = string(own) + comment
	}
	end = s.lineEnd(end)
	indent := indentOf(mapping)
	bodyIndent := max(s.indentBelow(end)+1, s.blockIndent(value, indent))
	head, body := s.style.blockValue(t, indent, bodyIndent)
	s.edit(colon, end, anchor+head+comment+body, 0)
}

func (s *splicer) offset(n *yaml.Node) int {
	at := s.starts[min(n.Line, len(s.starts))-1]
	for range n.Column - 1 {
		_, width := utf8.DecodeRune(s.text[at:])
		at += width
	}
	return at
}

// content returns where a node begins after its anchor and tag.
func (s *splicer) content(n *yaml.Node) int {
	at := s.offset(n)
	for at < len(s.text) && (s.text[at] == '&' || s.text[at] == '!') {
		if at = s.tokenEnd(at); isEmpty(n) {
			break
		}
		at = s.skipSpace(at)
	}
	return at
}

func (s *splicer) tokenEnd(at int) int {
	if i := bytes.IndexAny(s.text[at:], " \t\r\n,]}"); i >= 0 {
		return at + i
	}
	return len(s.text)
}

// skipSpace also skips comments.
func (s *splicer) skipSpace(at int) int {
	for at < len(s.text) && strings.IndexByte(" \t\r\n#", s.text[at]) >= 0 {
		if s.text[at] == '#' {
			at = s.lineEnd(at)
		} else {
			at++
		}
	}
	return at
}

func (s *splicer) lineEnd(at int) int {
	if i := bytes.IndexAny(s.text[at:], "\r\n"); i >= 0 {
		return at + i
	}
	return len(s.text)
}

// linesBelow returns where each line after the one that holds at starts.
func (s *splicer) linesBelow(at int) []int {
	return s.starts[sort.SearchInts(s.starts, at+1):]
}

func (s *splicer) lineAt(start int) (indent int, blank bool) {
	line := s.text[start:s.lineEnd(start)]
	rest := bytes.TrimLeft(line, " ")
	return len(line) - len(rest), len(rest) == 0
}

// indentBelow returns the deepest indentation among the blank and comment lines that follow.
// A new block must be deeper, or it would take them in.
func (s *splicer) indentBelow(at int) int {
	deepest := 0
	for _, start := range s.linesBelow(at) {
		indent, blank := s.lineAt(start)
		if !blank && s.text[start+indent] != '#' {
			break
		}
		if blank {
			indent--
		}
		if deepest = max(deepest, indent); !blank {
			break
		}
	}
	return deepest
}

func (s *splicer) endOfLast(parent *yaml.Node) int {
	return s.end(parent.Content[len(parent.Content)-1], parent)
}

// end returns the offset just after a node.
func (s *splicer) end(n, parent *yaml.Node) int {
	at := s.content(n)
	switch {
	case n.Kind == yaml.AliasNode:
		return at + 1 + len(n.Value)
	case n.Kind != yaml.ScalarNode && !isFlow(n):
		return s.endOfLast(n)
	case n.Kind != yaml.ScalarNode:
		if at++; len(n.Content) > 0 {
			at = s.endOfLast(n)
		}
		for at = s.skipSpace(at); at < len(s.text) && s.text[at] == ','; {
			at = s.skipSpace(at + 1)
		}
		return min(at+1, len(s.text))
	case isBlockScalar(n):
		return s.blockEnd(n, parent)
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return s.quotedEnd(at)
	}
	// A plain scalar has the words of its value, whatever white space lies between them.
	for word := range strings.FieldsSeq(n.Value) {
		at += max(bytes.Index(s.text[at:], []byte(word)), 0) + len(word)
	}
	return min(at, len(s.text))
}

func (s *splicer) quotedEnd(at int) int {
	quote := s.text[at]
	for at++; at < len(s.text); at++ {
		switch b := s.text[at]; {
		case quote == '"' && b == '\\', quote == '\'' && bytes.HasPrefix(s.text[at:], []byte("''")):
			at++
		case b == quote:
			return at + 1
		}
	}
	return len(s.text)
}

func isBlockScalar(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
}

func (s *splicer) headerEnd(at int) int {
	return len(s.text) - len(bytes.TrimLeft(s.text[at+1:], "+-123456789"))
}

// blockIndent returns the indentation of a block scalar's lines, or 0 for any other node.
func (s *splicer) blockIndent(n *yaml.Node, parentIndent int) int {
	if !isBlockScalar(n) {
		return 0
	}
	at := s.content(n)
	if digit := bytes.Trim(s.text[at+1:s.headerEnd(at)], "+-"); len(digit) == 1 {
		return parentIndent + int(digit[0]-'0')
	}
	for _, start := range s.linesBelow(at) {
		if indent, blank := s.lineAt(start); !blank {
			return max(indent, parentIndent+1)
		}
	}
	return parentIndent + 1
}

func (s *splicer) blockEnd(n, parent *yaml.Node) int {
	parentIndent := parent.Column - 1
	if parent.Kind == yaml.MappingNode {
		parentIndent = indentOf(parent)
	}
	at := s.content(n)
	end, own := s.lineEnd(at), s.blockIndent(n, parentIndent)
	keepsBlankLines := bytes.ContainsRune(s.text[at:s.headerEnd(at)], '+')
	for _, start := range s.linesBelow(at) {
		indent, blank := s.lineAt(start)
		if start == len(s.text) || !blank && indent < own {
			break
		}
		if !blank || indent > own || keepsBlankLines {
			end = s.lineEnd(start)
		}
	}
	return end
}
