package walk

import (
	"strings"

	"playmark/games/internal/dialogue"
)

const (
	// maxPauses is enough for a program that waits for a key after every step.
	maxPauses    = 60
	maxQuestions = 8
)

// A script gives a program its seed, presses keys for it, and declines another walk.
type script struct {
	// size, if not empty, answers each question that does not mention the seed.
	size string
	// seedAtPause is set if a prompt that reads like a pause asks for the seed.
	seedAtPause bool
}

func (s script) player(seed uint32) *dialogue.Player {
	// A program that keeps asking wants a seed from a range of its own.
	offers := []uint32{seed, seed, 1 + seed%99, 1 + seed%9, 1000 + seed%9000}
	return &dialogue.Player{Script: s, Seeds: offers}
}

func (s script) NextInput() string { return s.size }

func (s script) Purpose(prompt dialogue.Prompt, past dialogue.History) dialogue.Purpose {
	gaveSeed := past.Count(dialogue.Seed) > 0
	mayPause := past.Count(dialogue.Pause) < maxPauses
	seedIsDue := s.seedAtPause && !gaveSeed
	if prompt.IsPause() && mayPause && !seedIsDue {
		return dialogue.Pause
	}
	if past.Count(dialogue.Leave) > 0 {
		return dialogue.Leave
	}

	g, drawn := readPrintout(past.Output() + prompt.Shown + "\n").final()
	hasWalked := drawn && (gaveSeed || g.visited() > 1)
	switch {
	case !hasWalked:
		return s.purposeBeforeWalk(prompt, past)
	case mayPause && waitsInMidWalk(prompt, g):
		return dialogue.Pause
	}
	return dialogue.Leave
}

// waitsInMidWalk is true if an unfinished walk has just been drawn, and nothing is plainly asked.
func waitsInMidWalk(prompt dialogue.Prompt, latest grid) bool {
	if judge(latest) == nil || prompt.IsYesNo() || prompt.NamesSeed() {
		return false
	}
	_, justDrawn := readPrintout(prompt.Shown).final()
	return justDrawn
}

func (s script) purposeBeforeWalk(prompt dialogue.Prompt, past dialogue.History) dialogue.Purpose {
	switch {
	case countQuestions(past) >= maxQuestions:
		return dialogue.EndInput
	case prompt.IsYesNo():
		return dialogue.Start
	case prompt.NamesSeed():
		return dialogue.Seed
	case prompt.IsMenu():
		return dialogue.Choice
	case s.size != "":
		return dialogue.Input
	case movesOnFromSeed(prompt, past):
		return dialogue.Choice
	}
	return dialogue.Seed
}

// movesOnFromSeed is true of a new question after the first seed, as opposed to a demand for another.
func movesOnFromSeed(prompt dialogue.Prompt, past dialogue.History) bool {
	if past.Count(dialogue.Seed) != 1 {
		return false
	}
	asksTheSame := prompt.Line != "" && prompt.Line == past.Lines(dialogue.Seed)[0]
	return !asksTheSame && !prompt.RefusesAnswer()
}

// countQuestions counts the reads before the walk that were no pauses.
func countQuestions(past dialogue.History) int {
	return len(past) - past.Count(dialogue.Pause, dialogue.Leave)
}

// promptedForSeed says whether the program showed anything before it read its seed.
func promptedForSeed(past dialogue.History) bool {
	return strings.TrimSpace(past.Through(1, dialogue.Seed).Output()) != ""
}
