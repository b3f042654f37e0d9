package walk

import "playmark/games/internal/dialogue"

// trialSeeds leave the same remainder by 9 and by 10, so a start cell that is made of them does not vary.
var trialSeeds = []uint32{7, 97, 187, 277, 367}

// learnSeed finds the read whose answer changes the walk.
func (x *examiner) learnSeed() error {
	usual, err := x.peek(x.manner, 1)
	if err != nil {
		return err
	}
	x.manner.unknown = dialogue.Answer{Purpose: dialogue.Pause}
	questions, err := x.withoutSizeQuestions(usual)
	if err != nil || len(questions) == 0 {
		return err
	}

	var best seeding
	for _, question := range questions {
		m := x.manner.withBook(x.manner.book.With(question.Prompt, seedAnswer))
		candidate, err := x.trySeeds(m, usual.grid.extent())
		if err != nil {
			return err
		}
		candidate.insists = question.Purpose == dialogue.Choice
		if candidate.rank() >= best.rank() {
			best = candidate
		}
	}

	if best.walks <= 1 {
		best, err = x.findSeedBehindChoice(best, usual)
	}
	isPlausible := best.walks > 1 || best.drawn == len(trialSeeds) || len(questions) == 1
	if isPlausible {
		x.manner = best.manner
	}
	return err
}

// A seeding is what came of typing the trial seeds at one read, at one time of the clock.
type seeding struct {
	manner
	// drawn counts the seeds that gave a grid, and walks the different ones.
	drawn, walks int
	// insists is set if the read wants more than Enter.
	insists bool
}

// rank is highest for the read that changes the walk most. If none does, it is for the one that should.
func (s seeding) rank() int {
	rank := 100*s.walks + 10*s.drawn
	if s.insists {
		rank++
	}
	return rank
}

// findSeedBehindChoice is for a program that asks for a seed only if the player wants to give one.
func (x *examiner) findSeedBehindChoice(fallback seeding, usual session) (seeding, error) {
	for _, question := range usual.opening().Questions() {
		for _, guess := range question.Prompt.Guesses() {
			m := x.manner.withBook(x.manner.book.With(question.Prompt, guess))
			m.unknown = seedAnswer
			candidate, err := x.trySeeds(m, usual.grid.extent())
			if err != nil || candidate.walks > 1 {
				return candidate, err
			}
		}
	}
	return fallback, nil
}

func (x *examiner) trySeeds(m manner, wanted extent) (seeding, error) {
	result := seeding{manner: m}
	walks := map[string]bool{}
	for _, seed := range trialSeeds {
		s, err := x.peek(m, seed)
		if err != nil || s.player.History.Count(dialogue.Seed) == 0 {
			return result, err
		}
		if s.drawn && s.grid.extent() == wanted {
			walks[s.grid.String()] = true
			result.drawn++
			result.walks = len(walks)
		}
	}
	return result, nil
}
