package answers

import "slices"

// A value's label is the words next to it. Labels are wording, but they do say which of several values is which.

// maxLabelled bounds the values whose labels are compared, each with each.
const maxLabelled = 20

// label returns the words before a value in its clause, or those after it if the clause starts with a value.
func (v value) label() []string {
	var clause stretch
	for clause = range v.clauses() {
		if v.index < clause.to {
			break
		}
	}
	firstValue := slices.IndexFunc(clause.all(), token.isValue)
	wordsComeFirst := slices.ContainsFunc(clause.all()[:firstValue], token.isWord)

	around := stretch{v.line, v.index, v.index + 1}
	for wordsComeFirst && around.from > clause.from && !v.tokens[around.from-1].isValue() {
		around.from--
	}
	for !wordsComeFirst && around.to < clause.to && !v.tokens[around.to].isValue() {
		around.to++
	}
	return around.words()
}

// pointsAt says whether a label has a word of one of the reference's labels that the other lacks.
func pointsAt(label, one, other []string) bool {
	return slices.ContainsFunc(label, func(w string) bool { return slices.Contains(one, w) && !slices.Contains(other, w) })
}

// checkLabels fails "Max: 1, Min: 9" against "Min: 1, Max: 9".
func (c *comparison) checkLabels() {
	pairs := c.values.pairs[:min(len(c.values.pairs), maxLabelled)]
	var want, got [][]string
	for _, pair := range pairs {
		want = append(want, pair[0].label())
		got = append(got, pair[1].label())
	}
	isMisnamed := func(i, j int) bool { return pointsAt(got[i], want[j], want[i]) && !pointsAt(got[i], want[i], want[j]) }

	for i, one := range pairs {
		for j, other := range pairs[:i] {
			areAnswers := one[0].token().isAnswer() && other[0].token().isAnswer()
			if areAnswers && isMisnamed(i, j) && isMisnamed(j, i) && !c.sameValue(one[0], other[1]) {
				c.failAt(one[0].line, one[0].String(), other[1].line, other[1].String())
			}
		}
	}
}

// matchByLabels accepts the same values under the same labels in another order.
func (c *comparison) matchByLabels(want, got []value) bool {
	if len(want) != len(got) || len(want) > maxLabelled {
		return false
	}
	var pairs [][2]value
	for _, w := range want {
		isNamesake := func(g value) bool { return len(g.label()) > 0 && namesOnly(g.label(), w, want) }
		at := slices.IndexFunc(got, isNamesake)
		if at < 0 || !c.sameValue(w, got[at]) || w.token().kind != number {
			return false
		}
		pairs = append(pairs, [2]value{w, got[at]})
	}
	c.values = matching{pairs: pairs}
	return true
}

// namesOnly says whether a label tells one of the reference's values from all others, by words that every run has.
func namesOnly(label []string, named value, all []value) bool {
	hasConstantLabel := slices.ContainsFunc(named.tokens, func(t token) bool { return t.role == constant })
	return hasConstantLabel && !slices.ContainsFunc(all, func(other value) bool {
		return other != named && (!pointsAt(label, named.label(), other.label()) || pointsAt(label, other.label(), named.label()))
	})
}
