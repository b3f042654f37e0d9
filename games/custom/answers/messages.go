package answers

import (
	"slices"
	"strings"
)

// A message is the words of a line that not every run has.
type message struct {
	// line is nil for the absence of a message.
	line  *line
	words []string
	key   string
	// printed is the message as the run has it, and shown the same with # for each value.
	printed, shown string
	// answers counts the values that it is the label of.
	answers int
	// parts holds its clauses, if it has several.
	parts []message
	// isHabit marks a clause that is the same in every run, and is taken for a message only for lack of another.
	isHabit bool
}

func (t *text) messages() []message {
	messages := make([]message, 0, len(t.lines))
	for _, l := range t.lines {
		var parts []message
		for clause := range l.clauses() {
			if slices.ContainsFunc(clause.all(), token.isMessage) {
				parts = append(parts, messageOf(clause))
			}
		}
		if parts != nil {
			messages = append(messages, join(parts))
		}
	}
	return messages
}

func (m message) letters() string { return strings.Join(m.words, "") }

func (t token) isMessage() bool {
	return t.kind == word && t.role == unmarked || t.role == telling
}

func messageOf(clause stretch) message {
	m := message{line: clause.line, words: clause.words(), printed: clause.String()}
	m.key = strings.Join(m.words, " ")

	var shown strings.Builder
	for i, t := range clause.all() {
		if i > 0 && clause.all()[i-1].end < t.start {
			shown.WriteByte(' ')
		}
		if t.isValue() || t.role == verbatim {
			shown.WriteByte('#')
		} else {
			shown.WriteString(clause.textOf(t))
		}
		if t.isAnswer() || t.role == verbatim {
			m.answers++
		}
	}
	m.shown = shown.String()
	return m
}

// join makes one message of several, and the absence of one of none.
func join(parts []message) message {
	if len(parts) == 1 {
		return parts[0]
	}
	whole := message{parts: parts}
	var printed, shown []string
	for _, part := range slices.Backward(parts) {
		whole.line = part.line
	}
	for _, part := range parts {
		whole.words = append(whole.words, part.words...)
		whole.answers += part.answers
		printed = append(printed, part.printed)
		shown = append(shown, part.shown)
	}
	whole.key = strings.Join(whole.words, " ")
	whole.printed = strings.Join(printed, " ")
	whole.shown = strings.Join(shown, " ")
	return whole
}

// A vocabulary is the different messages of one program.
type vocabulary struct {
	entries map[string]*entry
	inOrder []*entry
	// messagesWith counts the entries that have each word.
	messagesWith map[string]int
	// decides holds the words that tell the entries apart.
	decides map[string]bool
	// isNested is set if one entry is part of all others, as "prime" is of "not prime".
	isNested bool
	// isOpen is set if most entries show only once, as the results of a calculation do.
	isOpen bool
}

type entry struct {
	message
	uses int
}

func newVocabulary() *vocabulary {
	return &vocabulary{entries: map[string]*entry{}, messagesWith: map[string]int{}, decides: map[string]bool{}}
}

func (v *vocabulary) add(messages []message) {
	for _, m := range messages {
		if v.entries[m.key] == nil {
			m.line, m.parts = nil, nil // or the whole run would be kept
			v.entries[m.key] = &entry{message: m}
			v.inOrder = append(v.inOrder, v.entries[m.key])
			for _, w := range slices.Compact(slices.Sorted(slices.Values(m.words))) {
				v.messagesWith[w]++
			}
		}
		v.entries[m.key].uses++
	}
}

// settle finds the deciding words. A word that several entries share decides only if one of them has none of its own.
func (v *vocabulary) settle() {
	isOwn := func(w string) bool { return v.messagesWith[w] == 1 }
	uses, singles := 0, 0
	for _, e := range v.inOrder {
		hasOwnWord := slices.ContainsFunc(e.words, isOwn)
		for _, w := range e.words {
			if isOwn(w) || !hasOwnWord && !v.isInAll(w) {
				v.decides[w] = true
			}
		}
		uses += e.uses
		if e.uses == 1 {
			singles++
		}
	}

	const fewestOpenEntries = 6
	v.isOpen = len(v.inOrder) >= fewestOpenEntries && 2*singles > uses
	v.isNested = slices.ContainsFunc(v.inOrder, func(e *entry) bool { return len(v.core(e.words)) == 0 })
}

func (v *vocabulary) isInAll(w string) bool {
	return len(v.inOrder) > 1 && v.messagesWith[w] == len(v.inOrder)
}

// isDouble says whether a message ends in an entry, after another entry or after a sentence that starts as that does.
func (v *vocabulary) isDouble(m message) bool {
	entries := v.inOrder[:min(len(v.inOrder), maxEntriesTried)]
	return slices.ContainsFunc(entries, func(last *entry) bool {
		start, endsSo := strings.CutSuffix(m.letters(), last.letters())
		if !endsSo || start == "" {
			return false
		}
		const shortestSentence = 3
		areSentences := len(last.words) >= shortestSentence && 2*len(start) > len(last.letters())
		isEntry := func(first *entry) bool { return strings.ReplaceAll(start, first.letters(), "") == "" }
		return areSentences && strings.HasPrefix(start, last.words[0]) || slices.ContainsFunc(entries, isEntry)
	})
}

// core returns the deciding words of a message, and any that are new.
func (v *vocabulary) core(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !v.decides[w] && v.messagesWith[w] > 0 })
}
