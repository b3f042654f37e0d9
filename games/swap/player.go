package swap

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/internal/screen"
)

// A player gets a program to its first board, types a list of moves, and then interrupts it.
type player struct {
	convention convention
	clock      uint32
	attempts   []attempt
	// carryOn, if not empty, answers the yes-or-no questions between moves.
	carryOn string

	opening string
	start   *shownBoard
	// guide is a sorted board that is shown beside the real one, as the goal or as a map of cell numbers.
	guide *Board
	// board is what the moves so far should have made of the start.
	board Board
	turns []turn

	lines               []string
	preludes, interlude int
	// unprompted is set if the program wanted a further line of a move without showing anything.
	unprompted bool
	// justAnswered is set if the last line that was typed answered such a question, and answerRefused if it kept coming back.
	justAnswered, answerRefused bool
}

// A turn is one move, with all that the program showed until it asked for the next.
type turn struct {
	attempt attempt
	before  Board
	typed   string
	output  string
	// asksAgain is set if the program then waited for another move.
	asksAgain bool
}

var offersToStop = games.LazyPattern(`quit|exit|stop|give up|end the`)

func (p *player) reply(shown string) games.Reply {
	p.observe(shown)
	prompt := screen.Prompt(shown)
	switch {
	case len(p.lines) > 0 && !screen.IsPause(prompt):
		p.unprompted = p.unprompted || prompt == ""
	case p.start == nil:
		return p.prelude(prompt)
	case p.interlude < 3 && screen.IsPause(prompt):
		p.interlude++
		return games.Reply{}
	case p.interlude < 3 && screen.IsYesNo(prompt) && !p.sawWin():
		p.interlude, p.justAnswered = p.interlude+1, true
		if offersToStop().MatchString(prompt) && !strings.Contains(prompt, "continue") {
			return games.Reply{Line: cmp.Or(p.carryOn, "n")}
		}
		return games.Reply{Line: cmp.Or(p.carryOn, "y")}
	default:
		p.answerRefused = p.answerRefused || p.interlude >= 3 && screen.IsYesNo(prompt)
		if n := len(p.turns); n > 0 {
			p.turns[n-1].asksAgain = true
		}
		if len(p.turns) == len(p.attempts) {
			return games.Reply{Action: games.Interrupt}
		}
		p.begin(p.attempts[len(p.turns)])
	}
	line := p.lines[0]
	p.lines, p.justAnswered = p.lines[1:], false
	return games.Reply{Line: line}
}

// sawWin keeps the player from starting a new game after the last move.
func (p *player) sawWin() bool {
	return len(p.turns) > 0 && len(p.turns) == len(p.attempts) && announcesWin(sentences(p.turns[len(p.turns)-1].output))
}

func (p *player) prelude(prompt string) games.Reply {
	switch p.preludes++; {
	case p.preludes > 4:
		return games.Reply{Action: games.Interrupt}
	case screen.IsPause(prompt):
		return games.Reply{}
	case screen.IsYesNo(prompt):
		return games.Reply{Line: "y"}
	case strings.Contains(prompt, "seed"):
		return games.Reply{Line: strconv.FormatUint(uint64(p.clock), 10)}
	}
	return games.Reply{Line: "1"}
}

func (p *player) begin(a attempt) {
	p.lines, p.interlude = p.convention.lines(p.board, a), 0
	p.turns = append(p.turns, turn{attempt: a, before: p.board, typed: strings.Join(p.lines, " ⏎ ")})
	if a[0].onBoard() && a[1].onBoard() && a.move().legal() {
		p.board = p.board.after(a.move())
	}
}

func (p *player) observe(shown string) {
	if n := len(p.turns); n > 0 {
		p.turns[n-1].output += shown + "\n"
		return
	}
	p.opening += shown + "\n"
	for _, b := range readBoards(shown) {
		if !b.sorted() || p.start == nil || p.start.sorted() {
			if p.start != nil && p.start.sorted() {
				p.guide = &p.start.Board
			}
			p.start, p.board = &b, b.Board
		} else {
			p.guide = &b.Board
		}
	}
}

// drawn returns the board that a turn left on the screen, if any.
func (p *player) drawn(t turn) (Board, bool) {
	boards := readBoards(t.output)
	isGuide := func(b shownBoard) bool { return p.guide != nil && b.Board == *p.guide }
	if i := slices.IndexFunc(boards, isGuide); i >= 0 {
		boards = slices.Delete(boards, i, i+1)
	}
	if len(boards) == 0 {
		return Board{}, false
	}
	return boards[len(boards)-1].Board, true
}
