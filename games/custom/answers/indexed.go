package answers

import (
	"slices"
	"strings"
)

// indexedPrompts is the stage that finds the "a[0] = a[1] = " that a pipe leaves at the start of a line.
type indexedPrompts struct {
	// forms holds those that some run has twice in a row, with no answer between.
	forms map[string]bool
}

func (p *indexedPrompts) learn(texts []*text) {
	p.forms = map[string]bool{}
	for _, t := range texts {
		for _, l := range t.pipedLines() {
			previous := ""
			for _, piece := range l.indexedPieces() {
				form := formOf(piece)
				if form == previous {
					p.forms[form] = true
				}
				previous = form
			}
		}
	}
}

func (p *indexedPrompts) mark(t *text) {
	if len(p.forms) == 0 {
		return
	}
	for _, l := range t.pipedLines() {
		for _, piece := range l.indexedPieces() {
			if p.forms[formOf(piece)] {
				setApartAsPrompt(piece)
			}
		}
	}
}

func (t *text) pipedLines() []*line {
	if len(t.Typed) > 0 {
		return nil
	}
	return t.lines
}

// indexedPieces returns the parts of a line that start with a word, have a number, and end in "=".
func (l *line) indexedPieces() []stretch {
	var pieces []stretch
	from := 0
	for i, t := range l.tokens {
		if !t.isOneOf(askingMarks + "=") {
			continue
		}
		piece := stretch{l, from, i + 1}
		from = i + 1
		if t.key == "=" && piece.all()[0].kind == word && slices.ContainsFunc(piece.all(), token.isValue) {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// formOf is the same for two stretches that differ only in their numbers.
func formOf(s stretch) string {
	var form strings.Builder
	for _, t := range s.all() {
		if t.kind != number {
			form.WriteString(t.key)
		}
	}
	return form.String()
}
