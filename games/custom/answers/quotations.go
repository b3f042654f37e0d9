package answers

import (
	"slices"
	"strings"
)

// quotations is the stage that finds where a program shows a whole line of its input again, as in "Before: 3 1 2".
type quotations struct {
	// lines numbers those of the input that every run quotes.
	lines []int
}

// maxQuotable is how many lines of the input are looked for.
const maxQuotable = 3

func (q *quotations) learn(texts []*text) {
	for number := range maxQuotable {
		if len(texts) >= EnoughOutputs && areQuoting(texts, number) {
			q.lines = append(q.lines, number)
		}
	}
}

// areQuoting says whether all runs show a line of their input, and most have another answer.
// Where that line is always one value, its source is known already.
func areQuoting(texts []*text, number int) bool {
	isLong, answering := false, 0
	for _, t := range texts {
		quotation, isQuoted := t.quotationOf(number)
		if !isQuoted {
			return false
		}
		isLong = isLong || len(quotation.all()) > 1
		if t.answersBeside(quotation) {
			answering++
		}
	}
	return isLong && 2*answering > len(texts)
}

func (q *quotations) mark(t *text) {
	for _, number := range q.lines {
		quotation, isQuoted := t.quotationOf(number)
		for i := quotation.from; isQuoted && i < quotation.to; i++ {
			each := &quotation.tokens[i]
			each.source = copied
			if each.kind == word {
				each.role = datum
			}
		}
	}
}

// inputLine returns "" if there is no such line.
func (t *text) inputLine(number int) string {
	if number < len(t.Typed) {
		return strings.TrimSpace(t.Typed[number].Line)
	}
	lines := strings.SplitN(t.Given, "\n", maxQuotable+1)
	if len(t.Typed) > 0 || number >= len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number])
}

// quotationOf returns the first place where a line of the input stands among words, and not in a longer list.
func (t *text) quotationOf(number int) (quotation stretch, isQuoted bool) {
	quoted := t.inputLine(number)
	if quoted == "" {
		return quotation, false
	}
	for _, l := range t.lines {
		s, isThere := l.stretchOf(quoted)
		if !isThere || s.all()[0].role == prompt || s.all()[0].role == verbatim {
			continue
		}
		from, last := s.from, s.to-1
		around := slices.Concat(l.tokens[:from], l.tokens[last+1:])
		touchesValue := from > 0 && l.tokens[from-1].isValue() || last+1 < len(l.tokens) && l.tokens[last+1].isValue()
		if !touchesValue && slices.ContainsFunc(around, token.isWord) {
			return s, true
		}
	}
	return quotation, false
}

// answersBeside says whether a run has another value. If not, the quotation may be its answer.
func (t *text) answersBeside(quotation stretch) bool {
	return slices.ContainsFunc(t.values(), func(v value) bool {
		isInside := v.line == quotation.line && quotation.from <= v.index && v.index < quotation.to
		return !isInside && v.token().isAnswer()
	})
}
