package swap

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/dialogue"
	"playmark/games/internal/screen"
)

var digitRun = games.LazyPattern(`-?\d+`)

// sentences returns the lines of output that have words, in lower case and without their numbers.
func sentences(output string) []string {
	speaks := func(r rune) bool { return unicode.IsLetter(r) || r == '!' || r == '?' }
	var found []string
	for _, line := range screen.Lines(output) {
		if strings.ContainsFunc(line, speaks) {
			line = strings.ToLower(digitRun().ReplaceAllString(line, "#"))
			found = append(found, strings.Join(strings.Fields(line), " "))
		}
	}
	return found
}

func lastSentence(output string) string {
	all := sentences(output)
	if len(all) == 0 {
		return ""
	}
	return all[len(all)-1]
}

// newSentences returns those of output that are not usual.
func newSentences(output string, usual []string) []string {
	all := sentences(output)
	var fresh []string
	for _, sentence := range all {
		prompt := all[len(all)-1]
		if !isUsual(sentence, prompt, usual) {
			fresh = append(fresh, sentence)
		}
	}
	return fresh
}

func isUsual(sentence, prompt string, usual []string) bool {
	partWillDo := mayBePartOfLine(sentence, prompt)
	sentence = dialogue.WithoutPlurals(sentence)
	return slices.ContainsFunc(usual, func(line string) bool {
		line = dialogue.WithoutPlurals(line)
		isPart := strings.HasPrefix(line, sentence) || strings.HasSuffix(line, sentence)
		return line == sentence || isPart && partWillDo
	})
}

// mayBePartOfLine allows for a usual line that is two sentences with no line break between them.
// But a complaint may also repeat a part of the prompt, and "sorted" ends "not sorted".
func mayBePartOfLine(sentence, prompt string) bool {
	if dialogue.AnnouncesWin(sentence) {
		return false
	}
	part, whole := dialogue.WithoutPlurals(sentence), dialogue.WithoutPlurals(prompt)
	if part == whole {
		return true
	}
	return !dialogue.Complains(sentence) && !strings.Contains(whole, part)
}

func announcesWin(sentences []string) bool {
	return slices.ContainsFunc(sentences, dialogue.AnnouncesWin)
}
