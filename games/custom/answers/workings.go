package answers

import (
	"strings"
	"sync"
)

// workings is the stage that finds the text that a program makes from its input on the way to its answer,
// as in "Reversed: olleh". It does nothing for the reference.
type workings struct {
	// labels holds the shapes of those that every run follows with letters of its input, and few with the answer.
	labels map[string]bool
}

func (w *workings) learn(texts []*text) {
	if len(texts) < EnoughOutputs || texts[0].reference == nil {
		return
	}
	runsWith, answers := map[string]int{}, map[string]int{}
	for _, t := range texts {
		expected := sync.OnceValue(func() string { return squeezed(t.reference.output()) })
		for label, rest := range workingsIn(t) {
			runsWith[label]++
			if strings.Contains(expected(), squeezed(rest.String())) {
				answers[label]++
			}
		}
	}
	w.labels = map[string]bool{}
	for label, runs := range runsWith {
		if runs == len(texts) && 2*answers[label] < runs {
			w.labels[label] = true
		}
	}
}

// workingsIn returns the rest of each line that has a label, and then only letters of the input.
func workingsIn(t *text) map[string]stretch {
	given := stockOf(t)
	if len(given.words) == 0 {
		return nil
	}
	isOther := func(r rune) bool { return isLetter(r) && !given.letters[r] }
	found := map[string]stretch{}
	for _, l := range t.lines {
		label, rest, hasLabel := l.cutAtLastLabel()
		if hasLabel && !strings.ContainsFunc(strings.ToLower(rest.String()), isOther) {
			found[label.shape()] = rest
		}
	}
	return found
}

func (l *line) cutAtLastLabel() (label, rest stretch, hasLabel bool) {
	for end := len(l.tokens) - 1; end > 1; end-- {
		if l.tokens[end-1].isOneOf(":：=") {
			return stretch{l, 0, end}, stretch{l, end, len(l.tokens)}, true
		}
	}
	return label, rest, false
}

func (w *workings) mark(t *text) {
	if len(w.labels) == 0 {
		return
	}
	for label, rest := range workingsIn(t) {
		for i, each := range rest.all() {
			if w.labels[label] && each.kind == word && each.role == unmarked {
				rest.all()[i].role = datum
			}
		}
	}
}
