package answers

import "slices"

// An addition is a place with values that the reference does not have at all: a clause such as "Sum so far: 12", the
// "(5 letters)" in one, or a spot. Nothing shows whether those are right, or wanted, so they are set aside.
type addition struct {
	shape  string
	slot   slot
	spot   spot
	isSpot bool
}

// additions holds what each needs. Nobody has to look at a copy of the input, or at the numbers of a list's items.
type additions map[addition]need

type need uint8

const (
	needsNobody need = iota + 1
	needsPerson
)

// labelledPlaces returns the places that a value may be added with. A bare value has none.
func (v value) labelledPlaces() []addition {
	shape, at := v.clause().shape(), v.narrowSlot()
	switch {
	case shape == "":
		return nil
	case v.index+1 == len(v.tokens) || !v.tokens[v.index+1].isWord():
		return []addition{{shape: shape}}
	}
	return []addition{{shape: shape}, {slot: slot{before: at.before}}}
}

// needOf returns 0 for a value that is no addition.
func (a additions) needOf(v value) need {
	if len(a) == 0 {
		return 0
	}
	for _, place := range v.labelledPlaces() {
		if a[place] != 0 {
			return a[place]
		}
	}
	if !v.token().isAnswer() {
		return 0
	}
	return max(a[addition{spot: v.spot(), isSpot: true}], a[addition{spot: v.cell(), isSpot: true}])
}

// The search for additions tries each clause in each run, and so is left out for long outputs.
const (
	maxAdditionsTried = 20
	maxValuesSearched = 5000
)

// findAdditions returns the places without which most runs have the reference's values.
func (r *Reader) findAdditions(texts []*text) additions {
	total := 0
	for _, t := range texts {
		total += len(t.values())
	}
	if total > maxValuesSearched {
		return nil
	}
	asItIs := r.countMatches(texts, nil)
	if asItIs == len(texts) {
		return nil
	}

	found, matches := r.findSpareSpots(texts, takeCensus(texts, value.spot), asItIs)
	if columns, count := r.findSpareSpots(texts, spareColumns(texts), asItIs); count > matches {
		found, matches = columns, count
	}
	if labelled, count := r.findLabelledAdditions(texts, asItIs); count > matches {
		found, matches = labelled, count
	}
	if 2*matches <= len(texts) {
		return nil
	}
	return found
}

func (r *Reader) findLabelledAdditions(texts []*text, asItIs int) (found additions, matches int) {
	candidates := placesWithAnswers(texts)
	gain := map[addition]int{}
	for _, place := range candidates {
		gain[place] = r.countMatches(texts, additions{place: needsPerson})
	}
	slices.SortStableFunc(candidates, func(a, b addition) int { return gain[b] - gain[a] })

	found = additions{}
	matches = asItIs
	for _, place := range candidates {
		found[place] = needsPerson
		count := r.countMatches(texts, found)
		if count <= matches {
			delete(found, place)
		}
		matches = max(matches, count)
	}
	return found, matches
}

// countMatches says how many runs have the reference's values, once some clauses are left out.
func (r *Reader) countMatches(texts []*text, leftOut additions) int {
	count := 0
	for _, t := range texts {
		c := &comparison{Reader: r, expected: t.reference, actual: t}
		m := c.matcher()
		m.got = slices.DeleteFunc(m.got, func(v value) bool {
			isInPassage := v.token().kind == word && len(t.reference.passages) > 0
			return isInPassage || leftOut.needOf(v) != 0
		})
		if _, ok := m.match(); ok {
			count++
		}
	}
	return count
}

// placesWithAnswers returns those that several runs have.
func placesWithAnswers(texts []*text) []addition {
	var places []addition
	firstRun := map[addition]int{}
	for run, t := range texts {
		for _, v := range t.values() {
			for _, place := range v.labelledPlaces() {
				first, isKnown := firstRun[place]
				switch {
				case v.token().source != computed:
				case !isKnown:
					firstRun[place] = run
				case first != run && !slices.Contains(places, place):
					places = append(places, place)
				}
			}
		}
	}
	return places[:min(len(places), maxAdditionsTried)]
}

// setAsideAdditions takes them out of a run's answers.
func (c *comparison) setAsideAdditions() {
	if len(c.additions) == 0 {
		return
	}
	added := slices.DeleteFunc(c.actual.values(), func(v value) bool { return c.additions.needOf(v) == 0 })
	for _, v := range added {
		if c.additions.needOf(v) == needsPerson {
			c.added = append(c.added, messageOf(v.clause()))
		}
	}
	for _, v := range added {
		v.token().role = verbatim
	}
}

func (c *comparison) weighAdditions() {
	for _, got := range c.added {
		if !c.isSynonym(message{}, got) && !c.isAside(got.line) {
			c.propose(message{}, got)
		}
	}
}
