package answers

import (
	"slices"
	"strings"
	"unicode/utf8"

	"playmark/games"
)

// FindEchoes returns where a screen that is written out shows the lines that were typed, as far as it shows them.
func FindEchoes(screen string, typed []string) []games.Input {
	lines := slices.Collect(strings.Lines(screen))
	starts := make([]int, len(lines)+1)
	for i, l := range lines {
		starts[i+1] = starts[i] + len(l)
	}

	var echoes []games.Input
	questions := map[string]bool{}
	from := 0
	for _, input := range typed {
		at, question := findEcho(lines[from:], input, questions)
		if at < 0 {
			break
		}
		from += at + 1
		questions[question] = true
		echoes = append(echoes, games.Input{Offset: starts[from-1] + len(question), Line: input})
	}
	return echoes
}

// findEcho returns the first line that ends in the input. But an answer may happen to end so too, and so a line with
// a question that was asked before wins, unless another such question comes between.
func findEcho(lines []string, input string, asked map[string]bool) (at int, question string) {
	const reach = 30
	at = -1
	for i, l := range lines {
		before, endsSo := strings.CutSuffix(l, input+"\n")
		splitsWord := before != "" && isAlphanumeric(before[len(before)-1]) && input != "" && isAlphanumeric(input[0])
		switch {
		case endsSo && asked[before]:
			return i, before
		case at >= 0 && (i > at+reach || startsWithAny(l, asked)):
			return at, question
		case endsSo && looksAsked(before) && (at < 0 || !looksAsked(question)):
			at, question = i, before
		case endsSo && at < 0 && !splitsWord:
			at, question = i, before
		}
	}
	return at, question
}

func startsWithAny(l string, questions map[string]bool) bool {
	for end := 1; end < len(l); end++ {
		if questions[l[:end]] {
			return true
		}
	}
	return false
}

func looksAsked(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	return before == "" || strings.ContainsRune(askingMarks, last)
}
