package swap

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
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

// isUsual allows for a usual line that is two sentences with no line break between them.
// But a complaint may also repeat a part of the prompt.
func isUsual(sentence, prompt string, usual []string) bool {
	partWillDo := sentence == prompt || !strings.Contains(prompt, sentence)
	return slices.ContainsFunc(usual, func(line string) bool {
		isPart := strings.HasPrefix(line, sentence) || strings.HasSuffix(line, sentence)
		return line == sentence || isPart && partWillDo
	})
}
