package answers

import "slices"

// An addition is a place with values that the reference does not have at all: a clause such as "Sum so far: 12", or the
// "(5 letters)" in one. Nothing shows whether those are right, or wanted, so they are set aside for a person.
type addition struct {
	shape string
	slot  slot
}

// additions returns the places that a value may be added with. A bare value has none.
func (v value) additions() []addition {
	shape, at := v.withLabel().shape(), v.narrowSlot()
	switch {
	case shape == "":
		return nil
	case v.index+1 == len(v.tokens) || !v.tokens[v.index+1].isWord():
		return []addition{{shape: shape}}
	}
	return []addition{{shape: shape}, {slot: slot{before: at.before}}}
}

// withLabel returns a value's clause. A word after a colon starts one of its own, and so takes in the one before.
func (v value) withLabel() stretch {
	clause := v.clause()
	if clause.shape() == "" && clause.from > 0 {
		clause.from = value{v.line, clause.from - 1}.clause().from
	}
	return clause
}

func (v value) isAmong(places map[addition]bool) bool {
	return slices.ContainsFunc(v.additions(), func(place addition) bool { return places[place] })
}

// The search for additions tries each clause in each run, and so is left out for long outputs.
const (
	maxAdditionsTried = 20
	maxValuesSearched = 5000
)

// findAdditions returns the places without which most runs have the reference's values.
func (r *Reader) findAdditions(texts []*text) map[addition]bool {
	candidates := placesWithAnswers(texts)
	if len(candidates) == 0 || r.countMatches(texts, nil) == len(texts) {
		return nil
	}
	gain := map[addition]int{}
	for _, place := range candidates {
		gain[place] = r.countMatches(texts, map[addition]bool{place: true})
	}
	slices.SortStableFunc(candidates, func(a, b addition) int { return gain[b] - gain[a] })

	additions := map[addition]bool{}
	most := r.countMatches(texts, nil)
	for _, place := range candidates {
		additions[place] = true
		count := r.countMatches(texts, additions)
		if count <= most {
			delete(additions, place)
		}
		most = max(most, count)
	}
	if 2*most <= len(texts) {
		return nil
	}
	return additions
}

// countMatches says how many runs have the reference's values, once some clauses are left out.
func (r *Reader) countMatches(texts []*text, leftOut map[addition]bool) int {
	count := 0
	for _, t := range texts {
		c := &comparison{Reader: r, expected: t.reference, actual: t}
		m := c.matcher()
		m.got = slices.DeleteFunc(m.got, func(v value) bool {
			isInPassage := v.token().kind == word && len(t.reference.passages) > 0
			return isInPassage || v.isAmong(leftOut)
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
	total := 0
	for run, t := range texts {
		values := t.values()
		total += len(values)
		if total > maxValuesSearched {
			return nil
		}
		for _, v := range values {
			for _, place := range v.additions() {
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
	added := slices.DeleteFunc(c.actual.values(), func(v value) bool { return !v.isAmong(c.additions) })
	for _, v := range added {
		c.added = append(c.added, messageOf(v.withLabel()))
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
