package answers

import (
	"slices"
	"strings"
)

// A messagePair is a message of the reference, and what the program says in its place. Either may be absent.
type messagePair struct{ want, got message }

// pairMessages finds the program's counterpart to each message that the reference demands.
func (c *comparison) pairMessages() {
	want, got := c.key.demanded(c.expected.messages()), c.actual.messages()
	if len(want) != len(got) && c.differInLineBreaks(want, got) {
		return
	}
	if len(want) > 0 && join(want).key == join(got).key {
		c.messages = c.pairEqualWords(want, got)
		return
	}
	if len(got) < len(want) && slices.Equal(sortedWords(want), sortedWords(got)) {
		c.doubt("it has the expected messages in fewer lines, and in another order")
		return
	}

	free, others := c.splitFreeLabels(want, got)
	if len(want) == len(got) && len(others) < len(want) && c.areInSameTurns(want, got) {
		free, others = nil, got // it has in one line what the reference has in two
	}
	c.labels = free

	if c.inTurns() {
		c.messages = c.pairByTurn(want, others)
	}
	lacksOne := slices.ContainsFunc(c.messages, func(p messagePair) bool { return p.got.line == nil })
	if !c.inTurns() || lacksOne && len(want) == len(others) {
		c.messages = c.pairInOrder(want, others, c.actual.lines)
	}
}

func sortedWords(messages []message) []string {
	return slices.Sorted(slices.Values(join(messages).words))
}

func (c *comparison) areInSameTurns(want, got []message) bool {
	return !c.inTurns() || slices.EqualFunc(want, got, func(a, b message) bool { return a.line.turn == b.line.turn })
}

// differInLineBreaks says whether the program has all the reference's words, or just those that decide, in other lines.
func (c *comparison) differInLineBreaks(want, got []message) bool {
	reference := c.key.messages
	hasCore := len(got) == 1 && !reference.isNested && slices.Equal(reference.core(join(want).words), got[0].words)
	return hasCore || slices.Equal(c.expected.said(), c.actual.said())
}

// said returns all but the punctuation.
func (t *text) said() []string {
	most := 0
	for _, l := range t.lines {
		most += len(l.tokens)
	}
	keys := make([]string, 0, most)
	for each := range t.tokens() {
		if each.kind != symbol || each.role == telling {
			keys = append(keys, each.key)
		}
	}
	return keys
}

// pairEqualWords is for the same words, however they are broken into lines.
func (c *comparison) pairEqualWords(want, got []message) []messagePair {
	var pairs []messagePair
	for _, m := range want {
		own := m
		own.line = got[0].line
		pairs = append(pairs, messagePair{m, own})
	}
	return pairs
}

// splitFreeLabels sets apart the program's labels of those values that have no demanded label in the reference.
func (c *comparison) splitFreeLabels(want, got []message) (free []messagePair, others []message) {
	isDemanded := map[*line]bool{}
	for _, m := range want {
		isDemanded[m.line] = true
	}
	partners := map[*line]*line{}
	for _, pair := range c.values.pairs {
		if pair[0].token().isAnswer() && !isDemanded[partners[pair[1].line]] {
			partners[pair[1].line] = pair[0].line
		}
	}
	for i, passage := range c.surroundings {
		partners[passage.line] = c.expected.passages[i].line
	}

	for _, m := range got {
		partner, last := partners[m.line], len(free)-1
		switch {
		case partner == nil || isDemanded[partner]:
			others = append(others, m)
		case last >= 0 && free[last].want.line == partner && strings.HasSuffix(free[last].got.key, m.key):
		case last >= 0 && free[last].want.line == partner && free[last].got.answers < maxLabelled:
			free[last].got = join([]message{free[last].got, m}) // one line of the reference has become several
		case last >= 0 && free[last].got.key == m.key && free[last].want.key == partner.whole().shape():
			free[last].want.line = partner // the same again
		default:
			free = append(free, messagePair{messageOf(partner.whole()), m})
		}
	}
	return free, others
}

func (c *comparison) pairByTurn(want, got []message) []messagePair {
	var pairs []messagePair
	for turn := 0; len(want)+len(got) > 0; turn++ {
		var wanted, given []message
		wanted, want = cutTurn(want, turn)
		given, got = cutTurn(got, turn)
		pairs = append(pairs, c.pairInOrder(wanted, given, c.actual.linesOf(turn))...)
	}
	return pairs
}

func cutTurn(messages []message, turn int) (inTurn, later []message) {
	end := 0
	for end < len(messages) && messages[end].line.turn == turn {
		end++
	}
	return messages[:end], messages[end:]
}

// pairInOrder pairs the messages of some lines of the program one by one, or else as a whole.
func (c *comparison) pairInOrder(want, got []message, lines []*line) []messagePair {
	const mostLinesOfOneMessage = 2
	if len(want) == 1 && len(got) == 0 {
		return []messagePair{{want[0], c.standIn(lines)}}
	}
	isWhole := min(len(want), len(got)) == 1 && max(len(want), len(got)) <= mostLinesOfOneMessage
	if isWhole && !c.hasKnownMessage(want, got) {
		return []messagePair{{join(want), join(got)}}
	}

	var pairs []messagePair
	for len(want)+len(got) > 0 {
		var pair messagePair
		isShared := len(want) > 0 && len(got) > 0 && want[0].key == got[0].key
		if len(want) >= len(got) || isShared || len(want) > 0 && !hasKey(got, want[0].key) {
			pair.want, want = want[0], want[1:]
		}
		if len(got) > 0 && (isShared || len(got) > len(want) || !hasKey(want, got[0].key)) {
			pair.got, got = got[0], got[1:]
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// hasKey looks only a little way ahead.
func hasKey(messages []message, key string) bool {
	const reach = 8
	return slices.ContainsFunc(messages[:min(len(messages), reach)], func(m message) bool { return m.key == key })
}

// hasKnownMessage says whether one of two lines is in the reference's words, and so a message of its own.
func (c *comparison) hasKnownMessage(want, got []message) bool {
	isKnown := func(m message) bool { return c.key.messages.entries[m.key] != nil }
	return len(want) != len(got) && slices.ContainsFunc(got, isKnown)
}

// standIn finds a message where the program seems to give none: in a question that is not its usual one,
// or in the last thing that it says in every run.
func (c *comparison) standIn(lines []*line) message {
	usual, _ := c.actual.questionAt(0)
	var found message
	for _, l := range lines {
		for clause := range l.clauses() {
			isConstant := slices.ContainsFunc(clause.all(), func(t token) bool { return t.role == constant })
			isUnusual := l.isLast && l.turn > 0 && usual.line != nil && clause.shape() != usual.shape()
			if clause.shape() != "" && (isConstant || isUnusual && found.line == nil) {
				found = messageOf(clause)
				found.isHabit = true
			}
		}
	}
	return found
}
