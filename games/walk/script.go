package walk

import (
	"maps"
	"slices"
	"strings"

	"playmark/games/internal/dialogue"
)

const (
	// maxReads is enough for a program that waits for a key after every step.
	maxReads = 70
	// maxQuestions bounds the reads in a row that get a line and show no walk.
	maxQuestions = 8
)

// A manner is how one program is talked to.
type manner struct {
	// book holds the prompts before the walk.
	book dialogue.Phrasebook
	// unknown answers those that it lacks.
	unknown dialogue.Answer
	// step is the answer on which a program that draws its walk bit by bit goes on.
	step     dialogue.Answer
	farewell dialogue.Farewell
}

// A script gives a program its seed, presses keys for it, and declines another walk.
type script struct {
	manner
	// walkReads is the number of the first read after the walk, from 1, or 0 if there was none.
	walkReads int
}

func (m manner) player(seed uint32) (*script, *dialogue.Player) {
	// A program that keeps asking wants a seed from a range of its own.
	offers := []uint32{seed, seed, 1 + seed%99, 1 + seed%9, 1000 + seed%9000}
	s := &script{manner: m}
	return s, &dialogue.Player{Script: s, Book: m.book, Seeds: offers}
}

func (s *script) Answer(prompt dialogue.Prompt, learnt dialogue.Answer, past dialogue.History) dialogue.Answer {
	if s.askedForMore() {
		return s.farewell.Answer(past)
	}

	g, drawn := readPrintout(past.Output() + prompt.Shown + "\n").final()
	followsSeed := past.Count(dialogue.Seed) > 0 && !learnt.IsAside()
	hasWalked := drawn && (g.visited() > 1 || followsSeed)
	switch {
	case !hasWalked:
		return s.answerBeforeWalk(learnt, past)
	case s.step.IsAside() && len(past) < maxReads && waitsInMidWalk(prompt, g):
		return s.step
	}
	s.walkReads = len(past) + 1
	return s.farewell.Answer(past)
}

// takesSeed says whether one of the program's prompts is known to be for the seed.
func (m manner) takesSeed() bool {
	return slices.Contains(slices.Collect(maps.Values(m.book)), seedAnswer)
}

// askedForMore says whether the program wanted input after its walk, which could only be guessed.
func (s *script) askedForMore() bool { return s.walkReads > 0 }

// waitsInMidWalk is true if an unfinished walk is the last thing that was shown.
func waitsInMidWalk(prompt dialogue.Prompt, latest grid) bool {
	_, justDrawn := readPrintout(prompt.Shown).final()
	return judge(latest) != nil && (justDrawn || prompt.IsSilent())
}

func (s *script) answerBeforeWalk(learnt dialogue.Answer, past dialogue.History) dialogue.Answer {
	switch {
	case len(past) >= maxReads || past.Streak(dialogue.Seed, dialogue.Choice) >= maxQuestions:
		return dialogue.Answer{Purpose: dialogue.EndInput}
	case learnt.Purpose != dialogue.Unknown:
		return learnt
	case past.Streak(dialogue.Seed) > 0:
		return dialogue.Answer{Purpose: dialogue.Seed} // a new question here refuses the seed
	}
	return s.unknown
}

// promptedForSeed says whether the program showed anything before it read its seed.
func promptedForSeed(past dialogue.History) bool {
	return strings.TrimSpace(past.Through(1, dialogue.Seed).Output()) != ""
}
