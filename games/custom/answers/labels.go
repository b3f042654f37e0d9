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
	tellsApart := func(w string) bool { return slices.Contains(one, w) && !slices.Contains(other, w) }
	return slices.ContainsFunc(label, tellsApart)
}

// checkLabels fails "Max: 1, Min: 9" against "Min: 1, Max: 9".
func (c *comparison) checkLabels() {
	pairs := c.values.pairs[:min(len(c.values.pairs), maxLabelled)]
	var want, got [][]string
	for _, pair := range pairs {
		want = append(want, pair[0].label())
		got = append(got, pair[1].label())
	}
	isMisnamed := func(i, j int) bool {
		return pointsAt(got[i], want[j], want[i]) && !pointsAt(got[i], want[i], want[j])
	}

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
	if len(want) != len(got) || len(want) < 2 || len(want) > maxLabelled {
		return false
	}
	var pairs [][2]value
	for _, w := range want {
		isNamesake := func(g value) bool { return len(g.label()) > 0 && c.namesOnly(g.label(), w, want) }
		at := slices.IndexFunc(got, isNamesake)
		if at < 0 || !c.sameValue(w, got[at]) || w.token().kind != number {
			return false
		}
		pairs = append(pairs, [2]value{w, got[at]})
	}
	c.values = matching{pairs: pairs}
	return true
}

// namesOnly says whether a label tells one of the reference's values from all others, by words that are no answer.
func (c *comparison) namesOnly(label []string, named value, all []value) bool {
	isAmbiguous := func(other value) bool {
		own, others := named.label(), other.label()
		return other != named && (!pointsAt(label, own, others) || pointsAt(label, others, own))
	}
	return c.hasSteadyLabel(named) && !slices.ContainsFunc(all, isAmbiguous)
}

func (c *comparison) hasSteadyLabel(want value) bool {
	isConstant := func(t token) bool { return t.role == constant }
	return slices.ContainsFunc(want.tokens, isConstant) || c.key.routine[want.clause().shape()]
}

// matchInAnyOrder pairs the answers if they are equal, and each side has a label of its own for each.
// Labels that the two have in common would have settled the matter.
func (c *comparison) matchInAnyOrder(want, got []value) bool {
	isNoAnswer := func(v value) bool { return v.token().source != computed }
	want, got = slices.DeleteFunc(slices.Clone(want), isNoAnswer), slices.DeleteFunc(slices.Clone(got), isNoAnswer)
	if len(want) != len(got) || len(want) > maxLabelled || !haveOwnLabels(want) || !haveOwnLabels(got) {
		return false
	}
	var pairs [][2]value
	for _, w := range want {
		at := slices.IndexFunc(got, func(g value) bool { return c.sameValue(w, g) })
		if at < 0 || !c.hasSteadyLabel(w) || c.isNamedAsAnother(got[at], w, want) {
			return false
		}
		pairs = append(pairs, [2]value{w, got[at]})
		got = slices.Delete(got, at, at+1)
	}
	c.values = matching{pairs: pairs}
	return true
}

func (c *comparison) isNamedAsAnother(got, partner value, want []value) bool {
	return slices.ContainsFunc(want, func(other value) bool {
		return !c.sameValue(other, partner) && slices.Equal(got.label(), other.label())
	})
}

func haveOwnLabels(values []value) bool {
	labels := map[string]bool{"": true}
	for _, v := range values {
		labels[strings.Join(v.label(), " ")] = true
	}
	return len(labels) == len(values)+1
}
