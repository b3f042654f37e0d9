package answers

import (
	"cmp"
	"slices"
)

// values leaves out the numbers of a prompt, unless they are worked out or may be those of a table's rows.
func (t *text) values() []value {
	var values []value
	for _, l := range t.lines {
		for i, each := range l.tokens {
			mayNumberRow := each.source == counted && !l.isLast && t.reference != nil
			if each.isValue() && (each.role != prompt || each.source == computed || mayNumberRow) {
				values = append(values, value{l, i})
			}
		}
	}
	return values
}

func answersAmong(values []value) []value {
	return slices.DeleteFunc(slices.Clone(values), func(v value) bool { return !v.token().isAnswer() })
}

func (c *comparison) sameValue(want, got value) bool {
	x, y := want.token(), got.token()
	switch {
	case x.kind != y.kind:
		return false
	case x.kind != number:
		return want.String() == got.String()
	case x.key == y.key:
		return true
	}
	isPadded := func(key string) bool { return len(key) > 1 && key[0] == '0' && key[1] != '.' }
	return !isPadded(x.key) && !isPadded(y.key) && c.expected.How.NearEnough(x.key, y.key)
}

func (t *text) lineSet() map[*line]bool {
	lines := map[*line]bool{}
	for _, l := range t.lines {
		lines[l] = true
	}
	return lines
}

func (c *comparison) matcher() matcher {
	own := c.actual.lineSet()
	isSpare := func(v value) bool {
		return v.token().source != computed || own[v.line] && (v.token().role == prompt || c.isAside(v.line))
	}
	same := func(want, got value) bool {
		return (c.sameValue(want, got) || isOtherwiseWritten(want, got)) && !c.isEqualByChance(want, got)
	}
	return matcher{want: c.expected.values(), got: c.actual.values(), same: same, isSpare: isSpare}
}

// matchValues demands each computed value of either side, in order.
func (c *comparison) matchValues() {
	m := c.matcher()
	var ok bool
	c.values, ok = m.match()
	inOrder := c.values
	isMatched, areNamed := c.matchFields(m.want, m.got)
	switch {
	case areNamed && !c.key.drawing.hasTables:
	case ok:
		c.values = inOrder
		c.checkLabels()
		c.checkTables()
		c.checkNotation()
	case isMatched && !c.key.drawing.hasTables:
		c.checkLabels()
		c.doubt("it has the expected values in another order, and under other labels")
	case c.matchByKind(m):
		c.doubt("it has the expected words and numbers in another order")
	case c.matchWithoutZeros(m):
		c.doubt("it leaves out an answer that is 0")
	case runTogether(m.want, m.got):
		c.doubt("its digits are the expected ones, but they are not parted into the same numbers")
	default:
		c.failAtValue(m)
	}
}

// matchByKind lets a program have "85, by Bob" for "Bob (85)".
func (c *comparison) matchByKind(m matcher) bool {
	byKind := func(values []value) []value {
		return slices.SortedStableFunc(slices.Values(values), func(a, b value) int {
			return cmp.Compare(a.token().kind, b.token().kind)
		})
	}
	if len(m.want) > maxValuesSearched {
		return false
	}
	m.want, m.got = byKind(m.want), byKind(m.got)
	values, ok := m.match()
	if ok {
		c.values = values
	}
	return ok
}

// matchWithoutZeros lets a program leave out "Dimes: 0" with its label, where the reference has several such lines.
func (c *comparison) matchWithoutZeros(m matcher) bool {
	isLabelledZero := func(v value) bool {
		isZero := v.token().key == "0" && v.token().isAnswer() && countValues(v.clause()) == 1
		hasItsLabel := func(got value) bool { return slices.Equal(got.label(), v.label()) }
		return isZero && len(v.label()) > 0 && !slices.ContainsFunc(m.got, hasItsLabel)
	}
	if len(m.want) < 2 || len(m.want) > maxLabelled || len(m.got) >= len(m.want) {
		return false
	}
	all := len(m.want)
	m.want = slices.DeleteFunc(slices.Clone(m.want), isLabelledZero)
	values, ok := m.match()
	if !ok || len(m.want) == all {
		return false
	}
	c.values = values
	return true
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

// checkTables keeps the rows of a table of numbers apart.
func (c *comparison) checkTables() {
	for i := 1; c.key.drawing.hasTables && i < len(c.values.pairs); i++ {
		before, now := c.values.pairs[i-1], c.values.pairs[i]
		breaks, ownBreaks := before[0].line != now[0].line, before[1].line != now[1].line
		areAnswers := before[0].token().isAnswer() && now[0].token().isAnswer()
		areRows := areAnswers && before[0].whole().shape() == "" && now[0].whole().shape() == ""
		hasLinesForColumns := ownBreaks && len(now[1].label()) > 0
		if !areRows || breaks == ownBreaks || hasLinesForColumns {
			continue
		}
		if now[0].token().kind == word {
			c.doubt("it has the expected entries in other lines")
			return
		}
		expected, actual := []*line{before[0].line, now[0].line}, []*line{before[1].line, now[1].line}
		problem := "in line %d, %s should not start a new row"
		if breaks {
			problem = "in line %d, %s should start a new row"
		}
		c.isFinal = true
		c.fail(slices.Compact(expected), slices.Compact(actual), problem, now[1].number, now[1])
		return
	}
}
