package answers

// A matching pairs two sequences of values in order. It may pass over those that are spare.
type matching struct {
	pairs [][2]value
	// unmatched holds the values that were passed over, of the reference and of the program.
	unmatched [2][]value
}

// A step says how far a search has come in each sequence.
type step struct{ want, got int }

// A matcher searches depth first, so it is linear where there is no choice.
type matcher struct {
	want, got []value
	same      func(want, got value) bool
	isSpare   func(value) bool

	// path holds the steps taken, and forks where other ones were possible.
	path  []step
	forks []fork
	tried map[step]bool
	// furthest is where the best attempt got stuck.
	furthest step
}

// A fork is a step that was not taken, after so many that were.
type fork struct {
	to    step
	after int
}

// maxRetreats bounds the search by a count rather than a clock, so that a verdict never depends on load.
const maxRetreats = 100_000

// match reports false if there is no matching.
func (m *matcher) match() (matching, bool) {
	m.tried = map[step]bool{}
	m.forks = []fork{{}}
	for retreats := 0; len(m.forks) > 0 && retreats < maxRetreats; retreats++ {
		next := m.forks[len(m.forks)-1]
		m.forks = m.forks[:len(m.forks)-1]
		if m.tried[next.to] {
			continue
		}
		m.tried[next.to] = true
		m.path = m.path[:next.after]
		if m.advance(next.to) {
			return m.result(), true
		}
	}
	return matching{}, false
}

// advance takes the first choice at each step, until both sequences end or there is none.
func (m *matcher) advance(at step) bool {
	for {
		m.path = append(m.path, at)
		if at.want+at.got > m.furthest.want+m.furthest.got {
			m.furthest = at
		}
		var room [4]step
		choices := m.appendChoices(room[:0], at)
		if len(choices) == 0 {
			return at == step{len(m.want), len(m.got)}
		}
		for _, other := range choices[1:] {
			m.forks = append(m.forks, fork{other, len(m.path)})
		}
		at = choices[0]
		if m.tried[at] {
			return false
		}
	}
}

func (m *matcher) appendChoices(choices []step, at step) []step {
	moreWanted, moreGiven := at.want < len(m.want), at.got < len(m.got)
	if moreWanted && moreGiven && m.same(m.want[at.want], m.got[at.got]) {
		if better, exists := m.passChanceMatch(at); exists {
			choices = append(choices, better)
		}
		choices = append(choices, step{at.want + 1, at.got + 1})
	}
	canPassWanted, canPassGiven := moreWanted && m.isSpare(m.want[at.want]), moreGiven && m.isSpare(m.got[at.got])
	// A value that may be an answer is passed over only as a last resort.
	givenFirst := canPassGiven && !m.got[at.got].token().isAnswer()
	if givenFirst {
		choices = append(choices, step{at.want, at.got + 1})
	}
	if canPassWanted {
		choices = append(choices, step{at.want + 1, at.got})
	}
	if canPassGiven && !givenFirst {
		choices = append(choices, step{at.want, at.got + 1})
	}
	return choices
}

// passChanceMatch prefers to pair an answer with an answer, rather than with an equal value just before that.
func (m *matcher) passChanceMatch(at step) (to step, exists bool) {
	want, got := m.want[at.want], m.got[at.got]
	switch {
	case want.token().source == computed && got.token().source != computed:
		next, found := nextComputed(m.got[at.got:])
		return step{at.want, at.got + 1}, found && m.same(want, next)
	case got.token().source == computed && want.token().source != computed:
		next, found := nextComputed(m.want[at.want:])
		return step{at.want + 1, at.got}, found && m.same(next, got)
	}
	return at, false
}

func nextComputed(values []value) (next value, found bool) {
	const reach = 8
	for _, v := range values[:min(len(values), reach)] {
		if v.token().source == computed {
			return v, true
		}
	}
	return value{}, false
}

func (m *matcher) result() matching {
	var result matching
	for i := 1; i < len(m.path); i++ {
		from, to := m.path[i-1], m.path[i]
		switch {
		case from.got == to.got:
			result.unmatched[0] = append(result.unmatched[0], m.want[from.want])
		case from.want == to.want:
			result.unmatched[1] = append(result.unmatched[1], m.got[from.got])
		default:
			result.pairs = append(result.pairs, [2]value{m.want[from.want], m.got[from.got]})
		}
	}
	return result
}
