package answers

import (
	"slices"
	"strings"
)

// Values that do not match are wrong whichever is named. This file chooses the one that tells a student most.

func (c *comparison) failAtValue(m matcher) {
	if len(m.want) == len(m.got) {
		for i, want := range m.want {
			if got := m.got[i]; !m.same(want, got) && !(m.isSpare(want) && m.isSpare(got)) {
				c.failAt(want.line, want.String(), got.line, got.String())
				return
			}
		}
	}
	if l := oddLine(m.got, m.want, m.same); l != nil && len(m.want) > 0 {
		c.failAt(nil, "", l, strings.TrimSpace(l.withoutPrompt()))
	}
	isWanted := func(got, want value) bool { return m.same(want, got) }
	if l := oddLine(m.want, m.got, isWanted); l != nil && len(m.got) > 0 {
		c.failAt(l, strings.TrimSpace(l.withoutPrompt()), nil, "")
	}
	c.failWhereStuck(m)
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
		remark := c.lastRemark()
		if remark != nil && remark.whole().shape() != "" {
			c.fail([]*line{expected}, []*line{remark}, "the answer %.80q is missing", want)
			return
		}
	}
	c.failAt(expected, want, actual, got)
}
