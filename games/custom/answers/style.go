package answers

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
	s.stages = []stage{
		&gluedPrompt{}, &indexedPrompts{}, &opening{key: key}, &prompts{}, repeats{key},
		&data{}, &workings{}, labelledWords{}, &symbols{},
		&sources{answersVary: answersVary}, &quotations{}, &recital{},
	}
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
		outputs[run.output()] = true
	}
	return len(outputs)
}

func outputsVary(runs []Run) bool { return CountOutputs(runs) > 1 }
