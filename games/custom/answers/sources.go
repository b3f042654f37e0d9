package answers

import (
	"iter"
	"slices"
	"strconv"
)

// A source says where a value comes from. Only a computed one is sure to be an answer.
type source uint8

const (
	computed source = iota
	once            // its place shows in a single run, which tells nothing
	fixed           // it is the same in every run: "Enter 3 numbers"
	copied          // it repeats the input: "7 minutes are"
	counted         // it goes up by one: "Number 2:"
)

// isAnswer says whether a token is a value that may have been worked out.
func (t token) isAnswer() bool {
	return t.isValue() && (t.source == computed || t.source == once && t.role != prompt)
}

// A slot is a place where a program prints a value: so many values after a word, or after the start of a line.
type slot struct {
	after string
	nth   int
}

// A value is a number or a datum, where it stands.
type value struct {
	*line
	index int
}

func (v value) token() *token  { return &v.tokens[v.index] }
func (v value) String() string { return v.textOf(*v.token()) }

func (v value) slot() slot {
	var at slot
	for i := v.index - 1; i >= 0 && at.after == "" && at.nth < lastOwnSlot; i-- {
		if before := v.tokens[i]; before.isValue() {
			at.nth++
		} else if before.kind == word {
			at.after = before.key
		}
	}
	return at
}

// lastOwnSlot is shared by the rest of a long list.
const lastOwnSlot = 8

// slots goes through the values that have words, or an equation, around them. All others are computed.
func (t *text) slots() iter.Seq2[slot, value] {
	return func(yield func(slot, value) bool) {
		for _, l := range t.lines {
			if !slices.ContainsFunc(l.tokens, explainsValues) {
				continue
			}
			for i, each := range l.tokens {
				v := value{l, i}
				if each.isValue() && !yield(v.slot(), v) {
					return
				}
			}
		}
	}
}

func explainsValues(t token) bool {
	return t.isWord() && t.kind == word || t.role == prompt || t.isOneOf("=")
}

// sources is the stage that finds the source of each slot's values.
type sources struct {
	answersVary bool
	histories   map[slot]*history
	// startsList holds the words after which some runs have more values than others.
	startsList map[string]bool
}

// A history holds what is still possible for a slot, after the values that it has had.
type history struct {
	first string
	runs  int
	// seen counts its values in the latest run.
	seen, latestRun int

	isFixed, isCounter, hasCounted bool
	// isTyped says that each value was the line typed just before.
	isTyped bool
	copies  []copying
}

// A copying takes a slot's values from the input: first the one at start, which is -1 for the last, then each step-th.
type copying struct{ start, step int }

func (s *sources) learn(texts []*text) {
	s.histories = map[slot]*history{}
	for run, t := range texts {
		for at, v := range t.slots() {
			h := s.histories[at]
			if h == nil {
				h = newHistory(v.token().key)
				s.histories[at] = h
			}
			if h.runs == 0 || h.latestRun != run {
				h.runs++
				h.latestRun = run
				h.seen = 0
			}
			h.add(t, v)
		}
	}

	s.startsList = map[string]bool{}
	for at, h := range s.histories {
		if before := s.histories[slot{at.after, at.nth - 1}]; before != nil && h.runs < before.runs && at.after != "" {
			s.startsList[at.after] = true
		}
	}
}

func newHistory(first string) *history {
	const latestStart, longestStep = 12, 4
	h := &history{first: first, isFixed: true, isTyped: true, isCounter: first == "0" || first == "1"}
	for start := -1; start <= latestStart; start++ {
		for step := range longestStep + 1 {
			h.copies = append(h.copies, copying{start, step})
		}
	}
	return h
}

func (h *history) add(t *text, v value) {
	key := v.token().key
	h.isFixed = h.isFixed && key == h.first
	h.isTyped = h.isTyped && v.turn > 0 && slices.Equal(keysOf(t.Typed[v.turn-1].Line), []string{key})
	if h.isCounter {
		start, _ := strconv.Atoi(h.first)
		h.isCounter = key == strconv.Itoa(start+h.seen)
		h.hasCounted = h.hasCounted || h.seen > 0
	}
	h.copies = slices.DeleteFunc(h.copies, func(c copying) bool {
		at := c.start + c.step*h.seen
		if c.start < 0 {
			at += len(t.inputs)
		}
		return at < 0 || at >= len(t.inputs) || t.inputs[at] != key
	})
	h.seen++
}

func (s *sources) sourceOf(at slot, isReference bool) source {
	h := s.histories[at]
	if h == nil {
		return once
	}
	isCopy := h.isTyped || len(h.copies) > 0
	switch {
	case h.isCounter && h.hasCounted:
		return counted
	case isCopy && !(h.isFixed && isReference):
		return copied
	case s.startsList[at.after]:
		return computed
	case h.isFixed && h.runs > 1 && s.answersVary:
		return fixed
	case h.isFixed || h.runs == 1:
		return once
	}
	return computed
}

func (s *sources) mark(t *text) {
	for at, v := range t.slots() {
		v.token().source = s.sourceOf(at, t.reference == nil)
	}
	for _, l := range t.lines {
		spreadOverLists(l.tokens)
	}
}

// spreadOverLists makes all of a list computed if some of it is. The 0 and 1 of "Fibonacci: 0 1 1 2" are answers too.
func spreadOverLists(tokens []token) {
	for from := 0; from < len(tokens); from++ {
		to := from
		for to < len(tokens) && (tokens[to].isValue() || tokens[to].isOneOf(separators)) {
			to++
		}
		list := tokens[from:to]
		hasComputed := slices.ContainsFunc(list, func(t token) bool { return t.isValue() && t.source == computed })
		for i := 0; hasComputed && i < len(list); i++ {
			list[i].source = computed
		}
		from = to
	}
}
