package answers

import (
	"slices"
	"strings"
)

// prompts is the stage that finds what a program shows in order to be given a line.
type prompts struct {
	// openings are the lines that every run shows before anything is typed, such as a greeting or a menu.
	openings map[string]bool
	// questions are the shapes of the clauses after which the program waits.
	questions map[string]bool
	// complaint is the shape of what the reference says before it asks again, or "".
	complaint string
}

func (p *prompts) learn(texts []*text) {
	p.learnOpenings(texts)
	p.questions = map[string]bool{}
	for _, t := range texts {
		for _, l := range t.lines {
			if question, asks := questionIn(l); asks {
				p.questions[question.shape()] = true
			}
		}
	}
	for _, hint := range hints(texts) {
		delete(p.questions, hint)
	}
	p.complaint = p.onlyComplaint(texts)
}

func (p *prompts) learnOpenings(texts []*text) {
	runsWith := map[string]int{}
	dialogues := 0
	for _, t := range texts {
		// With arguments or files, a program can answer before it asks.
		if len(t.Typed) == 0 || t.Given != "" && len(texts) == 1 {
			continue
		}
		dialogues++
		seen := map[string]bool{}
		for _, l := range t.lines {
			if l.turn == 0 && !seen[l.text] {
				seen[l.text] = true
				runsWith[l.text]++
			}
		}
	}

	p.openings = map[string]bool{}
	for opening, runs := range runsWith {
		p.openings[opening] = runs == dialogues
	}
}

// questionIn returns the last clause before a wait, unless that looks more like an answer.
func questionIn(l *line) (question stretch, asks bool) {
	if !l.isLast {
		return stretch{}, false
	}
	for clause := range l.clauses() {
		question = clause
	}
	last := l.tokens[len(l.tokens)-1]
	isOpenSentence := l.isOpen && last.kind != number && question.shape() != "" && (l.turn == 0 || last.kind == symbol)
	return question, last.isOneOf(askingMarks) || isOpenSentence
}

// hints returns the questions that are answers too, as "Too high:" and "Too low:" are.
// They follow each other in any order.
func hints(texts []*text) []string {
	follows := map[[2]string]bool{}
	for _, t := range texts {
		previous := ""
		for _, l := range t.lines {
			question, asks := questionIn(l)
			if asks && l.turn > 0 {
				follows[[2]string{previous, question.shape()}] = true
				previous = question.shape()
			}
		}
	}

	var found []string
	for step := range follows {
		a, b := step[0], step[1]
		if a != b && follows[[2]string{b, a}] && follows[[2]string{a, a}] && !opensWith(texts, a, b) {
			found = append(found, a, b)
		}
	}
	return found
}

// opensWith says whether a program's first question, which cannot be an answer, has one of the shapes.
func opensWith(texts []*text, shapes ...string) bool {
	return slices.ContainsFunc(texts, func(t *text) bool {
		first, asks := t.questionAt(0)
		return asks && slices.Contains(shapes, first.shape())
	})
}

func (t *text) questionAt(turn int) (stretch, bool) {
	lines := t.linesOf(turn)
	if len(lines) == 0 {
		return stretch{}, false
	}
	return questionIn(lines[len(lines)-1])
}

func (t *text) linesOf(turn int) []*line {
	byTurn := func(l *line, turn int) int { return l.turn - turn }
	from, _ := slices.BinarySearchFunc(t.lines, turn, byTurn)
	to, _ := slices.BinarySearchFunc(t.lines, turn+1, byTurn)
	return t.lines[from:to]
}

// onlyComplaint finds the one thing that a program says between its questions, if it keeps its answers for the end.
// Asking again then shows all that the complaint does.
func (p *prompts) onlyComplaint(texts []*text) string {
	complaints := map[string]bool{}
	finalOutputs := map[string]bool{}
	for _, t := range texts {
		for turn := 1; turn < len(t.Typed); turn++ {
			said := p.saidIn(t, turn)
			if said != "" {
				complaints[said] = true
			}
		}
		finalOutputs[p.saidIn(t, len(t.Typed))] = true
	}
	if len(complaints) != 1 || len(finalOutputs) < 2 {
		return ""
	}
	for complaint := range complaints {
		if strings.ContainsFunc(complaint, isLetter) && !finalOutputs[complaint] && p.isRare(complaint, texts) {
			return complaint
		}
	}
	return ""
}

// isRare tells a complaint from an answer that is given for each line: some run gets by without it.
func (p *prompts) isRare(said string, texts []*text) bool {
	return slices.ContainsFunc(texts, func(t *text) bool {
		for turn := range len(t.Typed) {
			if p.saidIn(t, turn) == said {
				return false
			}
		}
		return len(t.Typed) > 0
	})
}

// saidIn returns the text of a turn, apart from what asks.
func (p *prompts) saidIn(t *text, turn int) string {
	var said []string
	for _, l := range t.linesOf(turn) {
		for clause := range l.clauses() {
			if !p.asks(clause) {
				said = append(said, withoutEcho(clause, t))
			}
		}
	}
	return strings.Join(said, " ")
}

// withoutEcho leaves out the line that was just typed, which a complaint may quote.
func withoutEcho(clause stretch, t *text) string {
	if clause.turn == 0 || clause.shape() == "" {
		return clause.String()
	}
	typed := keysOf(t.Typed[clause.turn-1].Line)
	var rest []string
	for _, each := range clause.all() {
		if len(typed) != 1 || each.key != typed[0] {
			rest = append(rest, each.key)
		}
	}
	return strings.Join(rest, " ")
}

func (p *prompts) asks(clause stretch) bool {
	if p.openings[clause.text] && (clause.turn == 0 || clause.isLast || clause.whole().shape() != "") {
		return true
	}
	// A question also stands last in a run whose input has ended.
	_, waits := questionIn(clause.line)
	endsLine := clause.to == len(clause.tokens)
	looksAsked := waits || clause.tokens[clause.to-1].isOneOf(askingMarks)
	return endsLine && looksAsked && p.questions[clause.shape()]
}

func (p *prompts) mark(t *text) {
	complains := map[int]bool{}
	for turn := 1; p.complaint != "" && t.reference == nil && turn < len(t.Typed); turn++ {
		complains[turn] = p.saidIn(t, turn) == p.complaint
	}
	for clause := range t.clauses() {
		if complains[clause.turn] || p.asks(clause) {
			clause.mark(prompt)
		}
	}
}
