package answers

import (
	"slices"
	"strings"
)

// A field is a value with its label, or a list that has one.
type field struct {
	label  []string
	values []value
}

func fieldsOf(values []value, labelOf func(value) []string) []field {
	var fields []field
	for _, v := range values {
		label := labelOf(v)
		if len(label) > 0 || len(fields) == 0 {
			fields = append(fields, field{label: label})
		}
		last := &fields[len(fields)-1]
		last.values = append(last.values, v)
	}
	return fields
}

// matchFields pairs fields with equal values in any order, if each has a label of its own.
// They are named if the program's labels show that this is how they belong together.
func (c *comparison) matchFields(want, got []value) (isMatched, areNamed bool) {
	const mostValues = 1000
	if len(want) > mostValues || len(got) > mostValues {
		return false, false
	}
	if len(want) != len(got) {
		isNoAnswer := func(v value) bool { return v.token().source != computed }
		want, got = slices.DeleteFunc(slices.Clone(want), isNoAnswer), slices.DeleteFunc(slices.Clone(got), isNoAnswer)
	}
	wanted, given := fieldsOf(want, value.label), fieldsOf(got, c.labeller(want))
	if len(wanted) != len(given) || len(wanted) < 2 || !haveOwnLabels(wanted) || !haveOwnLabels(given) {
		return false, false
	}

	var pairs [][2]value
	areNamed = true
	for _, w := range wanted {
		isEqual := func(g field) bool { return slices.EqualFunc(w.values, g.values, c.sameValue) }
		at := slices.IndexFunc(given, func(g field) bool { return namesOnly(g.label, w, wanted) })
		if at < 0 {
			areNamed = false
			at = slices.IndexFunc(given, isEqual)
		}
		if at < 0 || !isEqual(given[at]) || !c.hasSteadyLabel(w.values[0]) {
			return false, false
		}
		for i := range w.values {
			pairs = append(pairs, [2]value{w.values[i], given[at].values[i]})
		}
		given = slices.Delete(given, at, at+1)
	}
	c.values = matching{pairs: pairs}
	return true, areNamed
}

func haveOwnLabels(fields []field) bool {
	labels := map[string]bool{"": true}
	for _, f := range fields[:min(len(fields), maxLabelled)] {
		labels[strings.Join(f.label, " ")] = true
	}
	return len(labels) == len(fields)+1
}

// namesOnly says whether a label tells one of the reference's fields from all others.
func namesOnly(label []string, named field, all []field) bool {
	return !slices.ContainsFunc(all, func(other field) bool {
		isItself := other.values[0] == named.values[0]
		return !isItself && (!pointsAt(label, named.label, other.label) || pointsAt(label, other.label, named.label))
	})
}

// hasSteadyLabel is false where the label may be an answer itself.
func (c *comparison) hasSteadyLabel(want value) bool {
	isWording := func(t token) bool { return t.role == constant || t.role == prompt }
	return slices.ContainsFunc(want.tokens, isWording) || c.key.routine[want.clause().shape()]
}
