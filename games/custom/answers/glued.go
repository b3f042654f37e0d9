package answers

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// gluedPrompt is the stage that parts a prompt from an answer that a pipe has put right behind it: "Enter a yearYes".
// Only the reference's answers show where one ends and the other starts, so it does nothing for the reference itself.
type gluedPrompt struct {
	text string
}

func (g *gluedPrompt) learn(texts []*text) {
	isSilent := func(t *text) bool { return t.reference == nil || len(t.Typed) > 0 || len(t.lines) == 0 }
	texts = slices.DeleteFunc(slices.Clone(texts), isSilent)
	if len(texts) < 2 {
		return
	}
	shared := texts[0].lines[0].text
	for _, t := range texts {
		shared = commonPrefix(shared, t.lines[0].text)
	}
	shared = strings.TrimRightFunc(shared, func(r rune) bool { return !isLetter(r) })

	glued := 0
	for _, t := range texts {
		if startsAsReference(t.lines[0].text[len(shared):], t.reference) {
			glued++
		}
	}
	if len(keysOf(shared)) > 1 && 2*glued > len(texts) {
		g.text = shared
	}
}

func commonPrefix(a, b string) string {
	end := 0
	for end < min(len(a), len(b)) && a[end] == b[end] {
		end++
	}
	for end > 0 && end < len(a) && !utf8.RuneStart(a[end]) {
		end--
	}
	return a[:end]
}

// startsAsReference says whether a text starts with the reference's first word, without a blank, or with its picture.
func startsAsReference(rest string, reference *text) bool {
	tokens := tokenize(rest)
	for first := range reference.tokens() {
		if first.role != prompt && len(tokens) > 0 {
			isGluedWord := first.kind == word && tokens[0].start == 0
			return (isGluedWord || len(reference.pictures) > 0) && strings.EqualFold(first.key, tokens[0].key)
		}
	}
	return false
}

func (g *gluedPrompt) mark(t *text) {
	if g.text == "" || len(t.lines) == 0 || !strings.HasPrefix(t.lines[0].text, g.text) {
		return
	}
	l := t.lines[0]
	l.tokens = tokenize(g.text)
	question := l.whole()
	for _, each := range tokenize(l.text[len(g.text):]) {
		each.start += int32(len(g.text))
		each.end += int32(len(g.text))
		l.tokens = append(l.tokens, each)
	}
	setApartAsPrompt(question)
}
