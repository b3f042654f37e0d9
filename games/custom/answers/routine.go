package answers

import (
	"maps"
	"slices"
	"strings"
)

// A routine message is one that not every run has, and that is wording all the same:
// the label "Result" where the other runs have an error, or "Saved." after each choice of 2 from a menu.

// A menu is a first question whose answers the program lists before it asks.
type menu struct {
	question string
	choices  map[string]bool
}

func learnMenu(texts []*text) menu {
	m := menu{choices: map[string]bool{}}
	for _, t := range texts {
		opening := t.linesOf(0)
		if len(t.Typed) == 0 || len(opening) == 0 {
			continue
		}
		m.question = opening[len(opening)-1].text
		var listed []string
		for _, l := range opening {
			listed = append(listed, keysOf(strings.ToLower(l.text))...)
		}
		for turn := range t.Typed {
			if choice, isChoice := m.typedAtQuestion(t, turn); isChoice && slices.Contains(listed, choice) {
				m.choices[choice] = true
			}
		}
	}
	if len(m.choices) < 2 {
		return menu{}
	}
	return m
}

// typedAtQuestion returns the first word of a line that was typed at the menu's question.
func (m menu) typedAtQuestion(t *text, turn int) (string, bool) {
	lines := t.linesOf(turn)
	if len(lines) == 0 || lines[len(lines)-1].text != m.question {
		return "", false
	}
	first, _, _ := strings.Cut(strings.TrimSpace(strings.ToLower(t.Typed[turn].Line)), " ")
	return first, true
}

// choicesIn returns the choice that led to each turn, or "", and counts each time that one is made.
func (m menu) choicesIn(t *text, made map[string]int) []string {
	choices := make([]string, len(t.Typed)+1)
	for turn := range t.Typed {
		choice, isChoice := m.typedAtQuestion(t, turn)
		switch {
		case !isChoice:
			choices[turn+1] = choices[turn]
		case m.choices[choice]:
			choices[turn+1] = choice
			made[choice]++
		}
	}
	return choices
}

// An occasion is where labels could stand in for each other: after the same choice, and with as many values.
type occasion struct {
	choice  string
	answers int
}

// A sighting holds how often each run has one message on one occasion.
type sighting struct {
	words  []string
	perRun []int
	total  int
}

func (k *Key) findRoutine(texts []*text) map[string]bool {
	const many = 3
	made, uses := map[string]int{}, map[string]int{}
	sightings := map[occasion]map[string]*sighting{}
	for run, t := range texts {
		choices := k.menu.choicesIn(t, made)
		for _, m := range append(t.messages(), bareValues(t)...) {
			on := occasion{choices[m.line.turn], min(m.answers, many)}
			if sightings[on] == nil {
				sightings[on] = map[string]*sighting{}
			}
			if sightings[on][m.key] == nil {
				sightings[on][m.key] = &sighting{words: m.words, perRun: make([]int, len(texts))}
			}
			sightings[on][m.key].perRun[run]++
			sightings[on][m.key].total++
			uses[m.key]++
		}
	}

	routine, confirms := map[string]bool{}, map[string]bool{}
	for on, seen := range sightings {
		areAlike := on.answers > 0 && k.style.answersVary && comeTogether(seen)
		for key, s := range seen {
			followsEachChoice := on.choice != "" && s.total > 1 && s.total == made[on.choice]
			wasRoutine, isKnown := routine[key]
			isLabel := areAlike && (uses[key] > 1 || len(seen) > 1) // what shows once may as well be an answer
			routine[key] = (isLabel || followsEachChoice) && (wasRoutine || !isKnown)
			confirms[key] = confirms[key] || followsEachChoice && on.answers == 0
		}
	}
	for key := range routine {
		routine[key] = routine[key] || confirms[key]
	}
	return routine
}

// bareValues returns an empty label for each line of values without words, which other labels differ from.
func bareValues(t *text) []message {
	var labels []message
	for _, l := range t.lines {
		if !slices.ContainsFunc(l.tokens, token.isWord) && slices.ContainsFunc(l.tokens, token.isAnswer) {
			labels = append(labels, message{line: l, answers: messageOf(l.whole()).answers})
		}
	}
	return labels
}

// comeTogether says that labels are no alternatives:
// each run has them equally often, or they differ as "coin" and "coins".
func comeTogether(labels map[string]*sighting) bool {
	var first *sighting
	sameWords, sameCounts := true, true
	for _, key := range sortedKeys(labels) {
		if first == nil {
			first = labels[key]
		}
		sameWords = sameWords && slices.EqualFunc(labels[key].words, first.words, isSlip)
		sameCounts = sameCounts && slices.Equal(labels[key].perRun, first.perRun)
	}
	return sameWords || sameCounts
}

// demanded leaves out the routine messages.
func (k *Key) demanded(messages []message) []message {
	return slices.DeleteFunc(messages, func(m message) bool { return k.routine[m.key] })
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (k *Key) labelsIn(texts []*text) []string {
	shapes := map[string]bool{}
	for _, t := range texts {
		for _, l := range t.lines {
			if shape := l.whole().shape(); hasAnswer(l) && k.messages.entries[shape] == nil {
				shapes[shape] = !slices.ContainsFunc(l.tokens, token.isMessage) || k.routine[shape]
			}
		}
	}
	maps.DeleteFunc(shapes, func(_ string, isLabel bool) bool { return !isLabel })
	return sortedKeys(shapes)
}
