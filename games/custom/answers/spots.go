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
	// isCopy says that each is in the input, and isOrdinal that they count up from 1.
	isCopy, isOrdinal bool
}

// takeCensus returns the spots with computed values, those first that are least likely to hold answers.
func takeCensus(texts []*text) []*census {
	var all []*census
	bySpot := map[spot]*census{}
	for _, t := range texts {
		expected := map[string]bool{}
		for _, v := range t.reference.values() {
			expected[v.token().key] = true
		}
		seen := map[spot]int{}
		for _, v := range answersAmong(t.values()) {
			at, key := v.spot(), v.token().key
			if bySpot[at] == nil {
				bySpot[at] = &census{spot: at, isCopy: true, isOrdinal: true}
				all = append(all, bySpot[at])
			}
			seen[at]++
			c := bySpot[at]
			c.values++
			c.isCopy = c.isCopy && slices.Contains(t.inputs(), key)
			c.isOrdinal = c.isOrdinal && key == strconv.Itoa(seen[at])
			if expected[key] {
				c.expected++
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *census) int { return cmp.Compare(a.expected*b.values, b.expected*a.values) })
	return all
}

// findSpareSpots returns the fewest spots without which the most runs have the reference's values.
func (r *Reader) findSpareSpots(texts []*text) (spare additions, matches int) {
	spots := takeCensus(texts)
	matches = r.countMatches(texts, nil)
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
	if c.isCopy || c.isOrdinal {
		return needsNobody
	}
	return needsPerson
}
