package answers

import (
	"slices"
	"strings"
)

// values leaves out the numbers of a prompt, unless they are worked out.
func (t *text) values() []value {
	var values []value
	for _, l := range t.lines {
		for i, each := range l.tokens {
			if each.isValue() && (each.role != prompt || each.source == computed) {
				values = append(values, value{l, i})
			}
		}
	}
	return values
}

func (c *comparison) sameValue(want, got value) bool {
	x, y := want.token(), got.token()
	switch {
	case x.kind != y.kind:
		return false
	case x.kind == word:
		return want.String() == got.String()
	case x.key == y.key:
		return true
	}
	isPadded := func(key string) bool { return len(key) > 1 && key[0] == '0' && key[1] != '.' }
	return !isPadded(x.key) && !isPadded(y.key) && c.expected.How.NearEnough(x.key, y.key)
}

// matchValues demands each computed value of either side, in order.
func (c *comparison) matchValues() {
	own := map[*line]bool{}
	for _, l := range c.actual.lines {
		own[l] = true
	}
	isSpare := func(v value) bool {
		isAside := own[v.line] && (v.token().role == prompt || c.isAside(v.line))
		return v.token().source != computed || isAside
	}
	m := matcher{want: c.expected.values(), got: c.actual.values(), same: c.sameValue, isSpare: isSpare}

	var ok bool
	c.values, ok = m.match()
	switch {
	case ok:
		c.checkLabels()
		c.checkTables()
	case c.matchByLabels(m.want, m.got):
	case runTogether(m.want, m.got):
		c.doubt("its digits are the expected ones, but they are not parted into the same numbers")
	default:
		c.failAtValue(m)
	}
}

// isAside says whether the program printed a sentence where the reference only asks for more, as in a complaint.
func (c *comparison) isAside(l *line) bool {
	if !c.inTurns() || l.turn >= len(c.expected.Typed) || l.whole().shape() == "" {
		return false
	}
	return !slices.ContainsFunc(c.expected.linesOf(l.turn), func(reference *line) bool {
		return slices.ContainsFunc(reference.tokens, func(t token) bool { return t.isAnswer() || t.role == verbatim })
	})
}

// failAtValue names the first answers that the best attempt at a matching left over.
func (c *comparison) failAtValue(m matcher) {
	next := func(values []value, at int) (*line, string) {
		// A value that is the same in every run may have been passed over, though it is the wrong answer.
		if at == len(values) && at > 0 && len(m.want) == len(m.got) {
			at--
		}
		if at == len(values) {
			return nil, ""
		}
		return values[at].line, values[at].String()
	}
	expected, want := next(m.want, m.furthest.want)
	actual, got := next(m.got, m.furthest.got)
	if actual == nil {
		if actual = c.lastRemark(); actual != nil && actual.whole().shape() != "" {
			c.fail([]*line{expected}, []*line{actual}, "the answer %.80q is missing", want)
		}
		actual = nil
	}
	c.failAt(expected, want, actual, got)
}

// runTogether is true of "10065" for "100 65", and of "1,000" for "1000".
func runTogether(want, got []value) bool {
	join := func(values []value) (digits string, count int) {
		var joined strings.Builder
		for _, v := range values {
			if v.token().isAnswer() {
				joined.WriteString(strings.TrimPrefix(v.String(), "-"))
				count++
			}
		}
		return joined.String(), count
	}
	wanted, wantedCount := join(want)
	given, givenCount := join(got)
	return wanted == given && wantedCount != givenCount && countMinus(want) == countMinus(got)
}

func countMinus(values []value) int {
	count := 0
	for _, v := range values {
		if at := v.token().start; v.token().isAnswer() && (v.text[at] == '-' || at > 0 && v.text[at-1] == '-') {
			count++
		}
	}
	return count
}

// checkTables keeps the rows of a table of numbers apart.
func (c *comparison) checkTables() {
	for i := 1; c.key.drawing.hasTables && i < len(c.values.pairs); i++ {
		before, now := c.values.pairs[i-1], c.values.pairs[i]
		breaks, ownBreaks := before[0].line != now[0].line, before[1].line != now[1].line
		if breaks != ownBreaks && before[0].whole().shape() == "" && now[0].whole().shape() == "" {
			c.fail([]*line{now[0].line}, []*line{now[1].line}, "line %d has other numbers in its row", now[1].number)
			return
		}
	}
}

// weighSpareValues looks at the values that only one side has.
func (c *comparison) weighSpareValues() {
	missing, extra := c.spareValues()
	for _, got := range extra {
		if c.usage.holdsAnswers[got.slot()] {
			c.failAt(nil, "", got.line, got.String())
		}
	}
	for _, want := range missing[:min(len(missing), maxSpareValues)] {
		c.weighMissing(want, extra[:min(len(extra), maxSpareValues)])
	}
	for _, got := range extra {
		if got.token().source == once {
			c.doubt("line %d also has %.80q", got.number, got.String())
		}
	}
}

const maxSpareValues = 1000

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
			origin == copied && (hasSameLabel || ownOrigin == copied) ||
			origin == fixed && hasSameLabel && !isInSentence
		if isReplaced {
			c.failAt(want.line, want.String(), got.line, got.String())
			return
		}
		if hasSameLabel {
			c.doubt("line %d has %.80q for %.80q", got.number, got.String(), want.String())
		}
	}

	isContext := origin == fixed && isInSentence || origin != once && hasAnswer(want.line)
	switch {
	case isContext:
	case c.lastRemark() == nil && len(c.values.pairs) == 0:
		c.failAt(want.line, want.String(), nil, "")
	default:
		c.doubt("it does not print the %.80q of %.80q", want.String(), strings.TrimSpace(want.printed))
	}
}

func hasAnswer(l *line) bool {
	return slices.ContainsFunc(l.tokens, func(t token) bool {
		return t.isAnswer() || t.role == verbatim || t.isWord() && t.role != constant && t.role != prompt
	})
}
