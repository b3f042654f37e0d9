package jumble

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
)

// A quiz is a dictionary and the puzzles to ask. Its words are made up, and each
// puzzle has letters of its own, so a word in the output can have only one meaning.
type quiz struct {
	words, puzzles []string
}

func (q quiz) answers(puzzle string) []string { return permutationsIn(q.words, puzzle) }

func (q quiz) isWord(token string) bool {
	_, found := slices.BinarySearch(q.words, token)
	return found
}

func (q quiz) isArrangement(token string) bool {
	return slices.ContainsFunc(q.puzzles, func(p string) bool { return len(p) == len(token) && canSpell(p, token) })
}

// A statement is a line of output.
type statement struct {
	// tokens are the dictionary words and arrangements of a puzzle in it.
	tokens []string
	// template is the line in lower case, with a mark for each run of tokens.
	template string
}

const (
	tokenMark  = "\x01"
	deniesWord = `\bno (valid |such |real )?(permutation|word|match|anagram|solution|result|answer)|\bnone\b|nothing`
)

var (
	letterRun = games.LazyPattern(`[A-Za-z]+`)
	markRun   = games.LazyPattern(`\x01([\s,;]*\x01)+`)
	digitRun  = games.LazyPattern(`\d+`)
	denial    = games.LazyPattern(deniesWord)
	apology   = games.LazyPattern(`sorry|` + deniesWord)
)

func (q quiz) statements(output string) (all []statement) {
	for _, line := range screen.Lines(output) {
		var s statement
		template := letterRun().ReplaceAllStringFunc(line, func(run string) string {
			token := strings.ToUpper(run)
			if q.isWord(token) || q.isArrangement(token) {
				s.tokens = append(s.tokens, token)
				return tokenMark
			}
			for _, puzzle := range q.puzzles { // an answer that is glued to other text
				for at := 0; at+len(puzzle) <= len(token) && len(puzzle) >= 5; at++ {
					if part := token[at : at+len(puzzle)]; canSpell(puzzle, part) && q.isWord(part) {
						s.tokens, at = append(s.tokens, part), at+len(puzzle)-1
					}
				}
			}
			return strings.ToLower(run)
		})
		if s.template = strings.Join(strings.Fields(markRun().ReplaceAllString(template, tokenMark)), " "); s.template != "" {
			all = append(all, s)
		}
	}
	return all
}

// A voice is how one program words its screen or its file. It is learnt from
// two runs that differ only in whether the puzzle has an answer.
type voice struct {
	// traces are templates in which it prints permutations without calling them words.
	traces []string
	// apologies are templates that it prints only when there is no answer.
	apologies []string
	// dumps is set if it prints its whole dictionary along the way.
	dumps bool
}

func learnVoice(q quiz, answered string, control quiz, unanswered string) (v voice) {
	with, without := q.statements(answered), control.statements(unanswered)
	answer := q.answers(q.puzzles[0])[0]
	seen := map[string]bool{}
	for _, s := range without {
		if !slices.ContainsFunc(with, func(w statement) bool { return sameButForCounts(w.template, s.template) }) && hasWords(s.template) {
			v.apologies = append(v.apologies, s.template)
		}
		for _, token := range s.tokens {
			if seen[token] = true; token != control.puzzles[0] && !control.isWord(token) && !slices.Contains(v.traces, s.template) {
				v.traces = append(v.traces, s.template)
			}
		}
	}
	v.dumps = !slices.ContainsFunc(control.words, func(word string) bool { return !seen[word] })
	// If the true answer is not set apart from the rest, then all of them are claimed to be words.
	if !slices.ContainsFunc(with, func(s statement) bool {
		return slices.Contains(s.tokens, answer) && !slices.Contains(v.traces, s.template)
	}) {
		v.traces = nil
	}
	return v
}

func hasWords(template string) bool {
	return strings.ContainsFunc(template, func(r rune) bool { return unicode.IsLetter(r) || r == '0' })
}

// A reading is what a screen or a file claims.
type reading struct {
	counts    map[string]int
	apologies int
	// refusals counts the apologies that are worded so that they cannot be anything else.
	refusals int
	// inverted is a puzzle that stands where the handout's sentence has the valid word.
	inverted string
}

func (v voice) read(q quiz, output string) reading {
	r := reading{counts: map[string]int{}}
	for _, s := range q.statements(output) {
		learnt := slices.ContainsFunc(v.apologies, func(t string) bool { return sameButForCounts(t, s.template) })
		plain := apology().MatchString(s.template) && !strings.Contains(s.template, "?") &&
			(learnt || strings.Contains(s.template, "sorry") && (len(s.tokens) > 0 || denial().MatchString(s.template))) // and so is no goodbye
		if learnt || plain {
			r.apologies++
		}
		if plain {
			r.refusals++
		}
		if len(s.tokens) == 2 && q.isWord(s.tokens[0]) && !q.isWord(s.tokens[1]) && strings.Contains(s.template, "that is a valid word is "+tokenMark) {
			r.inverted = s.tokens[1]
		}
		if !slices.Contains(v.traces, s.template) {
			for _, token := range s.tokens {
				r.counts[token]++
			}
		}
	}
	for _, word := range q.words {
		if v.dumps && r.counts[word] > 0 {
			r.counts[word] -= min(r.counts[word], len(q.puzzles))
		}
	}
	return r
}

// sameButForCounts lets the number of a round or of permutations vary, but not a 0, which may be the whole message.
func sameButForCounts(a, b string) bool {
	mask := func(number string) string {
		if number == "0" {
			return number
		}
		return "#"
	}
	return a == b || digitRun().ReplaceAllStringFunc(a, mask) == digitRun().ReplaceAllStringFunc(b, mask)
}
