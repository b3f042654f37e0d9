package answers

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// maxEntriesTried bounds the messages of the reference that one of the program's is held against.
const maxEntriesTried = 100

func (c *comparison) weighMessages() {
	weighed := map[[2]string]bool{}
	for _, pair := range c.messages {
		keys := [2]string{pair.want.key, pair.got.key}
		if c.fault == nil && (!weighed[keys] || pair.want.line == nil) {
			weighed[keys] = true
			c.weighMessage(pair.want, pair.got)
		}
	}
	for _, pair := range c.labels {
		keys := [2]string{pair.want.key, pair.got.key}
		if c.fault == nil && !weighed[keys] {
			weighed[keys] = true
			c.weighLabel(pair.want, pair.got)
		}
	}
}

func (c *comparison) weighMessage(want, got message) {
	switch {
	case want.line == nil:
		c.weighExtra(got)
	case c.addsAnother(want, got), c.isTwoAnswers(want, got), isOtherBar(want, got):
		c.failAtMessage(want, got)
	case c.isSynonym(want, got), got.line != nil && c.says(got, want):
	case got.line == nil && want.answers > 0 && strings.ContainsFunc(want.key, isLetter):
		c.propose(want, got) // its values are right, and may be all that was asked for
	case (got.line == nil || got.isHabit) && c.mayBeConfirmation(want):
		c.doubt("it says nothing for %.80q", want.shown)
	case got.line == nil, got.isHabit && want.answers == 0 && !got.line.isLast && !c.saysAnother(got):
		c.failAtMessage(want, message{})
	case c.saysAnother(got), isGarbled(got.key), endsInNaN(got) && !endsInNaN(want), !c.mayBeRenaming(want, got):
		c.failAtMessage(want, got)
	default:
		c.propose(want, got)
	}
}

func (c *comparison) failAtMessage(want, got message) {
	c.failAt(want.line, want.printed, got.line, got.printed)
}

// isOtherBar is true of "Row 1: **" for "1: ***".
func isOtherBar(want, got message) bool {
	if len(want.words) != 1 || got.line == nil || strings.ContainsFunc(want.key, isLetter) {
		return false
	}
	bar := got.words[len(got.words)-1]
	return bar != want.key && (strings.HasPrefix(bar, want.key) || strings.HasPrefix(want.key, bar))
}

// endsInNaN finds what the C library and others print for 0.0 / 0.0.
func endsInNaN(m message) bool {
	return m.key == "nan" || strings.HasSuffix(m.key, " nan")
}

// addsAnother is true of "Yes. No." for "Yes".
func (c *comparison) addsAnother(want, got message) bool {
	entries := c.key.messages.inOrder
	if len(got.parts) <= max(len(want.parts), 1) || len(got.parts) > maxLabelled || len(entries) > maxEntriesTried {
		return false
	}
	return slices.ContainsFunc(got.parts, func(part message) bool {
		isOther := func(e *entry) bool { return !strings.Contains(want.key, e.key) && c.says(part, e.message) }
		return slices.ContainsFunc(entries, isOther)
	})
}

// isTwoAnswers says whether the program has run two of its messages together, where the reference has not.
func (c *comparison) isTwoAnswers(want, got message) bool {
	isReferenceDouble := len(want.parts) > 1 || c.key.messages.isDouble(want) || c.key.messages.isOpen
	isOneLine := got.line != nil && (len(got.parts) == 0 || got.parts[len(got.parts)-1].line == got.line)
	return isOneLine && got.letters() != want.letters() && !isReferenceDouble && c.Reader.messages.isDouble(got)
}

// mayBeConfirmation is true of a "Done" that the program never says before it asks on, though it has other messages.
func (c *comparison) mayBeConfirmation(want message) bool {
	isSaid := func(e *entry) bool {
		return slices.ContainsFunc(c.usage.namesFor[e.key], func(name message) bool { return !name.isHabit })
	}
	reference := c.key.messages
	asksOn := c.inTurns() && want.line.turn < len(c.expected.Typed)
	return asksOn && !isSaid(&entry{message: want}) && slices.ContainsFunc(reference.inOrder, isSaid)
}

// weighExtra decides about a message where the reference has none.
func (c *comparison) weighExtra(got message) {
	_, isUsedAsAnswer := c.usage.usualMeaning(got)
	switch {
	case c.isSynonym(message{}, got):
	case c.saysAnother(got) || isUsedAsAnswer && !c.isAside(got.line) || isGarbled(got.key):
		c.failAtMessage(message{}, got)
	case got.answers == 0 && c.usage.confirms[got.key] && c.hasMessageIn(got.line.turn):
		c.propose(message{}, got) // as in "Not enough money. Done."
	case !isUsedAsAnswer && (c.isAside(got.line) || c.standsForRoutine(got)):
	default:
		c.propose(message{}, got)
	}
}

// hasMessageIn says whether the reference gives one that a program has to give, after so many typed lines.
func (c *comparison) hasMessageIn(turn int) bool {
	isDemanded := func(l *line) bool { return c.key.messages.entries[l.whole().shape()] != nil }
	return c.inTurns() && slices.ContainsFunc(c.expected.linesOf(turn), isDemanded)
}

// standsForRoutine says whether the reference has a routine message, or asks, in the turn of one of the program's.
func (c *comparison) standsForRoutine(got message) bool {
	if !c.inTurns() {
		return slices.ContainsFunc(c.expected.lines, func(l *line) bool { return l.whole().shape() == got.key })
	}
	if got.line.isLast {
		return true
	}
	return slices.ContainsFunc(c.expected.linesOf(got.line.turn), func(l *line) bool {
		return slices.ContainsFunc(l.tokens, token.isMessage) && c.key.routine[l.whole().shape()]
	})
}

// weighLabel lets a program call a value what it likes, as long as that is always the same.
func (c *comparison) weighLabel(want, got message) {
	isAlike := func(other message) bool { return slices.EqualFunc(other.words, got.words, isSlip) }
	varies := slices.ContainsFunc(c.usage.labelsFor[want.key], func(other message) bool { return !isAlike(other) })
	switch {
	case isAlike(want) || c.isSynonym(want, got):
	case isGarbled(got.key), c.key.messages.entries[got.key] != nil:
		c.failAtMessage(want, got)
	case varies && len(c.key.menu.choices) == 0, c.saysAnother(got):
		c.propose(want, got)
	}
}

func (c *comparison) propose(want, got message) {
	switch {
	case got.line == nil:
		c.doubt("it has the values of %.80q without its words", want.shown)
		return
	case want.line == nil:
		c.doubt("it also says %.80q", got.shown)
	default:
		c.doubt("it says %.80q for %.80q", got.shown, want.shown)
	}
	const maxRenamings = 20
	if len(c.renamings) < maxRenamings {
		c.renamings = append(c.renamings, Renaming{Own: got.shown, Reference: want.shown})
	}
}

// says reports whether a message has the words that decide one of the reference's, and no others that decide.
func (c *comparison) says(got, want message) bool {
	if got.letters() == want.letters() {
		return true
	}
	reference := c.key.messages
	// "Not prime" says something else than "not composite", though in both pairs it is the first word that decides.
	subject := want.words[len(want.words)-1:]
	if reference.isNested && !isSubsequence(subject, got.words, c.isSameWord) {
		return false
	}
	return isSubsequence(reference.core(want.words), got.words, c.isSameWord) &&
		isSubsequence(c.ownCore(got), want.words, func(own, w string) bool { return c.isSameWord(w, own) })
}

// ownCore returns the words of the program's message that decide something, for it or for the reference.
func (c *comparison) ownCore(got message) []string {
	own := c.Reader.messages
	return slices.DeleteFunc(slices.Clone(got.words), func(w string) bool {
		decidesInReference := c.key.messages.decides[w] && (got.isHabit || !own.isInAll(w))
		decidesHere := !got.isHabit && (own.decides[w] || own.messagesWith[w] == 0)
		return !decidesInReference && !decidesHere
	})
}

// isSameWord forgives a slip of the finger, but not in a short word that decides, nor into another word that does.
func (c *comparison) isSameWord(want, got string) bool {
	const shortestForgiven = 5
	reference := c.key.messages
	if strings.EqualFold(want, got) && !reference.isOpen && reference.messagesWith[got] == 0 {
		return true // single letters keep their case
	}
	if want == got || reference.decides[got] || !isSlip(want, got) {
		return want == got
	}
	return !reference.decides[want] || len(want) >= shortestForgiven && !reference.isOpen
}

// isSlip says whether two words start alike, and differ by at most one letter or by two that have changed places.
func isSlip(a, b string) bool {
	x, y := []rune(a), []rune(b)
	if x[0] != y[0] {
		return false
	}
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	areSwapped := len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
	return a == b || isLetter([]rune(a)[0]) && (max(len(x), len(y)) <= 1 || areSwapped)
}

func isSubsequence(part, whole []string, same func(inPart, inWhole string) bool) bool {
	for _, w := range whole {
		if len(part) > 0 && same(part[0], w) {
			part = part[1:]
		}
	}
	return len(part) == 0
}

// saysAnother reports whether a message is some message of the reference, or two of them run together.
func (c *comparison) saysAnother(got message) bool {
	if c.key.messages.entries[got.key] != nil || c.isAnySynonym(got) {
		return true
	}
	entries := c.key.messages.inOrder
	entries = entries[:min(len(entries), maxEntriesTried)]
	return slices.ContainsFunc(entries, func(e *entry) bool {
		rest, startsWithIt := strings.CutPrefix(got.letters(), e.letters())
		isRest := func(second *entry) bool { return second.letters() == rest }
		return c.says(got, e.message) || startsWithIt && slices.ContainsFunc(entries, isRest)
	})
}

// mayBeRenaming says whether the program uses a message as if it were its own name for one of the reference's.
func (c *comparison) mayBeRenaming(want, got message) bool {
	names := c.usage.namesFor[want.key]
	knowsTheRightWords := slices.ContainsFunc(names, func(name message) bool { return c.says(name, want) })
	if knowsTheRightWords || c.isResult(want, got) {
		return false
	}
	meaning, isKnown := c.usage.usualMeaning(got)
	isLabel := want.answers > 0 // one label may do for all, since the values tell
	return isLabel || (!isKnown || meaning == want.key) && len(names) <= maxNames
}

// isResult says whether a message is worked out, as a check character or a Roman numeral is, rather than chosen.
// A program that gets others of them to the letter has then got this one wrong.
func (c *comparison) isResult(want, got message) bool {
	reference := c.key.messages
	isCharacter := func(core []string) bool { return utf8.RuneCountInString(strings.Join(core, "")) <= 1 }
	core := reference.core(want.words)
	if isCharacter(core) && isCharacter(c.ownCore(got)) && reference.isOpen {
		return true
	}

	isSentence := len(want.words) > 1 && !slices.ContainsFunc(want.words, func(w string) bool {
		return reference.messagesWith[w] > 1
	})
	getsOthersRight := slices.ContainsFunc(reference.inOrder, func(e *entry) bool {
		return slices.ContainsFunc(c.usage.namesFor[e.key], func(name message) bool { return c.says(name, e.message) })
	})
	return reference.isOpen && !isSentence && getsOthersRight
}
