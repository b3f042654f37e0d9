package walk

import (
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/internal/screen"
)

// A player gives a program its seed, presses keys for it, and declines another walk.
type player struct {
	seed        uint32
	seedAtPause bool
	// size, if not empty, answers each question that does not mention the seed.
	size string

	output strings.Builder
	// walk is the output up to the end of the first walk, once the program has asked for more.
	walk               string
	questions, guesses int
	pauses             int
	prompted           bool
	// lastSeed is the seed that was typed last, and so the one that the program took.
	lastSeed   uint32
	seedsTyped int
	seedPrompt string
}

var (
	quitWord = games.LazyPattern(`(-?\d+|\bq)\W{0,3}(?:to|for|=)\W{0,2}(?:quit|exit|stop|end|no)\b`)
	quitItem = games.LazyPattern(`(?i)\b(\d|q)\s?[\]).:-]\s*(?:quit|exit|no)\b`)
	refusal  = games.LazyPattern(`invalid|again|wrong|out of range|^\W*((it|that|the \w+|number|value) )?must`)
	// farewells are tried in turn on a question that is not understood. Numbers come first,
	// because a letter can make a program that wants a number loop for ever.
	farewells = []string{"", "0", "-1", "2", "n", "q", "N"}
)

func (p *player) gaveSeed() bool { return p.seedsTyped > 0 }

func (p *player) reply(shown string) games.Reply {
	p.output.WriteString(shown + "\n")
	prompt := screen.Prompt(shown)
	if screen.IsPause(prompt) && p.pauses < 60 && (p.gaveSeed() || !p.seedAtPause) {
		p.pauses++
		return games.Reply{}
	}
	if p.walk == "" {
		g, drawn := readPrintout(p.output.String()).final()
		if !drawn || g.visited() < 2 && !p.gaveSeed() {
			return p.answer(prompt, quitItem().MatchString(shown))
		}
		// An unfinished walk that has just been drawn may be waiting for a key.
		if _, fresh := readPrintout(shown).final(); fresh && p.pauses < 60 && judge(g) != nil && !screen.IsYesNo(prompt) && !strings.Contains(prompt, "seed") {
			p.pauses++
			return games.Reply{}
		}
		p.walk = p.output.String()
	}
	if p.guesses++; p.guesses > len(farewells) {
		return games.Reply{Action: games.Interrupt} // at the end of input, a correct program may loop
	}
	if match := quitWord().FindStringSubmatch(prompt); match != nil {
		return games.Reply{Line: match[1]}
	} else if item := quitItem().FindStringSubmatch(shown); item != nil && p.guesses == 1 {
		return games.Reply{Line: item[1]}
	} else if screen.IsYesNo(prompt) {
		return games.Reply{Line: []string{"N", "n"}[p.guesses%2]}
	}
	return games.Reply{Line: farewells[p.guesses-1]}
}

func (p *player) answer(prompt string, isMenu bool) games.Reply {
	namesSeed := strings.Contains(prompt, "seed")
	switch p.questions++; {
	case p.questions > 8:
		return games.Reply{Action: games.EndInput}
	case screen.IsYesNo(prompt):
		return games.Reply{Line: "y"}
	case isMenu && !namesSeed:
		return games.Reply{Line: "1"}
	case p.size != "" && !namesSeed:
		return games.Reply{Line: p.size}
	case p.seedsTyped == 1 && !namesSeed && (prompt != p.seedPrompt || prompt == "") && !refusal().MatchString(prompt):
		return games.Reply{Line: "1"}
	}
	if !p.gaveSeed() {
		p.seedPrompt, p.prompted = prompt, strings.TrimSpace(p.output.String()) != ""
	}
	// A program that keeps asking wants a seed from a range of its own.
	offers := []uint32{p.seed, p.seed, 1 + p.seed%99, 1 + p.seed%9, 1000 + p.seed%9000}
	p.lastSeed = offers[min(p.seedsTyped, len(offers)-1)]
	p.seedsTyped++
	return games.Reply{Line: strconv.FormatUint(uint64(p.lastSeed), 10)}
}
