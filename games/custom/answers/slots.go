package answers

import (
	"iter"
	"slices"
	"strings"
)

// A value is a number or a datum, where it stands.
type value struct {
	*line
	index int
}

func (v value) token() *token  { return &v.tokens[v.index] }
func (v value) String() string { return v.textOf(*v.token()) }

// clause returns the clause that the value stands in.
func (v value) clause() stretch {
	const reach = 100 // a list may be very long
	clause := stretch{v.line, v.index, v.index + 1}
	for clause.from > max(0, v.index-reach) && !v.tokens[clause.from].startsClause {
		clause.from--
	}
	for clause.to < min(len(v.tokens), v.index+reach) && !v.tokens[clause.to].startsClause {
		clause.to++
	}
	return clause
}

// isInName is true of the number in "x1", "v2.0", "Root 2 =" or "How many (1 to 9)? ".
func (v value) isInName() bool {
	if v.index == 0 || v.token().kind != number {
		return false
	}
	before := v.tokens[v.index-1]
	followsLetter := before.end == v.token().start && before.end-before.start == 1
	rest := strings.TrimLeft(v.text[v.token().end:], " ")
	isNumbering := followsLetter || strings.HasPrefix(rest, ": ") || strings.HasPrefix(rest, "=")
	return before.kind == word && isNumbering || v.isInQuestion()
}

// isInQuestion says whether a value stands between the first word of its line and the first colon or question mark.
func (v value) isInQuestion() bool {
	const longestQuestion = 30
	start := v.tokens[:min(len(v.tokens), longestQuestion)]
	end := slices.IndexFunc(start, func(t token) bool { return t.isOneOf(":?") })
	return v.index < end && start[0].kind == word && strings.HasPrefix(v.text[start[end].end:], " ")
}

// A slot is a place where a program prints a value: so many values after a word, or after the start of a clause.
type slot struct {
	after string
	nth   int

	// The rest is set only in a narrow slot, which tells apart the places that a wide one lumps together.
	before   string
	isNarrow bool
	isInName bool
}

// lastOwnSlot is shared by the rest of a long list.
const lastOwnSlot = 8

func (v value) slot() slot {
	var at slot
	for i := v.index - 1; i >= 0 && at.after == "" && at.nth < lastOwnSlot && !v.tokens[i+1].startsClause; i-- {
		if before := v.tokens[i]; before.isValue() {
			at.nth++
		} else if before.kind == word {
			at.after = before.key
		}
	}
	return at
}

func (v value) narrowSlot() slot {
	at := v.slot()
	at.isNarrow = true
	at.isInName = v.isInName()
	following := v.tokens[v.index+1 : min(len(v.tokens), v.index+lastOwnSlot)]
	if next := slices.IndexFunc(following, token.isWord); next >= 0 {
		at.before = following[next].key
	}
	return at
}

// explainedValues goes through the values that have words, or an equation, around them. All others are computed.
func (t *text) explainedValues() iter.Seq[value] {
	return func(yield func(value) bool) {
		for _, l := range t.lines {
			if !slices.ContainsFunc(l.tokens, explainsValues) {
				continue
			}
			for i, each := range l.tokens {
				if each.isValue() && !yield(value{l, i}) {
					return
				}
			}
		}
	}
}

func explainsValues(t token) bool {
	return t.isWord() && t.kind == word || t.role == prompt || t.isOneOf("=")
}
