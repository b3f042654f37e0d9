package answers

import (
	"slices"
	"strings"
)

// Values that do not match are wrong whichever is named. This file chooses the one that tells a student most.

func (c *comparison) failAtValue(m matcher) {
	want, got := answersAmong(m.want), answersAmong(m.got)
	if !slices.ContainsFunc(m.got, c.isMereCopy) {
		c.failAtFirstOther(m, m.want, m.got)
	}
	c.failAtFirstOther(m, want, got)

	if l := oddLine(m.got, m.want, m.same); l != nil && len(m.want) > 0 {
		c.failAt(nil, "", l, strings.TrimSpace(l.withoutPrompt()))
	}
	isWanted := func(got, want value) bool { return m.same(want, got) }
	if l := oddLine(m.want, m.got, isWanted); l != nil && len(m.got) > 0 {
		c.failAtMissing(l, strings.TrimSpace(l.withoutPrompt()))
	}

	if surplus, isFound := firstSurplus(got, want, m.same); isFound {
		c.failAt(nil, "", surplus.line, surplus.String())
	}
	if missing, isFound := firstSurplus(want, got, isWanted); isFound {
		c.failAt(missing.line, missing.String(), nil, "")
	}
	c.failWhereStuck(m)
}

// failAtFirstOther is for as many values as are expected.
func (c *comparison) failAtFirstOther(m matcher, wanted, given []value) {
	if len(wanted) != len(given) {
		return
	}
	for i, want := range wanted {
		if got := given[i]; !c.sameValue(want, got) && !m.same(want, got) && !(m.isSpare(want) && m.isSpare(got)) {
			c.failAt(want.line, want.String(), got.line, got.String())
			return
		}
	}
}

// firstSurplus returns the first of the more values that differs, if it has no partner among the fewer:
// all that follows it matches, or it makes a list longer, or it is bare where the other has a label.
func firstSurplus(more, fewer []value, same func(ofFewer, ofMore value) bool) (surplus value, isFound bool) {
	at := 0
	for at < min(len(more), len(fewer)) && same(fewer[at], more[at]) {
		at++
	}
	if len(more) <= len(fewer) || at == len(fewer) {
		return surplus, false
	}
	surplus = more[at]
	other, shifted := fewer[at], more[at+len(more)-len(fewer):]
	lengthensList := at > 0 && surplus.line == more[at-1].line && other.line != fewer[at-1].line
	hasLabel := func(v value) bool { return len(v.label()) > 0 }
	lacksLabel := !hasLabel(surplus) && hasLabel(other) && hasLabel(shifted[0])
	return surplus, slices.EqualFunc(fewer[at:], shifted, same) || lengthensList && hasLabel(other) || lacksLabel
}

// oddLine returns the one line without which the more values are the fewer, or nil.
func oddLine(more, fewer []value, same func(ofFewer, ofMore value) bool) *line {
	surplus := len(more) - len(fewer)
	for from := 0; surplus > 0 && from <= len(fewer); from++ {
		to, l := from+surplus, more[from].line
		startsLine := from == 0 || more[from-1].line != l
		endsLine := more[to-1].line == l && (to == len(more) || more[to].line != l)
		if startsLine && endsLine && slices.EqualFunc(fewer[from:], more[to:], same) {
			return l
		}
		if from < len(fewer) && !same(fewer[from], more[from]) {
			break
		}
	}
	return nil
}

// failWhereStuck names the first answers that the best attempt at a matching left over.
func (c *comparison) failWhereStuck(m matcher) {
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
		c.failAtMissing(expected, want)
	}
	c.failAt(expected, want, actual, got)
}

// failAtMissing also shows what the program says instead, if its last remark is a message.
func (c *comparison) failAtMissing(expected *line, want string) {
	remark := c.lastRemark()
	if remark == nil || !slices.ContainsFunc(remark.tokens, token.isMessage) {
		c.failAt(expected, want, nil, "")
		return
	}
	c.fail([]*line{expected}, []*line{remark}, "the answer %.80q is missing", want)
}
