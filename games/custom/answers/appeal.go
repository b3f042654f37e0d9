package answers

import (
	"slices"
	"strings"
)

// All that the stages mark is inferred, and may be mistaken: "and" in "The word and occurs once" is an answer.
// So before a run fails, it is read once more with as few of their marks as possible.

// usualWordsOf returns the words that most runs have.
func usualWordsOf(texts []*text) map[string]bool {
	runsWith := map[string]int{}
	for _, t := range texts {
		for key := range wordsPrinted(t) {
			runsWith[key]++
		}
	}
	usual := map[string]bool{}
	for key, runs := range runsWith {
		if 2*runs > len(texts) && len(texts) >= EnoughOutputs {
			usual[key] = true
		}
	}
	return usual
}

// appeal leaves a failed run to a person if it has all that the reference answers, in order, and beside that only its
// usual words and values that are no answers.
func (c *comparison) appeal() {
	hasLayout := len(c.expected.pictures)+len(c.expected.passages) > 0
	if hasLayout || c.isFinal || c.actual.isLong() {
		return
	}
	m := matcher{
		want: c.expected.valuesWith(c.isDemandedToken),
		got:  c.actual.valuesWith(func(v value) bool { return v.token().kind != symbol || v.token().role == telling }),
	}
	m.same = func(want, got value) bool {
		isSetAside := slices.Contains([]role{prompt, constant, verbatim}, got.token().role)
		isSame := want.token().key == got.token().key && !want.token().isValue() || c.sameValue(want, got)
		return isSame && !isSetAside && !c.isEqualByChance(want, got)
	}
	own := c.actual.lineSet()
	m.isSpare = func(v value) bool { return own[v.line] && c.mayBeWording(*v.token()) }

	if _, isMatched := m.match(); isMatched && len(m.want) > 0 {
		c.fault = nil
		c.doubt("it has the expected answers, but they cannot be told from its wording")
	}
}

func (c *comparison) isDemandedToken(want value) bool {
	t := want.token()
	return t.isAnswer() || t.isMessage() && !c.key.routine[want.whole().shape()]
}

func (c *comparison) mayBeWording(t token) bool {
	if t.kind == number {
		return !t.isAnswer()
	}
	reference := c.key.messages
	isWholeLine := func(l *line) bool { return l.whole().shape() == t.key }
	isExpected := reference.messagesWith[t.key] > 0 || slices.ContainsFunc(c.expected.lines, isWholeLine)
	mayBeOtherAnswer := isExpected && !reference.isOpen
	isUsual := t.role == constant || c.usualWords[strings.ToLower(t.key)]
	return (t.role == prompt || isUsual) && !mayBeOtherAnswer
}

// valuesWith returns some tokens of any kind, as a matcher takes them.
func (t *text) valuesWith(isWanted func(value) bool) []value {
	var values []value
	for _, l := range t.lines {
		for i := range l.tokens {
			values = append(values, value{l, i})
		}
	}
	return slices.DeleteFunc(values, func(v value) bool { return !isWanted(v) })
}
