package answers

import "slices"

// usage holds how a program uses its wording over all its runs.
type usage struct {
	// renamed counts how often each of its messages stands for each of the reference's, in the order first seen.
	renamed map[string][]tally
	// namesFor holds its messages for each of the reference's, and labelsFor the same for labels that are no answers.
	namesFor  map[string][]message
	labelsFor map[string][]message
	// places counts, for those of its values that seem not to be computed, how often they match one that is.
	places map[place]*record
	// confirms holds the messages that it gives where the reference has none.
	confirms map[string]bool
	// labelsAnswers holds the shapes of its clauses with a computed value.
	labelsAnswers map[string]bool
	// edges counts the runs that have each result of edgesOf.
	edges            map[string]int
	runsWithPassages int
}

type tally struct {
	reference string
	count     int
}

// A place is a slot in clauses of one shape.
type place struct {
	shape string
	slot
}

func (v value) place() place { return place{v.clause().shape(), v.slot()} }

type record struct{ answers, others int }

func (u *usage) notePlace(got value, isAnswer bool) {
	if got.token().source == computed {
		if isAnswer && len(u.labelsAnswers) < maxEntriesTried && got.slot().nth == 0 {
			u.labelsAnswers[got.clause().shape()] = true
		}
		return
	}
	at := got.place()
	if u.places[at] == nil {
		u.places[at] = &record{}
	}
	if isAnswer {
		u.places[at].answers++
	} else {
		u.places[at].others++
	}
}

// holdsAnswers says whether the program has given a computed value of the reference in a value's place.
func (u *usage) holdsAnswers(got value) bool {
	r := u.places[got.place()]
	return r != nil && r.answers > 0
}

// isRare says whether the program has had a value in that place at most once.
func (u *usage) isRare(got value) bool {
	r := u.places[got.place()]
	return r == nil || r.answers+r.others <= 1
}

// maxNames is how many ways a program may have to say one thing.
const maxNames = 3

func newUsage() usage {
	return usage{
		renamed:       map[string][]tally{},
		namesFor:      map[string][]message{},
		labelsFor:     map[string][]message{},
		places:        map[place]*record{},
		confirms:      map[string]bool{},
		labelsAnswers: map[string]bool{},
		edges:         map[string]int{},
	}
}

func (u *usage) note(c *comparison) {
	for _, pair := range c.messages {
		if pair.want.line != nil && pair.got.line != nil {
			u.count(pair)
			addName(u.namesFor, pair)
		}
		if pair.want.line == nil && c.inTurns() && !c.hasMessageIn(pair.got.line.turn) {
			u.confirms[pair.got.key] = true
		}
	}
	for _, pair := range c.labels {
		addName(u.labelsFor, pair)
	}
	for _, pair := range c.values.pairs {
		u.notePlace(pair[1], pair[0].token().source == computed)
	}
	for _, got := range c.values.unmatched[1] {
		u.notePlace(got, false)
	}

	seen := map[string]bool{}
	for _, passage := range c.surroundings {
		seen[edgesOf(passage)] = true
	}
	for edges := range seen {
		u.edges[edges]++
	}
	u.runsWithPassages += min(len(seen), 1)
}

func (u *usage) count(pair messagePair) {
	tallies := u.renamed[pair.got.key]
	at := slices.IndexFunc(tallies, func(t tally) bool { return t.reference == pair.want.key })
	switch {
	case at >= 0:
		tallies[at].count++
	case len(tallies) < maxEntriesTried:
		u.renamed[pair.got.key] = append(tallies, tally{pair.want.key, 1})
	}
}

// addName keeps one name more than a program may have.
func addName(names map[string][]message, pair messagePair) {
	known := names[pair.want.key]
	if len(known) <= maxNames && !hasKey(known, pair.got.key) {
		names[pair.want.key] = append(known, pair.got)
	}
}

// usualMeaning returns the key of the reference's message that one of the program's mostly stands for.
func (u *usage) usualMeaning(own message) (reference string, isKnown bool) {
	var best tally
	for _, t := range u.renamed[own.key] {
		if t.count > best.count {
			best = t
		}
	}
	return best.reference, best.count > 0
}
