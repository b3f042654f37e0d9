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

// judge returns the first fault, because a missed or a false word also makes the apology wrong.
func (r reading) judge(q quiz) *fault {
	right, unanswered := map[string]bool{}, []string(nil)
	for _, puzzle := range q.puzzles {
		answers := q.answers(puzzle)
		for _, word := range answers {
			if right[word] = true; r.counts[word] == 0 && word != puzzle {
				return &fault{missesWord, "does not give the word " + word}
			}
		}
		if answers == nil {
			unanswered = append(unanswered, puzzle)
		}
	}
	for _, token := range slices.Sorted(maps.Keys(r.counts)) {
		switch {
		case r.counts[token] == 0 || right[token] || slices.Contains(q.puzzles, token):
		case q.isWord(token):
			return &fault{falseWord, fmt.Sprintf("gives %s, which is no permutation of %s", token, strings.Join(q.puzzles, " or "))}
		default:
			return &fault{falseWord, fmt.Sprintf("gives %s, which is not in the dictionary", token)}
		}
	}
	switch {
	case r.inverted != "":
		return &fault{falseWord, fmt.Sprintf("calls %s a valid word, which is not in the dictionary", r.inverted)}
	case r.apologies < len(unanswered):
		return &fault{noSorry, fmt.Sprintf("does not say that %s has no answer", unanswered[len(unanswered)-1])}
	case r.refusals > 0 && len(unanswered) == 0:
		return &fault{noSorry, fmt.Sprintf("says that there is no word, although %s has an answer", q.puzzles[len(q.puzzles)-1])}
	}
	return nil
}

// layoutFindings compares right answers with the handout's sentences.
func (r reading) layoutFindings(q quiz, output, where string) (found []games.Finding) {
	squeezed := func(text string) string { return strings.Join(strings.Fields(text), "") }
	for _, puzzle := range q.puzzles {
		answers := q.answers(puzzle)
		for sentence := range strings.Lines(string(appendAnswers(nil, puzzle, answers))) {
			sentence = strings.TrimSpace(sentence)
			code := games.LayoutWording
			switch {
			case strings.Contains(output, sentence):
				continue
			case strings.Contains(squeezed(output), squeezed(sentence)):
				code = games.LayoutSpacing
			case strings.Contains(squeezed(strings.ToLower(output)), squeezed(strings.ToLower(sentence))):
				code = games.LayoutCase
			}
			return []games.Finding{{Code: code, Message: fmt.Sprintf("%s does not have the handout's sentence %q.", where, sentence), Shown: games.Clip(output)}}
		}
		for _, word := range answers {
			if n := r.counts[word]; n > 1 && word != puzzle && found == nil {
				found = append(found, games.Finding{Code: games.LayoutRepeats, Message: fmt.Sprintf("%s gives %s %d times for %s.", where, word, n, puzzle)})
			}
		}
	}
	return found
}

func (q quiz) context() string {
	if len(q.puzzles) == 0 {
		return "With no puzzle"
	}
	return "Asked for " + strings.Join(q.puzzles, ", ") + ","
}

func (q quiz) describe(fileName string) string {
	const most = 12
	text := fmt.Sprintf("%s with %s: %s", fileName, games.Count(len(q.words), "word"), strings.Join(q.words[:min(len(q.words), most)], " "))
	if len(q.words) > most {
		text += " «and more»"
	}
	return text
}
