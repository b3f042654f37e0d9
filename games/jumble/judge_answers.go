package jumble

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
)

// A fault is what is wrong with a screen or a file. Its text follows "the screen" or the file's name.
type fault struct{ code, text string }

// firstFault stops at one, because a missed or a false word also makes the apology wrong.
func (r reading) firstFault() *fault {
	if f := r.wordMissed(); f != nil {
		return f
	}
	if f := r.wordInvented(); f != nil {
		return f
	}
	return r.apologyWrong()
}

func (r reading) wordMissed() *fault {
	for _, puzzle := range r.quiz.puzzles {
		for _, word := range r.quiz.answers(puzzle) {
			if r.counts[word] == 0 && word != puzzle {
				return &fault{missesWord, "does not give the word " + word}
			}
		}
	}
	return nil
}

func (r reading) wordInvented() *fault {
	q := r.quiz
	expected := slices.Clone(q.puzzles)
	for _, puzzle := range q.puzzles {
		expected = append(expected, q.answers(puzzle)...)
	}

	for _, token := range slices.Sorted(maps.Keys(r.counts)) {
		if r.counts[token] == 0 || slices.Contains(expected, token) {
			continue
		}
		if q.isWord(token) {
			puzzles := strings.Join(q.puzzles, " or ")
			return &fault{falseWord, fmt.Sprintf("gives %s, which is no permutation of %s", token, puzzles)}
		}
		return &fault{falseWord, fmt.Sprintf("gives %s, which is not in the dictionary", token)}
	}

	if r.inverted != "" {
		return &fault{falseWord, fmt.Sprintf("calls %s a valid word, which is not in the dictionary", r.inverted)}
	}
	return nil
}

func (r reading) apologyWrong() *fault {
	puzzles := r.quiz.puzzles
	hasAnswer := func(puzzle string) bool { return len(r.quiz.answers(puzzle)) > 0 }
	hopeless := slices.DeleteFunc(slices.Clone(puzzles), hasAnswer)
	switch {
	case r.apologies < len(hopeless):
		format := "does not say that %s has no answer"
		if r.mayAlwaysApologise {
			format = "says nothing of %s, which has no answer, that it does not also say of a puzzle with one"
		}
		return &fault{noSorry, fmt.Sprintf(format, hopeless[len(hopeless)-1])}
	case r.refuses && len(hopeless) == 0:
		last := puzzles[len(puzzles)-1]
		return &fault{noSorry, fmt.Sprintf("says that there is no word, although %s has an answer", last)}
	}
	return nil
}

// wordingFindings compares right answers with the handout's sentences. Where names the screen or the file.
func (r reading) wordingFindings(where string) []games.Finding {
	sentence := r.missingSentence()
	if sentence == "" {
		return nil
	}
	return []games.Finding{{
		Code:    layoutDifference(r.output, sentence),
		Message: fmt.Sprintf("%s does not have the handout's sentence %q.", where, sentence),
		Shown:   games.Clip(r.output),
	}}
}

func (r reading) repeatFindings(where string) []games.Finding {
	for _, puzzle := range r.quiz.puzzles {
		for _, word := range r.quiz.answers(puzzle) {
			if r.counts[word] > 1 && word != puzzle {
				message := fmt.Sprintf("%s gives %s %d times for %s.", where, word, r.counts[word], puzzle)
				return []games.Finding{{Code: games.LayoutRepeats, Message: message}}
			}
		}
	}
	return nil
}

// missingSentence returns the first of the handout's sentences that is not there to the letter, or "".
func (r reading) missingSentence() string {
	for _, puzzle := range r.quiz.puzzles {
		sentences := appendAnswers(nil, puzzle, r.quiz.answers(puzzle))
		for line := range strings.Lines(string(sentences)) {
			sentence := strings.TrimSpace(line)
			givesPuzzleItself := strings.Count(sentence, puzzle) > 1 // if that is missing, so is an answer
			if !givesPuzzleItself && !strings.Contains(r.output, sentence) {
				return sentence
			}
		}
	}
	return ""
}

// layoutDifference returns the code of the slightest difference that keeps the sentence from being in the output.
func layoutDifference(output, sentence string) string {
	output = strings.Join(strings.Fields(output), "")
	sentence = strings.Join(strings.Fields(sentence), "")
	switch {
	case strings.Contains(output, sentence):
		return games.LayoutSpacing
	case strings.Contains(strings.ToLower(output), strings.ToLower(sentence)):
		return games.LayoutCase
	}
	return games.LayoutWording
}
