package answers

import (
	"slices"
	"strings"
)

// weighSpareValues looks at the values that only one side has.
func (c *comparison) weighSpareValues() {
	missing, extra := c.spareValues()
	for _, got := range extra {
		if c.usage.holdsAnswers(got) && !c.isBesideAnswer(got) || got.token().source == once && c.repeatsAnAnswer(got) {
			c.failAt(nil, "", got.line, got.String())
		}
	}
	for _, pair := range c.values.pairs {
		want, got := pair[0], pair[1]
		if want.token().source == computed && got.token().source == copied && c.isBesideAnswer(got) {
			c.failAt(want.line, want.String(), nil, "")
		}
	}
	for _, want := range missing[:min(len(missing), maxSpareValues)] {
		c.weighMissing(want, extra[:min(len(extra), maxSpareValues)])
	}
	c.weighAnswersAfterRefusal()
	for _, got := range extra {
		origin := got.token().source
		mayBeChance := origin == fixed || origin == copied && c.usage.isRare(got)
		if origin == once || mayBeChance && c.isStray(got) {
			c.doubt("line %d also has %.80q", got.number, got.String())
		}
	}
}

// weighAnswersAfterRefusal finds the "Result: 0" after "Cannot divide by zero", which may also be a running total.
func (c *comparison) weighAnswersAfterRefusal() {
	for _, got := range c.values.unmatched[1] {
		looksLikeAnswer := got.token().source == computed && c.usage.labelsAnswers[got.clause().shape()]
		if looksLikeAnswer && c.hasMessageIn(got.turn) {
			c.doubt("it also says %.80q", strings.TrimSpace(got.printed))
		}
	}
}

const maxSpareValues = 1000

// isStray is true of the 0 in "Yes 0": it ends a line with an answer, or follows a finished sentence.
func (c *comparison) isStray(got value) bool {
	if got.index == 0 || got.index < len(got.tokens)-1 || got.isInName() {
		return false
	}
	isMessage := func(t token) bool { return t.isMessage() || t.isAnswer() }
	return got.tokens[got.index-1].isOneOf(".!") || slices.ContainsFunc(got.tokens, isMessage)
}

// isBesideAnswer says whether a value repeats the input in a clause that has the answer elsewhere, as the 7 does in
// "7 in binary is 111". Where it equals the answer, that is by chance.
func (c *comparison) isBesideAnswer(got value) bool {
	r := c.usage.places[got.place()]
	return r != nil && r.others > r.answers && c.usage.labelsAnswers[got.clause().shape()]
}

// repeatsAnAnswer says whether a value stands in the same words as one that is an answer.
func (c *comparison) repeatsAnAnswer(got value) bool {
	shape := got.clause().shape()
	pairs := c.values.pairs[:min(len(c.values.pairs), maxLabelled)]
	return shape != "" && slices.ContainsFunc(pairs, func(pair [2]value) bool {
		return pair[0].token().isAnswer() && pair[1].line != got.line && pair[1].clause().shape() == shape
	})
}

// spareValues leaves out the values that both sides have, though in other places.
func (c *comparison) spareValues() (missing, extra []value) {
	extra = slices.DeleteFunc(slices.Clone(c.values.unmatched[1]), func(v value) bool {
		return v.token().role == prompt || c.isAside(v.line)
	})
	surplus := map[string]int{}
	for _, got := range extra {
		surplus[got.token().key]++
	}

	shared := map[string]int{}
	for _, want := range c.values.unmatched[0] {
		key := want.token().key
		if want.token().source != once && shared[key] < surplus[key] {
			shared[key]++
		} else {
			missing = append(missing, want)
		}
	}
	extra = slices.DeleteFunc(extra, func(got value) bool {
		shared[got.token().key]--
		return shared[got.token().key] >= 0
	})
	return missing, extra
}

// weighMissing decides about a value of the reference that need not be an answer, and that the program does not have.
func (c *comparison) weighMissing(want value, extra []value) {
	origin := want.token().source
	rest := want.tokens[want.index+1:]
	isInSentence := slices.ContainsFunc(rest, token.isWord)

	for _, got := range extra {
		hasSameLabel := want.slot() == got.slot()
		ownOrigin := got.token().source
		isReplaced := origin == once && ownOrigin != counted ||
			origin == copied && (hasSameLabel || ownOrigin == copied && !c.hasMatchedAnAnswer()) ||
			origin == fixed && hasSameLabel && !isInSentence
		if isReplaced {
			c.failAt(want.line, want.String(), got.line, got.String())
			return
		}
		if hasSameLabel {
			c.doubt("line %d has %.80q for %.80q", got.number, got.String(), want.String())
		}
	}

	isPartOfWording := origin == fixed && (isInSentence || want.isInName())
	isContext := isPartOfWording || origin != once && (hasAnswer(want.line) || want.isLast && isInSentence)
	switch {
	case isContext:
	case c.lastRemark() == nil && len(c.values.pairs)+len(c.expected.pictures)+len(c.expected.passages) == 0:
		c.failAt(want.line, want.String(), nil, "")
	default:
		c.doubt("it does not print the %.80q of %.80q", want.String(), strings.TrimSpace(want.printed))
	}
}

func (c *comparison) hasMatchedAnAnswer() bool {
	return slices.ContainsFunc(c.values.pairs, func(pair [2]value) bool { return pair[0].token().source == computed })
}

func hasAnswer(l *line) bool {
	return slices.ContainsFunc(l.tokens, func(t token) bool {
		return t.isAnswer() || t.role == verbatim || t.isWord() && t.role != constant && t.role != prompt
	})
}
