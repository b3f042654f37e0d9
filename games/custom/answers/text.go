package answers

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"playmark/games"
)

// A text is a run's own output, cut into tokens that the stages of a style mark.
type text struct {
	Run
	spelling spelling
	// lines leaves out those that are blank.
	lines []*line
	// inputs returns the words and numbers that the run was given, each as a token's key.
	inputs func() []string

	// reference is the other run of a pair. It is nil in a run of the reference, which alone has the fields below.
	reference *text
	pictures  [][]stretch
	passages  []stretch
}

// A line ends at a newline, or where something was typed.
type line struct {
	// printed is the line as it was, and text without what the comparison ignores.
	printed, text string
	tokens        []token
	number        int
	// turn counts the lines that were typed before it.
	turn int
	// isLast says that the program waited after it, and isOpen that it did so on this very line.
	isLast, isOpen bool
}

// A stretch is some tokens of a line.
type stretch struct {
	*line
	from, to int
}

func (s stretch) all() []token { return s.tokens[s.from:s.to] }

func (s stretch) String() string {
	return s.text[s.tokens[s.from].start:s.tokens[s.to-1].end]
}

func (s stretch) mark(r role) {
	for i := s.from; i < s.to; i++ {
		s.tokens[i].role = r
	}
}

func (l *line) whole() stretch { return stretch{l, 0, len(l.tokens)} }

func (l *line) textOf(t token) string { return l.text[t.start:t.end] }

func (l *line) clauses() iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		from := 0
		for to := 1; to <= len(l.tokens); to++ {
			if to < len(l.tokens) && !l.tokens[to].startsClause {
				continue
			}
			if !yield(stretch{l, from, to}) {
				return
			}
			from = to
		}
	}
}

func (t *text) clauses() iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		for _, l := range t.lines {
			for clause := range l.clauses() {
				if !yield(clause) {
					return
				}
			}
		}
	}
}

// tokens goes through the whole text.
func (t *text) tokens() iter.Seq[*token] {
	return func(yield func(*token) bool) {
		for _, l := range t.lines {
			for i := range l.tokens {
				if !yield(&l.tokens[i]) {
					return
				}
			}
		}
	}
}

// words returns the keys of those tokens that can be part of a message.
func (s stretch) words() []string { return s.appendWords(nil) }

func (s stretch) appendWords(keys []string) []string {
	for _, t := range s.all() {
		if t.isWord() {
			keys = append(keys, t.key)
		}
	}
	return keys
}

// shape is the same for two stretches that differ only in their values and punctuation.
func (s stretch) shape() string {
	var room [16]string
	return strings.Join(s.appendWords(room[:0]), " ")
}

func (r Run) inputKeys() []string {
	keys := keysOf(r.Given)
	for _, typed := range r.Typed {
		keys = append(keys, keysOf(typed.Line)...)
	}
	return keys
}

// wasGiven says whether a text is somewhere in the input, letter for letter.
func (r Run) wasGiven(s string) bool {
	has := func(typed games.Input) bool { return strings.Contains(typed.Line, s) }
	return strings.Contains(r.Given, s) || slices.ContainsFunc(r.Typed, has)
}

func (r Run) output() string { return games.Transcript{Screen: r.Screen, Typed: r.Typed}.Output() }

func parse(run Run, s spelling) *text {
	t := &text{Run: run, spelling: s, inputs: sync.OnceValue(run.inputKeys)}
	number := 1
	for turn, response := range (games.Transcript{Screen: run.Screen, Typed: run.Typed}).Responses() {
		before := len(t.lines)
		for printed := range strings.Lines(response) {
			t.addLine(printed, number, turn)
			number += strings.Count(printed, "\n")
		}
		if turn < len(run.Typed) && len(t.lines) > before {
			t.lines[len(t.lines)-1].isLast = true
		}
		if !run.EchoIsHidden {
			number++
		}
	}
	return t
}

func (t *text) addLine(printed string, number, turn int) {
	printed, isEnded := strings.CutSuffix(printed, "\n")
	printed = strings.TrimRight(printed, "\r")
	normal := t.How.Normal(printed)
	if t.spelling.respell != nil {
		normal = t.spelling.respell(normal)
	}
	tokens := tokenize(normal)
	if len(tokens) > 0 {
		isOpen := !isEnded && turn < len(t.Typed)
		l := &line{printed: printed, text: normal, tokens: tokens, number: number, turn: turn, isOpen: isOpen}
		t.lines = append(t.lines, l)
	}
}
