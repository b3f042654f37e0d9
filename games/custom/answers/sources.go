package answers

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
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

// sources is the stage that finds the source of each slot's values.
type sources struct {
	answersVary bool
	runs        int
	histories   map[slot]*history
	// startsList holds the words after which some runs have more values than others.
	startsList map[string]bool
}

// A history holds what is still possible for a slot, after the values that it has had.
type history struct {
	first string
	runs  int
	// seen counts its values in the current run.
	seen int

	isFixed, isCounter, hasCounted bool
	// isShuffled says that the runs do not all start it with the same value.
	isShuffled bool
	// isTyped says that each value was that of the line typed just before.
	isTyped bool
	copies  []copying
	// usual holds its values while every run has the same few, and latest those of the current run.
	usual, latest map[string]bool
}

// A copying takes a slot's values from the input: first the one at start, which is -1 for the last, then each step-th.
type copying struct{ start, step int }

func (s *sources) learn(texts []*text) {
	s.runs = len(texts)
	s.histories = map[slot]*history{}
	for _, t := range texts {
		var inRun []*history
		for v := range t.explainedValues() {
			for _, at := range []slot{v.slot(), v.narrowSlot()} {
				h := s.historyOf(at, v)
				if h.seen == 0 {
					inRun = append(inRun, h)
				}
				h.add(t, v)
			}
		}
		for _, h := range inRun {
			h.endRun()
		}
	}

	s.startsList = map[string]bool{}
	for at, h := range s.histories {
		before := s.histories[slot{after: at.after, nth: at.nth - 1}]
		if !at.isNarrow && before != nil && h.runs < before.runs && at.after != "" {
			s.startsList[at.after] = true
		}
	}
}

func (s *sources) historyOf(at slot, first value) *history {
	if s.histories[at] == nil {
		s.histories[at] = newHistory(first.token().key)
	}
	return s.histories[at]
}

// maxUsualValues is how many fixed values may share a slot, as the numbers of a menu do.
const maxUsualValues = 12

func (h *history) endRun() {
	isSteady := h.latest != nil && len(h.latest) <= maxUsualValues && (h.runs == 0 || maps.Equal(h.latest, h.usual))
	if isSteady {
		h.usual, h.latest = h.latest, map[string]bool{}
	} else {
		h.usual, h.latest = nil, nil
	}
	h.runs++
	h.seen = 0
}

func newHistory(first string) *history {
	const latestStart, longestStep = 12, 4
	h := &history{first: first, isFixed: true, isTyped: true, isCounter: first == "0" || first == "1"}
	h.latest = map[string]bool{}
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
	h.isShuffled = h.isShuffled || h.seen == 0 && key != h.first
	h.isTyped = h.isTyped && v.turn > 0 && isOnlyValueTyped(t.Typed[v.turn-1].Line, key)
	if h.latest != nil && len(h.latest) <= maxUsualValues {
		h.latest[key] = true
	}
	if h.isCounter {
		start, _ := strconv.Atoi(h.first)
		h.isCounter = key == strconv.Itoa(start+h.seen)
		h.hasCounted = h.hasCounted || h.seen > 0
	}
	const mostLookedUp = 20
	mayBeCopy := h.isTyped || len(h.copies) > 0
	if mayBeCopy && v.token().kind == word && h.seen < mostLookedUp && !t.wasGiven(v.String()) {
		h.isTyped, h.copies = false, nil // "ABC" is made from "abc"
	}
	h.copies = slices.DeleteFunc(h.copies, func(c copying) bool {
		at := c.start + c.step*h.seen
		if c.start < 0 {
			at += len(t.inputs())
		}
		return at < 0 || at >= len(t.inputs()) || unpadded(t.inputs()[at]) != unpadded(key)
	})
	h.seen++
}

// isOnlyValueTyped is true of 7 in "7" and in "push 7".
func isOnlyValueTyped(typed, key string) bool {
	keys := keysOf(typed)
	isCommand := len(keys) == 2 && !strings.ContainsFunc(keys[0], unicode.IsDigit)
	return (len(keys) == 1 || isCommand) && keys[len(keys)-1] == key
}

// sourceOf asks the narrow slot only if the wide one seems computed, and only if that has enough runs to go by.
func (s *sources) sourceOf(v value, isReference bool) source {
	wide := s.sourceOfSlot(v.slot(), isReference)
	if wide != computed {
		return wide
	}
	at := v.narrowSlot()
	h := s.histories[at]
	if h == nil || h.runs < 2 || !s.answersVary {
		return computed
	}
	isOrdinal := h.isCounter && h.hasCounted && at.after != "" && at.before != "" // as in "Root 2 is"
	isWellKnown := h.runs == s.runs || at.isInName || isOrdinal
	switch {
	case !isWellKnown || at.before == "" && s.startsList[at.after] && !at.isInName:
		return computed
	case h.usual != nil && (at.before != "" || at.after != "") && !h.isShuffled:
		return fixed
	}
	return s.sourceOfSlot(at, isReference)
}

func (s *sources) sourceOfSlot(at slot, isReference bool) source {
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
	for v := range t.explainedValues() {
		v.token().source = s.sourceOf(v, t.reference == nil)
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
