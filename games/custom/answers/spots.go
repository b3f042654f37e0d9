package answers

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
)

// A spot is what stands on either side of a value, or of the list that it is in. It needs no words, and so tells the
// operands of "4 - 9 = -5" from the result, and the 12 of "2*2*3=12" from its factors.
type spot struct {
	label, before, after string
	// column counts from 1 in a row of so many columns. It is 0 where a whole list is meant.
	column, columns int
}

func (v value) spot() spot {
	clause := v.clause()
	from, to := v.index, v.index+1
	for from > clause.from && v.continuesList(from-1) {
		from--
	}
	for to < clause.to && v.continuesList(to) {
		to++
	}

	var at spot
	if words := (stretch{v.line, clause.from, from}).words(); len(words) > 0 {
		at.label = words[len(words)-1]
	}
	if from > clause.from {
		at.before = v.tokens[from-1].key
	}
	if to < clause.to {
		at.after = v.tokens[to].key
	}
	return at
}

// cell returns the narrower spot of one column, as for the price in "pen 2 1.50 3.00".
func (v value) cell() spot {
	at, clause := v.spot(), v.clause()
	at.column = countValues(stretch{v.line, clause.from, v.index + 1})
	at.columns = countValues(clause)
	return at
}

// continuesList is true of a value, a comma, and the arrows of "1 -> 2 -> 3".
func (l *line) continuesList(index int) bool {
	t := l.tokens[index]
	if t.isValue() || t.role == verbatim || t.isOneOf(separators) {
		return true
	}
	isRepeatedAt := func(other int) bool { return other >= 0 && other < len(l.tokens) && l.tokens[other].key == t.key }
	const withArrow = 3
	isRepeated := isRepeatedAt(index-2) || isRepeatedAt(index+2) ||
		isRepeatedAt(index-withArrow) || isRepeatedAt(index+withArrow)
	return t.kind == symbol && !t.isOneOf(":=") && isRepeated
}

// A census is what a program's runs have in one spot.
type census struct {
	spot
	// values counts them all, and expected those that the reference has too.
	values, expected int
	runs             int
	// These say that each is in the input, that they count up from 1, and that each is a number beside a name.
	isCopy, isOrdinal, isNamed bool
}

func isName(t token) bool { return t.role == datum }

// takeCensus returns the spots with computed values, those first that are least likely to hold answers.
func takeCensus(texts []*text, spotOf func(value) spot) []*census {
	var all []*census
	bySpot := map[spot]*census{}
	for _, t := range texts {
		expected := map[string]bool{}
		for _, v := range t.reference.values() {
			expected[v.token().key] = true
		}
		given := slices.Sorted(slices.Values(t.inputs()))
		seen := map[spot]int{}
		for _, v := range answersAmong(t.values()) {
			at, key := spotOf(v), v.token().key
			if bySpot[at] == nil {
				bySpot[at] = &census{spot: at, isCopy: true, isOrdinal: true, isNamed: true}
				all = append(all, bySpot[at])
			}
			seen[at]++
			c := bySpot[at]
			if seen[at] == 1 {
				c.runs++
			}
			c.values++
			_, isGiven := slices.BinarySearch(given, key)
			c.isCopy = c.isCopy && isGiven
			c.isNamed = c.isNamed && v.token().kind == number && slices.ContainsFunc(v.clause().all(), isName)
			c.isOrdinal = c.isOrdinal && key == strconv.Itoa(seen[at])
			if expected[key] {
				c.expected++
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *census) int { return cmp.Compare(a.expected*b.values, b.expected*a.values) })
	return all
}

// spareColumns returns those that repeat the input, in a table whose rows are equally long in most runs.
// The rows need names: in a list of numbers, a further one from the input is as likely a mistake.
func spareColumns(texts []*text) []*census {
	return slices.DeleteFunc(takeCensus(texts, value.cell), func(c *census) bool {
		return !c.isCopy || !c.isNamed || c.runs < len(texts)/2
	})
}

// findSpareSpots returns the fewest of some spots without which the most runs have the reference's values.
func (r *Reader) findSpareSpots(texts []*text, spots []*census, asItIs int) (spare additions, matches int) {
	matches = asItIs
	tried := additions{}
	for _, c := range spots[:min(len(spots), maxAdditionsTried)] {
		tried[addition{spot: c.spot, isSpot: true}] = c.need()
		if count := r.countMatches(texts, tried); count > matches {
			spare, matches = maps.Clone(tried), count
		}
	}
	return spare, matches
}

func (c *census) need() need {
	if c.isCopy || c.isOrdinal && c.values > c.runs {
		return needsNobody
	}
	return needsPerson
}
