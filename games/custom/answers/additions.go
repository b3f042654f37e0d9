package answers

import "slices"

// An addition is a clause with values that the reference does not have at all, such as "Sum so far: 12".
// Nothing shows whether those are right, or wanted, so they are set aside for a person.

// The search for additions tries each clause in each run, and so is left out for long outputs.
const (
	maxAdditionsTried = 20
	maxValuesSearched = 5000
)

// findAdditions returns the shapes of the clauses without which most runs have the reference's values.
func (r *Reader) findAdditions(texts []*text) map[string]bool {
	candidates := clausesWithAnswers(texts)
	if len(candidates) == 0 || r.countMatches(texts, nil) == len(texts) {
		return nil
	}
	gain := map[string]int{}
	for _, shape := range candidates {
		gain[shape] = r.countMatches(texts, map[string]bool{shape: true})
	}
	slices.SortStableFunc(candidates, func(a, b string) int { return gain[b] - gain[a] })

	additions := map[string]bool{}
	most := r.countMatches(texts, nil)
	for _, shape := range candidates {
		additions[shape] = true
		count := r.countMatches(texts, additions)
		if count <= most {
			delete(additions, shape)
		}
		most = max(most, count)
	}
	if 2*most <= len(texts) {
		return nil
	}
	return additions
}

// countMatches says how many runs have the reference's values, once some clauses are left out.
func (r *Reader) countMatches(texts []*text, leftOut map[string]bool) int {
	count := 0
	for _, t := range texts {
		c := &comparison{Reader: r, expected: t.reference, actual: t}
		m := c.matcher()
		m.got = slices.DeleteFunc(m.got, func(v value) bool { return leftOut[v.clause().shape()] })
		if _, ok := m.match(); ok {
			count++
		}
	}
	return count
}

// clausesWithAnswers returns the shapes of those that several runs have.
func clausesWithAnswers(texts []*text) []string {
	var shapes []string
	firstRun := map[string]int{}
	total := 0
	for run, t := range texts {
		values := t.values()
		total += len(values)
		if total > maxValuesSearched {
			return nil
		}
		for _, v := range values {
			shape := v.clause().shape()
			first, isKnown := firstRun[shape]
			switch {
			case shape == "" || v.token().source != computed:
			case !isKnown:
				firstRun[shape] = run
			case first != run && !slices.Contains(shapes, shape):
				shapes = append(shapes, shape)
			}
		}
	}
	return shapes[:min(len(shapes), maxAdditionsTried)]
}

// setAsideAdditions takes them out of a run's answers.
func (c *comparison) setAsideAdditions() {
	if len(c.additions) == 0 {
		return
	}
	for clause := range c.actual.clauses() {
		if c.additions[clause.shape()] && slices.ContainsFunc(clause.all(), token.isValue) {
			c.added = append(c.added, messageOf(clause))
			markValues(clause, verbatim)
		}
	}
}

func markValues(clause stretch, r role) {
	for i, t := range clause.all() {
		if t.isValue() {
			clause.all()[i].role = r
		}
	}
}

func (c *comparison) weighAdditions() {
	for _, got := range c.added {
		if !c.isSynonym(message{}, got) && !c.isAside(got.line) {
			c.propose(message{}, got)
		}
	}
}
