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
func sentences(output string) (found []string) {
	for _, line := range screen.Lines(output) {
		if strings.ContainsFunc(line, func(r rune) bool { return unicode.IsLetter(r) || r == '!' || r == '?' }) {
			found = append(found, strings.Join(strings.Fields(strings.ToLower(digitRun().ReplaceAllString(line, "#"))), " "))
		}
	}
	return found
}

// newSentences returns those of output that are not usual. A usual line may be two sentences
// with no line break between them, but a complaint may also repeat a part of the prompt, and "sorted" ends "not sorted".
func newSentences(output string, usual []string) (fresh []string) {
	all := sentences(output)
	for i, sentence := range all {
		s, prompt := singular(sentence), singular(all[len(all)-1])
		mayBePart := !announcesWin(all[i:i+1]) && (s == prompt || !complaint().MatchString(sentence) && !strings.Contains(prompt, s))
		if !slices.ContainsFunc(usual, func(line string) bool {
			u := singular(line)
			return u == s || mayBePart && (strings.HasPrefix(u, s) || strings.HasSuffix(u, s))
		}) {
			fresh = append(fresh, sentence)
		}
	}
	return fresh
}

// singular makes "1 move" and "2 moves" the same sentence.
func singular(sentence string) string { return strings.ReplaceAll(sentence, "s", "") }

func lastSentence(output string) string {
	all := append([]string{""}, sentences(output)...)
	return all[len(all)-1]
}

var (
	winWords  = games.LazyPattern(`congrat|you('ve| have)? (win|won|solved|sorted|did it)|winner|well done|victory|(is|are|puzzle|board|grid) (now )?(solved|sorted|complete)|^\W*(solved|sorted)\W*$`)
	notYet    = games.LazyPattern(`\bnot\b|n't|\byet\b|until|\bwhen\b|\bif\b|\brow|almost`)
	complaint = games.LazyPattern(`error|invalid|illegal|not (adjacent|allowed|valid|next|neighbo)|cannot|can't|must be|try again|wrong`)
)

func announcesWin(lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool { return winWords().MatchString(line) && !notYet().MatchString(line) })
}
