package answers

import "slices"

// A value of the program may equal an answer without being one: "Input: 9 4 7" before "Output: 9 4 7".

// findCopyPlaces returns the places where a program repeats its input and, as some runs show, has no answer.
func (r *Reader) findCopyPlaces(texts []*text) map[place]bool {
	runsWith := map[place]int{}
	for _, t := range texts {
		c := &comparison{Reader: r, expected: t.reference, actual: t}
		m := c.matcher()
		if len(m.got) > maxValuesSearched {
			continue
		}
		inRun := map[place]bool{}
		m.got = slices.DeleteFunc(m.got, func(v value) bool {
			if v.token().source == copied {
				inRun[v.copyPlace()] = true
			}
			return v.token().source == copied
		})
		if _, isMatched := m.match(); isMatched && len(answersAmong(m.want)) > 0 {
			for at := range inRun {
				runsWith[at]++
			}
		}
	}

	places := map[place]bool{}
	for at, runs := range runsWith {
		places[at] = runs > 1
	}
	return places
}

// copyPlace is the same for all of a list but its first value.
func (v value) copyPlace() place {
	at := v.place()
	at.nth = min(at.nth, 1)
	return at
}

func (c *comparison) isMereCopy(got value) bool {
	return got.token().source == copied && len(c.copyPlaces) > 0 && c.copyPlaces[got.copyPlace()]
}

// isEqualByChance is true of such a copy, of an echo before the answer is due, and of a prompt's count that does not
// number a row.
func (c *comparison) isEqualByChance(want, got value) bool {
	switch got.token().source {
	case counted:
		numbersRow := want.index == 0 && len(want.tokens) > 1 && want.tokens[1].kind != word
		return got.token().role == prompt && !numbersRow
	case copied:
		isEarly := c.inTurns() && got.turn < want.turn && !slices.ContainsFunc(got.tokens, token.isAnswer)
		return want.token().source == computed && (isEarly || c.isMereCopy(got))
	}
	return false
}
