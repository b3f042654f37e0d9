package answers

import (
	"slices"
	"strings"
)

// A value's label is the words next to it. Labels are wording, but they do say which of several values is which.

// maxLabelled bounds the values whose labels are compared, each with each.
const maxLabelled = 20

// label returns the words before a value in its clause, or those after it if the clause starts with a value.
func (v value) label() []string {
	clause := v.clause()
	firstValue := slices.IndexFunc(clause.all(), token.isValue)
	if slices.ContainsFunc(clause.all()[:firstValue], token.isWord) {
		return v.wordsBefore()
	}
	return v.wordsAfter()
}

func (v value) wordsBefore() []string {
	around, clause := stretch{v.line, v.index, v.index}, v.clause()
	for around.from > clause.from && !v.tokens[around.from-1].isValue() {
		endsPrompt := v.tokens[around.from-1].isOneOf("=") && v.tokens[around.from].kind == word // as in "n = Sum: 3"
		if endsPrompt {
			break
		}
		around.from--
	}
	return around.words()
}

func (v value) wordsAfter() []string {
	around, clause := stretch{v.line, v.index + 1, v.index + 1}, v.clause()
	for around.to < clause.to && !v.tokens[around.to].isValue() {
		around.to++
	}
	return around.words()
}

// labeller returns what gives the label of a value of the program, in the reference's words as far as those are known.
// If a clause ends in one of those, as "You get 3 quarters and 2 dimes" does, its labels follow their values.
func (c *comparison) labeller(want []value) func(value) []string {
	var known []string
	for _, w := range want[:min(len(want), maxLabelled)] {
		known = append(known, w.label()...)
	}
	return func(got value) []string {
		last := value{got.line, got.index}
		for i := got.index; i < got.clause().to; i++ {
			if got.tokens[i].isValue() {
				last.index = i
			}
		}
		isKnown := func(w string) bool { return hasWord(known, w) }
		if slices.ContainsFunc(last.wordsAfter(), isKnown) && !slices.ContainsFunc(want[0].wordsAfter(), isKnown) {
			return c.key.inOwnWords(got.wordsAfter())
		}
		return c.key.inOwnWords(got.label())
	}
}

// hasWord takes "minimum" for "min", and "dime" for "dimes".
func hasWord(label []string, w string) bool {
	const shortestStem = 3
	return slices.ContainsFunc(label, func(own string) bool {
		sharesStem := strings.HasPrefix(own, w) || strings.HasPrefix(w, own)
		return own == w || sharesStem && min(len(own), len(w)) >= shortestStem
	})
}

// pointsAt says whether a label has a word of one of the reference's labels that the other lacks.
func pointsAt(label, one, other []string) bool {
	return slices.ContainsFunc(label, func(w string) bool { return hasWord(one, w) && !hasWord(other, w) })
}

// checkLabels fails "Max: 1, Min: 9" against "Min: 1, Max: 9".
func (c *comparison) checkLabels() {
	pairs := c.values.pairs[:min(len(c.values.pairs), maxLabelled)]
	var wanted []value
	for _, pair := range pairs {
		wanted = append(wanted, pair[0])
	}
	labelOf := c.labeller(wanted)
	var want, got [][]string
	for _, pair := range pairs {
		want = append(want, pair[0].label())
		got = append(got, labelOf(pair[1]))
	}
	isMisnamed := func(i, j int) bool {
		return pointsAt(got[i], want[j], want[i]) && !pointsAt(got[i], want[i], want[j])
	}

	for i, one := range pairs {
		for j, other := range pairs[:i] {
			areAnswers := one[0].token().isAnswer() && other[0].token().isAnswer()
			if areAnswers && isMisnamed(i, j) && isMisnamed(j, i) && !c.sameValue(one[0], other[1]) {
				c.isFinal = true
				c.failAt(one[0].line, one[0].String(), other[1].line, other[1].String())
			}
		}
	}
}

// labelledWords is the stage that gives the words of "Waiting: Ann Bob" back to their label, once they are known as
// values. Until then they seemed to start a sentence.
type labelledWords struct{}

func (labelledWords) learn([]*text) {}

func (labelledWords) mark(t *text) {
	for clause := range t.clauses() {
		if clause.from == 0 || clause.shape() != "" {
			continue
		}
		if before := clause.tokens[clause.from-1]; before.role == unmarked && before.isOneOf(":：") {
			clause.all()[0].startsClause = false
		}
	}
}
