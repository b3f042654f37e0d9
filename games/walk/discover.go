package walk

import (
	"fmt"
	"slices"
	"strconv"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// How far a run has got.
const (
	noGridShown = iota
	someGridShown
	standardGridShown
	rightWalkShown
	fullWalkShown
)

var (
	seedAnswer = dialogue.Answer{Purpose: dialogue.Seed}

	// likelyNumbers are a number of steps or letters, a size, an index and a seed from a range.
	likelyNumbers = []string{"25", "26", strconv.Itoa(size), "0", "1234"}
)

// discover finds out what the program's prompts are for, from what the answers do to its grid.
func (x *examiner) discover() error {
	x.manner = manner{unknown: dialogue.FirstChoice()}
	opening, err := x.learnOpening()
	if err != nil {
		return err
	}
	if opening.Progress == noGridShown {
		x.manner = manner{unknown: seedAnswer, farewell: dialogue.Farewell{""}}
		return nil
	}

	x.manner.book = opening.Phrasebook()
	x.understood = true
	for _, stage := range []func() error{x.learnSteps, x.learnFarewell, x.learnSeed} {
		if err := stage(); err != nil {
			return err
		}
	}
	return nil
}

// learnOpening finds answers that lead to a walk, and at which time of the clock.
func (x *examiner) learnOpening() (lesson dialogue.Lesson, err error) {
	const clocks = 4
	study := dialogue.Study{Goal: fullWalkShown, Guesses: guessesBeforeWalk}
	var shown, shownBefore []string
	seedings := 0
	study.Try = func(book dialogue.Phrasebook) (dialogue.History, int, error) {
		s, err := x.peek(x.manner.withBook(book), 1)
		shown = append(shown, fmt.Sprintf("%.1000s", s.Screen))
		seedings += s.Seedings
		return s.opening(), s.progress(), err
	}

	for x.trialClock = 1; x.trialClock <= clocks; x.trialClock++ {
		lesson, err = study.Learn(nil)
		if err != nil {
			return lesson, err
		}
		if lesson.Progress > noGridShown {
			return study.FindPauses(lesson)
		}
		if ignoresClock := seedings == 0 && slices.Equal(shown, shownBefore); ignoresClock {
			break
		}
		shown, shownBefore = nil, shown
	}
	return lesson, nil
}

func guessesBeforeWalk(question dialogue.Exchange) []dialogue.Answer {
	if question.Purpose == dialogue.EndInput {
		return nil
	}
	return question.Prompt.Guesses(likelyNumbers...)
}

func (m manner) withBook(book dialogue.Phrasebook) manner {
	m.book = book
	return m
}

func (s session) progress() int {
	switch {
	case !s.drawn:
		return noGridShown
	case !s.grid.isStandard():
		return someGridShown
	case judge(s.grid) != nil:
		return standardGridShown
	case s.grid.visited() < alphabet:
		return rightWalkShown
	}
	return fullWalkShown
}

// learnSteps looks for an answer on which an unfinished walk goes on, as opposed to starting anew.
func (x *examiner) learnSteps() error {
	paused, err := x.peek(x.manner, 1)
	if err != nil || !paused.askedForMore() || judge(paused.grid) == nil {
		return err
	}

	prompt := paused.player.History[paused.walkReads-1].Prompt
	for _, guess := range prompt.Guesses() {
		m := x.manner
		m.step = guess
		s, err := x.peek(m, 1)
		if err != nil || s.drawn && s.grid.continues(paused.grid) {
			x.manner = m
			return err
		}
	}
	return nil
}

func (x *examiner) learnFarewell() (err error) {
	x.manner.farewell, err = dialogue.FindFarewell(func(farewell dialogue.Farewell) (dialogue.History, bool, error) {
		m := x.manner
		m.farewell = farewell
		s, err := x.peek(m, 1)
		return s.player.History, s.Ending == games.Exited || !s.askedForMore(), err
	})
	return err
}

// withoutSizeQuestions reports a program whose grid follows a typed number, and returns its other questions.
func (x *examiner) withoutSizeQuestions(usual session) (dialogue.History, error) {
	const otherSize = 12
	var others dialogue.History
	for _, question := range usual.opening().Questions() {
		book := x.manner.book.With(question.Prompt, dialogue.Choose(strconv.Itoa(otherSize)))
		s, err := x.peek(x.manner.withBook(book), 1)
		if err != nil {
			return nil, err
		}
		follows := s.drawn && slices.Contains([]int{s.grid.height(), s.grid.width()}, otherSize)
		if !follows || !usual.grid.isStandard() {
			others = append(others, question)
			continue
		}

		const format = "The program asks for the size: told %d, it prints %d rows and %d columns."
		x.Report(games.Finding{
			Code:       wrongSize,
			Message:    fmt.Sprintf(format, otherSize, s.grid.height(), s.grid.width()),
			Grid:       s.grid.evidence(),
			FailedRuns: 1,
			TotalRuns:  1,
		})
	}
	return others, nil
}
