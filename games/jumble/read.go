package jumble

import (
	"slices"
	"strings"
	"unicode"

	"playmark/games"
	"playmark/games/internal/screen"
	"playmark/games/jumble/internal/spelling"
)

// A statement is a line of output.
type statement struct {
	// tokens are the dictionary words and arrangements of a puzzle in it.
	tokens []string
	// template is the line in lower case, with a mark for each run of tokens.
	template string
}

const (
	tokenMark = "\x01"
	// minGluedLength keeps a short answer from being found by chance inside other text.
	minGluedLength = 5
)

var (
	letterRun = games.LazyPattern(`[A-Za-z]+`)
	markRun   = games.LazyPattern(`\x01([\s,;]*\x01)+`)
	digitRun  = games.LazyPattern(`\d+`)
)

func (q quiz) statements(output string) []statement {
	var all []statement
	for _, line := range screen.Lines(output) {
		s := q.statement(line)
		if s.template != "" {
			all = append(all, s)
		}
	}
	return all
}

func (q quiz) statement(line string) statement {
	var tokens []string
	template := letterRun().ReplaceAllStringFunc(line, func(run string) string {
		upper := strings.ToUpper(run)
		if q.isWord(upper) || q.isArrangement(upper) {
			tokens = append(tokens, upper)
			return tokenMark
		}
		tokens = append(tokens, q.gluedAnswers(upper)...)
		return strings.ToLower(run)
	})

	template = markRun().ReplaceAllString(template, tokenMark)
	return statement{tokens: tokens, template: strings.Join(strings.Fields(template), " ")}
}

func (q quiz) template(line string) string { return q.statement(line).template }

// gluedAnswers finds answers that have no blank between them and other letters.
func (q quiz) gluedAnswers(letters string) []string {
	var found []string
	for _, puzzle := range q.puzzles {
		if len(puzzle) < minGluedLength {
			continue
		}
		for rest := letters; len(rest) >= len(puzzle); {
			part := rest[:len(puzzle)]
			if spelling.CanSpell(puzzle, part) && q.isWord(part) {
				found = append(found, part)
				rest = rest[len(part):]
			} else {
				rest = rest[1:]
			}
		}
	}
	return found
}

// hasWords takes a 0 for a word, since it may be the whole message.
func (s statement) hasWords() bool {
	return strings.ContainsFunc(s.template, func(r rune) bool { return unicode.IsLetter(r) || r == '0' })
}

// fits lets the number of a round or of permutations vary, but not a 0.
func (s statement) fits(template string) bool {
	return s.template == template || withoutCounts(s.template) == withoutCounts(template)
}

func withoutCounts(template string) string {
	return digitRun().ReplaceAllStringFunc(template, func(number string) string {
		if number == "0" {
			return number
		}
		return "#"
	})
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

func learnVoice(q quiz, answered string, control quiz, unanswered string) voice {
	with := q.statements(answered)
	isMerePermutation := func(token string) bool { return token != control.puzzles[0] && !control.isWord(token) }

	var v voice
	printed := map[string]bool{}
	for _, s := range control.statements(unanswered) {
		inBothRuns := slices.ContainsFunc(with, func(other statement) bool { return other.fits(s.template) })
		if !inBothRuns && s.hasWords() {
			v.apologies = append(v.apologies, s.template)
		}
		if slices.ContainsFunc(s.tokens, isMerePermutation) && !v.isTrace(s) {
			v.traces = append(v.traces, s.template)
		}
		for _, token := range s.tokens {
			printed[token] = true
		}
	}
	v.dumps = !slices.ContainsFunc(control.words, func(word string) bool { return !printed[word] })

	// If the true answer is not set apart from the rest, then all of them are claimed to be words.
	answer := q.firstAnswer()
	setsAnswerApart := func(s statement) bool { return slices.Contains(s.tokens, answer) && !v.isTrace(s) }
	if !slices.ContainsFunc(with, setsAnswerApart) {
		v.traces = nil
	}
	return v
}

func (v voice) isTrace(s statement) bool { return slices.Contains(v.traces, s.template) }

// extras returns the statements that are neither answers nor apologies.
func (v voice) extras(statements []statement) []statement {
	var extras []statement
	for _, s := range statements {
		if len(s.tokens) == 0 && s.hasWords() && !slices.Contains(v.apologies, s.template) {
			extras = append(extras, s)
		}
	}
	return extras
}

// A reading is what a screen or a file claims about a quiz.
type reading struct {
	quiz   quiz
	output string

	// counts says how often each token is given as a word.
	counts    map[string]int
	apologies int
	// refuses is set if it has the handout's apology, or all that the program says only of a puzzle without an answer.
	refuses bool
	// mayAlwaysApologise is set if there is some text, but no sentence is known to be only for no answer.
	mayAlwaysApologise bool
	// inverted is a puzzle that stands where the handout's sentence has the valid word.
	inverted string
}

func (v voice) read(q quiz, output string) reading {
	r := reading{quiz: q, output: output, counts: map[string]int{}}
	unsaid := slices.Clone(v.apologies)
	for _, s := range q.statements(output) {
		if s.isHandoutApology() || slices.ContainsFunc(v.apologies, s.fits) {
			r.apologies++
		}
		unsaid = slices.DeleteFunc(unsaid, s.fits)
		r.refuses = r.refuses || s.isHandoutApology()
		if q.isInverted(s) {
			r.inverted = s.tokens[1]
		}
		if !v.isTrace(s) {
			for _, token := range s.tokens {
				r.counts[token]++
			}
		}
	}

	r.refuses = r.refuses || len(v.apologies) > 0 && len(unsaid) == 0
	r.mayAlwaysApologise = len(v.apologies) == 0 && strings.TrimSpace(output) != ""
	if v.dumps {
		r.discountDump()
	}
	return r
}

func (s statement) isHandoutApology() bool {
	return strings.Contains(s.template, "no permutations of "+tokenMark+" form a word")
}

// isInverted is true of the handout's sentence with the word and the puzzle in each other's place.
func (q quiz) isInverted(s statement) bool {
	wordComesFirst := len(s.tokens) == 2 && q.isWord(s.tokens[0]) && !q.isWord(s.tokens[1])
	return wordComesFirst && strings.Contains(s.template, "that is a valid word is "+tokenMark)
}

// discountDump takes off one printing of the dictionary for each puzzle.
func (r reading) discountDump() {
	for _, word := range r.quiz.words {
		if r.counts[word] > 0 {
			r.counts[word] = max(r.counts[word]-len(r.quiz.puzzles), 0)
		}
	}
}
