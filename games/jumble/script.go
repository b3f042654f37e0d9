package jumble

import (
	"cmp"
	"slices"

	"playmark/games/internal/dialogue"
)

// maxAsides bounds the pauses and other questions in a row.
const maxAsides = 4

// A manner is how one program is talked to.
type manner struct {
	// book holds the pauses, and the questions that the handout does not have.
	book dialogue.Phrasebook
	// yes is empty for a program that never asks whether there is a puzzle.
	yes, no string
	// startsAtOnce is set if the program wants its first puzzle without asking whether there is one.
	startsAtOnce bool
}

func (m manner) withYes(key string) manner {
	m.yes = key
	return m
}

func (m manner) withNo(key string) manner {
	m.no = key
	return m
}

func (m manner) withBook(book dialogue.Phrasebook) manner {
	m.book = book
	return m
}

// A script types fixed lines, and gets past whatever else a program asks.
type script struct {
	lines []string
	// firstPuzzle is an index into the lines.
	firstPuzzle int
	typed       int
	// yes ends a final pause that wants more than Enter.
	yes string
}

func (m manner) script(puzzles []string) *script {
	s := &script{yes: cmp.Or(m.yes, handoutManner.yes)}
	for i, puzzle := range puzzles {
		if isAsked := i > 0 || !m.startsAtOnce; isAsked && m.yes != "" {
			s.lines = append(s.lines, m.yes)
		}
		if i == 0 {
			s.firstPuzzle = len(s.lines)
		}
		s.lines = append(s.lines, puzzle)
	}
	s.lines = append(s.lines, m.no)
	return s
}

func (s *script) isDone() bool { return s.typed == len(s.lines) }

func (s *script) Answer(prompt dialogue.Prompt, learnt dialogue.Answer, past dialogue.History) dialogue.Answer {
	allowsAside := past.Streak(dialogue.Pause, dialogue.Choice) < maxAsides
	switch {
	case allowsAside && learnt.IsAside():
		return learnt
	case !s.isDone():
		s.typed++
		return dialogue.Answer{Purpose: dialogue.Input, Line: s.lines[s.typed-1]}
	case !allowsAside || gotInput(prompt, past):
		return dialogue.Answer{Purpose: dialogue.Stop} // never the end of input, on which most of these programs loop
	case past.Streak(dialogue.Pause) > 0:
		return dialogue.Choose(s.yes)
	}
	return dialogue.Answer{Purpose: dialogue.Pause} // after the last N, a new prompt is a final pause
}

func gotInput(prompt dialogue.Prompt, past dialogue.History) bool {
	return !prompt.IsSilent() && slices.ContainsFunc(past, func(e dialogue.Exchange) bool {
		return e.Purpose == dialogue.Input && e.Prompt.Key == prompt.Key
	})
}
