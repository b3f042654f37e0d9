package answers

import (
	"slices"
	"strings"

	"playmark/games"
)

// A stage learns one thing about a program from all its runs, and can then mark that in any run.
type stage interface {
	learn([]*text)
	mark(*text)
}

// A style is the wording of one program. Each stage builds on the marks of those before it.
type style struct {
	stages      []stage
	answersVary bool
}

// newStyle takes a nil key for the reference itself. Unless the answers vary, they cannot be told from constants.
func newStyle(key *Key, answersVary bool) *style {
	s := &style{answersVary: answersVary}
	s.stages = []stage{&prompts{}, &data{}, &symbols{}, &sources{answersVary: answersVary}}
	if answersVary {
		s.stages = append(s.stages, &constants{key: key})
	}
	return s
}

func (s *style) learn(texts []*text) {
	for _, each := range s.stages {
		each.learn(texts)
		for _, t := range texts {
			each.mark(t)
		}
	}
}

func (s *style) mark(t *text) {
	for _, each := range s.stages {
		each.mark(t)
	}
}

// EnoughOutputs is how many different outputs the reference should have. With two, much is the same by chance.
const EnoughOutputs = 3

// CountOutputs says how many different things the runs print.
func CountOutputs(runs []Run) int {
	outputs := map[string]bool{}
	for _, run := range runs {
		outputs[games.Transcript{Screen: run.Screen, Typed: run.Typed}.Output()] = true
	}
	return len(outputs)
}

func outputsVary(runs []Run) bool { return CountOutputs(runs) > 1 }

// symbols is the stage that finds the symbols that are answers, such as the middle of "3 < 5":
// those that are all the difference between two clauses.
type symbols struct {
	tells map[string]bool
}

func (s *symbols) learn(texts []*text) {
	s.tells = map[string]bool{}
	firstWithShape := map[string][]string{}
	for _, t := range texts {
		for clause := range t.clauses() {
			if clause.all()[0].role == prompt {
				continue
			}
			shape, own := clause.shape(), symbolsOf(clause)
			if shape == "" && !slices.ContainsFunc(clause.all(), token.isValue) {
				continue // a rule, or a row of a picture
			}
			first, isKnown := firstWithShape[shape]
			if !isKnown {
				firstWithShape[shape] = own
				continue
			}
			s.noteMissing(own, first)
			s.noteMissing(first, own)
		}
	}
}

// separators come and go with the length of a list.
const separators = ",;"

func symbolsOf(clause stretch) []string {
	var keys []string
	tokens := clause.all()
	for i, t := range tokens {
		followsValue := i > 0 && tokens[i-1].isValue()
		isPunctuation := followsValue && t.isOneOf(separators+".!")
		if t.kind == symbol && !isPunctuation && !slices.Contains(keys, t.key) {
			keys = append(keys, t.key)
		}
	}
	return keys
}

func (s *symbols) noteMissing(keys, from []string) {
	for _, key := range keys {
		if !slices.Contains(from, key) {
			s.tells[key] = true
		}
	}
}

func (s *symbols) mark(t *text) {
	shown := map[string]bool{}
	if t.reference != nil {
		for each := range t.reference.tokens() {
			if each.role == telling {
				shown[each.key] = true
			}
		}
	}
	for each := range t.tokens() {
		if each.kind == symbol && each.role == unmarked && (s.tells[each.key] || shown[each.key] || isGarbled(each.key)) {
			each.role = telling
		}
	}
}

// isGarbled finds characters that nobody prints on purpose.
func isGarbled(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool { return r < ' ' && r != '\t' && r != '\a' || r == 0x7f })
}

// constants is the stage that finds the clauses that every run has, as often and in the same order.
// It also takes a heading that most runs have for a prompt, since a pipe does not show where a program waits.
type constants struct {
	// key is nil for the reference.
	key      *Key
	shapes   map[string]bool
	headings map[string]bool
}

func (c *constants) learn(texts []*text) {
	c.learnHeadings(texts)
	var sequences [][]string
	for _, t := range texts {
		sequences = append(sequences, c.shapesOf(t))
	}

	c.shapes = equallyFrequent(sequences)
	isVarying := func(shape string) bool { return !c.shapes[shape] }
	for i := range sequences {
		sequences[i] = slices.DeleteFunc(sequences[i], isVarying)
	}
	for _, sequence := range sequences {
		for i, shape := range sequence {
			if shape != sequences[0][i] {
				delete(c.shapes, shape)
			}
		}
	}

	if c.key != nil {
		// A program that says "No" in every run has not made that its wording.
		for shape := range c.key.messages.entries {
			delete(c.shapes, shape)
		}
	}
}

func (c *constants) learnHeadings(texts []*text) {
	runsWith := map[string]int{}
	for _, t := range texts {
		seen := map[string]bool{}
		for clause := range t.clauses() {
			if isHeading(clause) {
				seen[clause.shape()] = true
			}
		}
		for shape := range seen {
			runsWith[shape]++
		}
	}

	c.headings = map[string]bool{}
	for shape, runs := range runsWith {
		c.headings[shape] = 2*runs > len(texts)
	}
}

func isHeading(clause stretch) bool {
	last := clause.tokens[clause.to-1]
	isKnownToWait := clause.isLast && clause.to == len(clause.tokens) // and was judged as a question
	return !isKnownToWait && last.role == unmarked && last.isOneOf(askingMarks) &&
		!slices.ContainsFunc(clause.all(), token.isAnswer)
}

func (c *constants) isKnownHeading(clause stretch) bool {
	return isHeading(clause) && c.headings[clause.shape()]
}

func (c *constants) shapesOf(t *text) []string {
	var shapes []string
	for clause := range t.clauses() {
		shape := clause.shape()
		if shape != "" && clause.all()[0].role != prompt && !c.isKnownHeading(clause) {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func equallyFrequent(sequences [][]string) map[string]bool {
	equal := map[string]bool{}
	var first map[string]int
	for _, sequence := range sequences {
		counts := map[string]int{}
		for _, shape := range sequence {
			counts[shape]++
		}
		if first == nil {
			first = counts
			for shape := range first {
				equal[shape] = true
			}
		}
		for shape := range equal {
			if counts[shape] != first[shape] {
				delete(equal, shape)
			}
		}
	}
	return equal
}

func (c *constants) mark(t *text) {
	for clause := range t.clauses() {
		switch {
		case clause.all()[0].role == prompt:
		case c.isKnownHeading(clause):
			clause.mark(prompt)
		case c.shapes[clause.shape()]:
			markWords(clause, constant)
		}
	}
}

func markWords(clause stretch, r role) {
	for i, t := range clause.all() {
		if t.isWord() {
			clause.all()[i].role = r
		}
	}
}
