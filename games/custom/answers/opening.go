package answers

import (
	"slices"
	"strings"
)

// opening is the stage that finds prompts where a pipe does not show them: in the text that every run starts with.
type opening struct {
	// key is nil for the reference.
	key *Key
	// repeated holds the lines of it that are shown again later, as a menu is.
	repeated map[string]bool
	// questions are its pieces that end in an asking mark, and have something else follow on their line.
	questions []string
}

// maxOpeningLines bounds the lines that each line of a text is held against.
const maxOpeningLines = 40

func (o *opening) learn(texts []*text) {
	texts = slices.DeleteFunc(slices.Clone(texts), func(t *text) bool { return len(t.Typed) > 0 || len(t.lines) == 0 })
	if len(texts) < 2 {
		return
	}
	shared := sharedLines(texts)
	o.questions = sharedQuestions(texts, len(shared))
	o.repeated = map[string]bool{}

	counts := map[*line][]int{}
	for _, l := range shared {
		counts[l] = countIn(texts, l)
	}

	words := 0
	for _, l := range shared {
		isApart := func(other *line) bool { return l.whole().shape() != "" && !slices.Equal(counts[other], counts[l]) }
		block := slices.DeleteFunc(slices.Clone(shared), isApart)
		if slices.Max(counts[l]) > 1 && !o.mayBeAnswer(l, block, texts) {
			o.repeated[l.text] = true
			words += len(l.whole().words())
			if l.endsInAskingMark() {
				words += fewestWordsOfPrompt
			}
		}
	}
	if words < fewestWordsOfPrompt {
		o.repeated = nil
	}
}

// fewestWordsOfPrompt tells a prompt without an asking mark from a "Yes" that every run happens to start with.
const fewestWordsOfPrompt = 3

func (l *line) endsInAskingMark() bool { return l.tokens[len(l.tokens)-1].isOneOf(askingMarks) }

// sharedLines returns the lines that every run starts with, up to the first of bare values.
func sharedLines(texts []*text) []*line {
	lines := texts[0].lines[:min(len(texts[0].lines), maxOpeningLines)]
	for i, l := range lines {
		differs := func(t *text) bool { return i >= len(t.lines) || t.lines[i].text != l.text }
		isBare := l.whole().shape() == "" && !hasOnlySymbols(l.whole())
		if isBare || slices.ContainsFunc(texts, differs) {
			return lines[:i]
		}
	}
	return lines
}

// sharedQuestions returns the questions that one line of every run starts with.
func sharedQuestions(texts []*text, index int) []string {
	if index >= len(texts[0].lines) {
		return nil
	}
	l := texts[0].lines[index]
	if isFirstOfNumbered(texts[0].lines[index:]) {
		return nil
	}
	var questions []string
	from := 0
	for i, each := range l.tokens[:min(len(l.tokens), maxOpeningLines)] {
		differs := func(t *text) bool {
			return index >= len(t.lines) || !strings.HasPrefix(t.lines[index].text, l.text[:each.end])
		}
		if each.kind == number && from == i || slices.ContainsFunc(texts, differs) {
			break
		}
		if each.isOneOf(askingMarks) {
			questions = append(questions, stretch{l, from, i + 1}.String())
			from = i + 1
		}
	}
	return questions
}

// isFirstOfNumbered is true of "Row 1: **" above "Row 2: *".
func isFirstOfNumbered(lines []*line) bool {
	startsNumbered := func(l *line) bool { return len(l.tokens) > 1 && l.tokens[1].kind == number }
	return len(lines) > 1 && startsNumbered(lines[0]) && startsNumbered(lines[1]) &&
		lines[0].tokens[0].key == lines[1].tokens[0].key
}

// countIn says how often each run has a line.
func countIn(texts []*text, l *line) []int {
	counts := make([]int, len(texts))
	for run, t := range texts {
		for _, other := range t.lines {
			if other.endsWith(l.text) >= 0 {
				counts[run]++
			}
		}
	}
	return counts
}

// mayBeAnswer is true of a row of a picture, and of a line that others resemble, as "2 is prime" or "It is even".
// The block holds the lines that always come with it, which may resemble it as the items of a menu do.
func (o *opening) mayBeAnswer(l *line, block []*line, texts []*text) bool {
	words := l.whole().words()
	if len(words) == 0 {
		return !slices.ContainsFunc(block, isFramed)
	}
	if o.key != nil && o.key.messages.entries[l.whole().shape()] != nil {
		return true
	}
	resembles := func(other *line) bool {
		isInBlock := slices.ContainsFunc(block, func(each *line) bool { return other.endsWith(each.text) >= 0 })
		return !isInBlock && differInOneWordAtMost(words, other.whole().words())
	}
	return slices.ContainsFunc(texts, func(t *text) bool { return slices.ContainsFunc(t.lines, resembles) })
}

// isFramed says whether a line has words between two symbols, as in a box.
func isFramed(l *line) bool {
	return l.whole().shape() != "" && l.tokens[0].kind == symbol && l.tokens[len(l.tokens)-1].kind == symbol
}

func differInOneWordAtMost(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	shared := 0
	for _, w := range a {
		if slices.Contains(b, w) {
			shared++
		}
	}
	return shared > 0 && shared >= len(b)-1
}

// endsWith returns the token at which a line ends in a text, at its start or after a question. It is -1 if it does not.
func (l *line) endsWith(text string) int {
	text = strings.TrimSpace(text)
	if !strings.HasSuffix(l.text, text) {
		return -1
	}
	from := slices.IndexFunc(l.tokens, func(t token) bool { return int(t.start) == len(l.text)-len(text) })
	if from > 0 && !l.tokens[from-1].isOneOf(askingMarks) {
		return -1
	}
	return from
}

func (o *opening) mark(t *text) {
	if len(t.Typed) > 0 {
		return
	}
	for _, l := range t.lines {
		for repeated := range o.repeated {
			if from := l.endsWith(repeated); from >= 0 {
				setApartAsPrompt(stretch{l, from, len(l.tokens)})
			}
		}
		rest := l.whole()
		for question, asks := o.questionAtStart(rest); asks; question, asks = o.questionAtStart(rest) {
			setApartAsPrompt(question)
			rest.from = question.to
		}
	}
}

// questionAtStart leaves a question alone that may as well be the label of what follows, as "Sum:" is in "Sum: 3".
func (o *opening) questionAtStart(s stretch) (question stretch, asks bool) {
	end := slices.IndexFunc(s.all(), func(t token) bool { return t.isOneOf(askingMarks) })
	if end < 0 {
		return question, false
	}
	question = stretch{s.line, s.from, s.from + end + 1}
	rest := s.tokens[question.to:]
	isLabel := question.shape() != "" && len(rest) > 0 && rest[0].role != prompt && !startsSentence(rest)
	return question, slices.Contains(o.questions, question.String()) && !isLabel
}

// startsSentence is true of "7 is odd", "3 + 4 = 7" and "###", but not of "7", "$7" or "1, Max: 9".
func startsSentence(tokens []token) bool {
	if tokens[0].kind == word || !slices.ContainsFunc(tokens, token.isValue) {
		return true
	}
	for i, t := range tokens[1:] {
		if tokens[i].kind == word && t.isOneOf(askingMarks+"=") {
			return false
		}
	}
	return slices.ContainsFunc(tokens, explainsValues)
}

func setApartAsPrompt(s stretch) {
	s.mark(prompt)
	s.tokens[s.from].startsClause = s.from > 0
	if s.to < len(s.tokens) {
		s.tokens[s.to].startsClause = true
	}
}
