package swap

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
)

var digitRun = games.LazyPattern(`-?\d+`)

// sentences returns the lines of output that say something, in lower case and without their numbers.
func sentences(output string) []string {
	var found []string
	for _, line := range screen.Lines(output) {
		if saysSomething(line) {
			line = strings.ToLower(digitRun().ReplaceAllString(line, "#"))
			found = append(found, strings.Join(strings.Fields(line), " "))
		}
	}
	return found
}

// saysSomething is true of words, and of a message in signs such as "✗" or ":-)". It is false of a board's lines.
func saysSomething(line string) bool {
	if strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == '!' || r == '?' }) {
		return true
	}
	isSign := func(r rune) bool {
		drawsBoxes := r >= '─' && r <= '▟' || strings.ContainsRune("+-|=_*#.[]", r)
		return !drawsBoxes && !unicode.IsSpace(r) && r != unicode.ReplacementChar
	}
	return !strings.ContainsAny(line, "0123456789") && strings.ContainsFunc(line, isSign)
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
