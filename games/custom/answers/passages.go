package answers

import (
	"slices"
	"strings"
	"sync"
)

// passages is what the reference's runs show about its free text: words made from the input, with what is between them.
type passages struct {
	// opener and closer are the symbols, such as quotes, that stand around every passage.
	opener, closer string
	// areUsual is set if most runs have one. Numbers are then likely to be part of the text.
	areUsual bool
}

func learnPassages(texts []*text) passages {
	var found []stretch
	runsWithOne := 0
	for _, t := range texts {
		inRun := passages{}.in(t)
		found = append(found, inRun...)
		runsWithOne += min(len(inRun), 1)
	}
	if len(found) < 2 {
		return passages{}
	}

	p := passages{opener: found[0].all()[0].key, closer: found[0].tokens[found[0].to-1].key}
	p.areUsual = 2*runsWithOne > len(texts)
	for _, passage := range found {
		first, last := passage.all()[0], passage.tokens[passage.to-1]
		if first.kind != symbol || first.key != p.opener {
			p.opener = ""
		}
		if last.kind != symbol || last.key != p.closer {
			p.closer = ""
		}
	}
	return p
}

// cut returns the passages of a run of the reference, and takes them out of its other answers.
func (p passages) cut(t *text) []stretch {
	found := p.in(t)
	for _, passage := range found {
		passage.mark(verbatim)
	}
	return found
}

func (p passages) in(t *text) []stretch {
	var found []stretch
	given := sync.OnceValue(t.givenItems)
	for _, l := range t.lines {
		if passage, ok := p.inLine(l); ok && !given().makeUp(passage) {
			found = append(found, passage)
		}
	}
	return found
}

func (p passages) inLine(l *line) (passage stretch, ok bool) {
	isMade := func(t token) bool { return t.role == datum && t.isAnswer() }
	passage = stretch{line: l, from: slices.IndexFunc(l.tokens, isMade)}
	if passage.from < 0 {
		return passage, false
	}
	for i, t := range l.tokens {
		if t.role == datum {
			passage.to = i + 1
		}
	}

	passage = withAdjoiningSymbols(passage)
	if !p.isFreeText(passage) {
		return passage, false
	}
	if passage.all()[0].key == p.opener {
		passage.from++
	}
	if passage.tokens[passage.to-1].key == p.closer {
		passage.to--
	}
	return passage, true
}

// withAdjoiningSymbols takes in all that touches a passage, short of its label.
func withAdjoiningSymbols(s stretch) stretch {
	for s.from > 0 {
		before := s.tokens[s.from-1]
		endsLabel := s.from > 1 && s.tokens[s.from-2].isWord() && before.isOneOf(askingMarks+"=,")
		if before.isWord() && before.kind == word || before.role == prompt || endsLabel {
			break
		}
		s.from--
	}
	for s.to < len(s.tokens) && s.tokens[s.to].kind != word && s.tokens[s.to].role != prompt {
		s.to++
	}
	return s
}

// isFreeText is false for a record such as "pear, 4.75", and for a sentence with a name or two in it.
func (p passages) isFreeText(s stretch) bool {
	data, others, numbers := 0, 0, 0
	for _, t := range s.all() {
		switch {
		case t.role == datum:
			data++
		case t.kind == number:
			numbers++
		case t.kind == word && t.role == unmarked:
			others++
		case t.kind == word:
			return false
		}
	}
	return data > others && (data > 2*numbers || p.areUsual && data > numbers)
}

// findPassages looks for the reference's free text in the program's output, in order and as it is.
func (c *comparison) findPassages() {
	lines := c.actual.lines
	for _, want := range c.expected.passages {
		for len(lines) > 0 && !mayHoldPassage(lines[0], want) {
			lines = lines[1:]
		}
		lines = lines[bestPlace(lines, want):]
		if len(lines) == 0 {
			remark := c.lastRemark()
			if remark != nil && !slices.ContainsFunc(remark.tokens, token.isMessage) {
				remark = nil // it is about another answer
			}
			c.failAtPassage(want, remark)
			return
		}
		got, isThere := find(want, lines[0])
		if !isThere {
			c.failAtPassage(want, lines[0])
			return
		}
		got.mark(verbatim)
		c.surroundings = append(c.surroundings, got)
		lines = lines[1:]
	}
}

func mayHoldPassage(l *line, want stretch) bool {
	_, isThere := find(want, l)
	isMade := func(t token) bool { return t.role == datum && t.source == computed }
	return isThere || slices.ContainsFunc(l.tokens, isMade)
}

// bestPlace passes over a line that lacks a passage, or has it only as wording or as a copy of the input,
// if one soon after has it as an answer.
func bestPlace(lines []*line, want stretch) int {
	const reach = 4
	holds := func(l *line) bool {
		got, isThere := find(want, l)
		return isThere && got.all()[0].role != constant
	}
	answers := func(l *line) bool {
		got, _ := find(want, l)
		return holds(l) && slices.ContainsFunc(got.all(), token.isAnswer)
	}
	switch {
	case len(lines) < 2:
		return 0
	case holds(lines[0]):
		return max(0, slices.IndexFunc(lines[:min(len(lines), reach)], answers))
	case holds(lines[1]):
		return 1
	}
	return 0
}

func (c *comparison) failAtPassage(want stretch, got *line) {
	if got == nil {
		c.failAt(want.line, want.String(), nil, "")
		return
	}
	c.failAt(want.line, want.String(), got, strings.TrimSpace(got.withoutPrompt()))
}

// lastRemark returns the program's last line that is neither wording nor accounted for, or nil.
func (c *comparison) lastRemark() *line {
	for _, l := range slices.Backward(c.actual.lines) {
		if slices.ContainsFunc(l.tokens, func(t token) bool { return t.role == unmarked && t.kind != symbol }) {
			return l
		}
	}
	return nil
}

// find returns the last place where a line has the very text of a passage.
func find(want stretch, l *line) (got stretch, isThere bool) {
	at := strings.LastIndex(l.text, want.String())
	from := slices.IndexFunc(l.tokens, func(t token) bool { return int(t.start) == at })
	got = stretch{l, from, from + want.to - want.from}
	if from < 0 || got.to > len(l.tokens) || got.String() != want.String() {
		return got, false
	}
	if role := l.tokens[from].role; role == prompt || role == verbatim {
		return got, false
	}
	bothStartTheLine := want.from == 0 && from == 0
	return got, !bothStartTheLine || want.tokens[0].start == l.tokens[0].start || want.number == 1
}

// edgesOf returns the symbols that touch a passage. They are wording only if the program always prints them.
func edgesOf(passage stretch) string {
	wider := passage
	for wider.from > 0 && wider.tokens[wider.from-1].kind == symbol && wider.tokens[wider.from-1].role != prompt {
		wider.from--
	}
	for wider.to < len(wider.tokens) && wider.tokens[wider.to].kind == symbol {
		wider.to++
	}
	before, after, _ := strings.Cut(wider.String(), passage.String())
	if isQuoted := strings.HasSuffix(before, `"`) && strings.Count(passage.text, `"`) == 2; isQuoted {
		before, after = strings.TrimSuffix(before, `"`), strings.TrimPrefix(after, `"`)
	}
	return strings.TrimLeft(before, askingMarks+"=, ") + "\n" + strings.TrimLeft(after, " \t")
}

// weighPassages fails a passage that has a stray symbol at one end.
func (c *comparison) weighPassages() {
	for i, got := range c.surroundings {
		edges := edgesOf(got)
		isHabit := c.usage.edges[edges] >= c.usage.runsWithPassages && !isGarbled(strings.ReplaceAll(edges, "\n", ""))
		if want := c.expected.passages[i]; edges != "\n" && edges != edgesOf(want) && !isHabit {
			c.failAtPassage(want, got.line)
		}
	}
}
