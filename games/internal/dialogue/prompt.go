package dialogue

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
)

const (
	// promptWindow is how many bytes at the end of the output are searched for the prompt.
	promptWindow = 2000
	// menuLines is how many lines with words are searched for the answers that a prompt offers.
	menuLines = 8
	maxOffers = 6
)

// A Prompt is what a program showed before one read.
type Prompt struct {
	// Shown is all its output since the read before.
	Shown string
	// Key is the same each time that the program asks this question.
	Key string
}

var (
	// changingPart matches what varies within one question: a count, a letter of the game, the padding.
	changingPart = games.LazyPattern(`-?\d+|\b[A-Za-z]\b|\s`)
	alternatives = games.LazyPattern(`(?:^|\PL)(\pL{1,4}) ?/ ?(\pL{1,4})(?:\PL|$)`)
	shortToken   = games.LazyPattern(`-?\b\d{1,4}\b|\b[A-Za-z]\b`)
)

// silentMark is added to the key of the read before, for a read that nothing announces.
const silentMark = "\n"

// newPrompt names a question by its last line. A bare sign such as ">" takes the line above it too.
func newPrompt(shown string, past History, blankOut func(string) string) Prompt {
	lines := lastLines(shown)
	if len(lines) == 0 && len(past) > 0 {
		return Prompt{Shown: shown, Key: past[len(past)-1].Prompt.Key + silentMark}
	}

	question := ""
	if len(lines) > 0 {
		question = lines[0]
	}
	if len(lines) > 1 && !hasLetters(question) && hasLetters(lines[1]) {
		question = lines[1] + question
	}
	if blankOut != nil {
		question = blankOut(question)
	}
	return Prompt{Shown: shown, Key: changingPart().ReplaceAllString(question, "")}
}

// lastLines returns the lines at the end of the output that are not blank, from the last one up.
func lastLines(shown string) []string {
	lines := screen.Lines(shown[max(len(shown)-promptWindow, 0):])
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" })
	slices.Reverse(lines)
	return lines
}

func hasLetters(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// IsSilent says whether the program showed nothing before this read.
func (p Prompt) IsSilent() bool { return len(lastLines(p.Shown)) == 0 }

// Offers returns what looks like an answer in the prompt's own text: both sides of "s/n", and
// the lone letters and short numbers of a menu or of "-1 to quit".
func (p Prompt) Offers() []string {
	lines := slices.DeleteFunc(lastLines(p.Shown), func(line string) bool { return !hasLetters(line) })
	var offers []string
	for _, line := range lines[:min(len(lines), menuLines)] {
		pair := alternatives().FindStringSubmatch(line)
		if pair != nil {
			offers = append(offers, pair[1:]...)
		}
		tokens := shortToken().FindAllString(line, -1)
		if len(tokens) <= maxOffers { // more are a row of the game
			offers = append(offers, tokens...)
		}
	}
	offers = withoutRepeats(offers)
	return offers[:min(len(offers), maxOffers)]
}

// Guesses returns the answers that may get past a question of unknown purpose, the most harmless first.
// The game's own likely lines come before the letters, on which a program that wants a number may loop.
func (p Prompt) Guesses(likely ...string) []Answer {
	lines := slices.Concat([]string{firstChoice}, likely, p.Offers(), yesKeys, noKeys)
	answers := []Answer{{Purpose: Pause}}
	for _, line := range withoutRepeats(lines) {
		answers = append(answers, Choose(line))
	}
	return answers
}

func withoutRepeats(lines []string) []string {
	var distinct []string
	for _, line := range lines {
		if !slices.Contains(distinct, line) {
			distinct = append(distinct, line)
		}
	}
	return distinct
}
