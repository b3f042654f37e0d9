package answers

import "slices"

// constants is the stage that finds the clauses that every run has, as often and in the same order.
// It also takes a heading that most runs have for a prompt, since a pipe does not show where a program waits.
type constants struct {
	// key is nil for the reference.
	key      *Key
	shapes   map[string]bool
	headings map[string]bool
	requests map[string]bool
}

func (c *constants) learn(texts []*text) {
	c.learnHeadings(texts)
	c.learnRequests(texts)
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
		mayBeAnswer := runs < len(texts) && c.isMessageOfReference(shape)
		c.headings[shape] = 2*runs > len(texts) && !mayBeAnswer
	}
}

// learnRequests finds the lines that a pipe shows once for each value of the input, such as "Next number".
func (c *constants) learnRequests(texts []*text) {
	counts := map[string][]int{}
	for run, t := range texts {
		for clause := range t.clauses() {
			shape := clause.shape()
			if len(t.Typed) > 0 || shape == "" || slices.ContainsFunc(clause.all(), token.isAnswer) {
				continue
			}
			if counts[shape] == nil {
				counts[shape] = make([]int, len(texts))
			}
			counts[shape][run]++
		}
	}

	c.requests = map[string]bool{}
	for shape, perRun := range counts {
		followsInput := len(texts) >= EnoughOutputs && slices.Min(perRun) < slices.Max(perRun)-1
		for run, t := range texts {
			followsInput = followsInput && len(t.inputs())-perRun[run] == len(texts[0].inputs())-perRun[0]
		}
		c.requests[shape] = followsInput && !c.isMessageOfReference(shape)
	}
}

func (c *constants) isMessageOfReference(shape string) bool {
	return c.key != nil && c.key.messages.entries[shape] != nil
}

func isHeading(clause stretch) bool {
	last := clause.tokens[clause.to-1]
	isKnownToWait := clause.isLast && clause.to == len(clause.tokens) // and was judged as a question
	return !isKnownToWait && last.role == unmarked && last.isOneOf(askingMarks) &&
		!slices.ContainsFunc(clause.all(), token.isAnswer)
}

func (c *constants) isKnownHeading(clause stretch) bool {
	shape := clause.shape()
	return c.requests[shape] || c.headings[shape] && isHeading(clause)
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
