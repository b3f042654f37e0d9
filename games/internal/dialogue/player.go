// Package dialogue talks to a program whose prompts nobody has seen before.
//
// Each time the program waits, two questions arise. What is this read for? A game's [Script] answers that
// with a [Purpose], since it knows how far the game has got. What does one type for such a read? The [Player]
// answers that, in the same way for every game, and keeps the [History] from which an examiner learns
// what each answer did.
//
// All that the examiners know of English is in english.go.
package dialogue

import (
	"strconv"

	"playmark/games"
)

// A Purpose is what a read is taken to be for.
type Purpose int

// The purposes.
const (
	Pause    Purpose = iota // it only waits for a key
	Start                   // it asks whether to play
	Choice                  // it wants an item of a menu, or a small number
	Seed                    // it wants the seed
	Input                   // it wants a line that only the game can give: a size, a puzzle, a move
	CarryOn                 // it asks, in the middle of a game, whether to go on or to stop
	Leave                   // the game is over, and some answer should end the program
	EndInput                // nothing is left to try; press Ctrl-D
	Stop                    // enough has been seen; press Ctrl-C
)

// A Script is one game's part in one run.
type Script interface {
	// Purpose is called once for each read. The history holds the reads before it.
	Purpose(Prompt, History) Purpose
	// NextInput returns the line for a read whose purpose is [Input].
	NextInput() string
}

// A Player plays one run. Its Reply method is the [games.Player].
type Player struct {
	Script Script
	// Seeds are offered in turn, and the last of them from then on.
	Seeds []uint32
	// CarryOnWith, if not empty, is the answer that is known to keep the game going.
	CarryOnWith string

	History History
}

// Reply answers a program that has shown this since the last reply.
func (p *Player) Reply(shown string) games.Reply {
	prompt := NewPrompt(shown)
	purpose := p.Script.Purpose(prompt, p.History)
	reply := p.answer(prompt, purpose)
	p.History = append(p.History, Exchange{Prompt: prompt, Purpose: purpose, Reply: reply})
	return reply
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

func (p *Player) answer(prompt Prompt, purpose Purpose) games.Reply {
	switch purpose {
	case Pause:
		return typing("")
	case Start:
		return typing(yes)
	case Choice:
		return typing("1")
	case Seed:
		seed := p.seed(p.History.Count(Seed))
		return typing(strconv.FormatUint(uint64(seed), 10))
	case Input:
		return typing(p.Script.NextInput())
	case CarryOn:
		return typing(p.carryOn(prompt))
	case Leave:
		return p.leave(prompt)
	case EndInput:
		return games.Reply{Action: games.EndInput}
	default:
		return games.Reply{Action: games.Interrupt}
	}
}

func typing(line string) games.Reply { return games.Reply{Line: line} }

func (p *Player) carryOn(prompt Prompt) string {
	switch {
	case p.CarryOnWith != "":
		return p.CarryOnWith
	case prompt.offersToStop():
		return no
	}
	return yes
}

// leave takes the way out that the prompt names, or else tries the usual ones in turn.
func (p *Player) leave(prompt Prompt) games.Reply {
	tried := p.History.Count(Leave)
	if tried >= len(farewells) {
		return games.Reply{Action: games.Interrupt} // at the end of input, a correct program may loop
	}

	if key, named := prompt.quitKey(); named {
		return typing(key)
	}
	if item, listed := prompt.quitItem(); listed && tried == 0 {
		return typing(item)
	}
	if prompt.IsYesNo() {
		return typing(noInEitherCase[tried%len(noInEitherCase)])
	}
	return typing(farewells[tried])
}
