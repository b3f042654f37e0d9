package answers

import (
	"slices"
	"strings"
)

// repeats is the stage that sets aside the text of the input where a program shows it and the reference does not,
// such as the name of a file, or its lines.
// It does nothing if the reference's answers are such lines, as a filter's are.
type repeats struct {
	// key is nil for the reference.
	key *Key
}

func (repeats) learn([]*text) {}

func (r repeats) mark(t *text) {
	if r.key == nil || r.key.repeatsInput || t.isLong() {
		return
	}
	output, expected := t.output(), t.reference.output()
	for _, given := range t.linesOfText() {
		isWord := len(tokenize(given)) == 1
		isLeftOver := strings.Contains(t.Before, given)
		if !isLeftOver && strings.Count(output, given) > strings.Count(expected, given) {
			t.setAsideFirst(given, isWord)
		}
	}
}

// setAsideFirst takes one word only as a whole line or before an arrow, since it may be a message's by chance.
func (t *text) setAsideFirst(given string, isWord bool) {
	for _, l := range t.lines {
		s, isThere := l.stretchOf(given)
		standsApart := s.from == 0 && (len(l.tokens) == 1 || l.tokens[1].isOneOf("-=>→"))
		if isThere && s.all()[0].role == unmarked && (!isWord || standsApart) {
			s.mark(verbatim)
			return
		}
	}
}

// linesOfText returns the first lines of the input that have letters.
func (r Run) linesOfText() []string {
	const most = 200
	lines := strings.SplitN(r.Given, "\n", most)
	for _, typed := range r.Typed[:min(len(r.Typed), most)] {
		lines = append(lines, typed.Line)
	}
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	isNoText := func(l string) bool { return len(l) > longRun || !strings.ContainsFunc(l, isLetter) }
	return slices.DeleteFunc(lines, isNoText)
}

// repeatsInput says whether some run shows a line of its input, of several words or as a line of its own.
func repeatsInput(texts []*text) bool {
	return slices.ContainsFunc(texts, func(t *text) bool {
		output := t.output()
		return slices.ContainsFunc(t.linesOfText(), func(given string) bool {
			if len(tokenize(given)) == 1 {
				return strings.Contains("\n"+output+"\n", "\n"+given+"\n")
			}
			return strings.Contains(output, given)
		})
	})
}

// stretchOf returns the first place where a line has a text as whole tokens.
func (l *line) stretchOf(text string) (s stretch, isThere bool) {
	at := strings.Index(l.text, text)
	if at < 0 {
		return s, false
	}
	from := slices.IndexFunc(l.tokens, func(t token) bool { return int(t.start) == at })
	last := slices.IndexFunc(l.tokens, func(t token) bool { return int(t.end) == at+len(text) })
	return stretch{l, from, last + 1}, from >= 0 && last >= 0
}
