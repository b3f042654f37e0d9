// Package dialogue talks to a program whose prompts nobody has seen before, in any language.
//
// It reads no words. A prompt is only something to know again ([Prompt]), and what it is for is learnt from what
// the answers do: a [Study] plays the program with one guess after another, and keeps those that get furthest
// in a [Phrasebook]. From then on the [Player] looks each prompt up there, and the game's [Script], which knows
// how far the game has got, has the last word.
//
// All that the examiners know of English is in english.go.
package dialogue

import (
	"maps"
	"strconv"

	"playmark/games"
)

// A Purpose is what a read is taken to be for.
type Purpose int

// The purposes.
const (
	Unknown  Purpose = iota
	Pause            // any line gets past it
	Choice           // it wants one certain line: a yes, an item of a menu, a name
	Seed             // it wants the seed
	Input            // it wants a line that only the game can give: a puzzle, a move
	Leave            // the game is over, and the line should end the program
	EndInput         // nothing is left to try; press Ctrl-D
	Stop             // enough has been seen; press Ctrl-C
)

// An Answer is what to do at a read. The player fills in the line of a [Seed].
type Answer struct {
	Purpose Purpose
	Line    string
}

// firstChoice is an item of most menus, a number in most ranges, and as good a name as any.
const firstChoice = "1"

// Choose returns the answer that types this line.
func Choose(line string) Answer { return Answer{Purpose: Choice, Line: line} }

// FirstChoice returns the answer for a question of which nothing is known.
func FirstChoice() Answer { return Choose(firstChoice) }

// IsAside says whether the answer only gets the program on to the reads that matter.
func (a Answer) IsAside() bool { return a.Purpose == Pause || a.Purpose == Choice }

// A Phrasebook holds what has been learnt about one program's prompts, by their keys.
type Phrasebook map[string]Answer

// With returns a copy in which the prompt has this answer.
func (b Phrasebook) With(prompt Prompt, answer Answer) Phrasebook {
	book := Phrasebook{}
	maps.Copy(book, b)
	book[prompt.Key] = answer
	return book
}

// A Script is one game's part in one run.
type Script interface {
	// Answer is called once for each read, with what the phrasebook says and the reads before it.
	Answer(prompt Prompt, learnt Answer, past History) Answer
}

// A Player plays one run. Its Reply method is the [games.Player].
type Player struct {
	Script Script
	Book   Phrasebook
	// Seeds are offered in turn, and the last of them from then on.
	Seeds []uint32
	// BlankOut, if not nil, takes out of a prompt the words of the game, which change from round to round.
	BlankOut func(string) string

	History History
}

// Reply answers a program that has shown this since the last reply.
func (p *Player) Reply(shown string) games.Reply {
	prompt := newPrompt(shown, p.History, p.BlankOut)
	answer := p.Script.Answer(prompt, p.Book[prompt.Key], p.History)
	if answer.Purpose == Seed {
		seed := p.seed(p.History.Count(Seed))
		answer.Line = strconv.FormatUint(uint64(seed), 10)
	}
	p.History = append(p.History, Exchange{Prompt: prompt, Answer: answer})

	switch answer.Purpose {
	case EndInput:
		return games.Reply{Action: games.EndInput}
	case Stop:
		return games.Reply{Action: games.Interrupt}
	}
	return games.Reply{Line: answer.Line}
}

// LastSeed returns the seed that was typed last, and so the one that the program took.
func (p *Player) LastSeed() (seed uint32, typed bool) {
	offered := p.History.Count(Seed)
	if offered == 0 {
		return 0, false
	}
	return p.seed(offered - 1), true
}

func (p *Player) seed(offer int) uint32 {
	return p.Seeds[min(offer, len(p.Seeds)-1)]
}
