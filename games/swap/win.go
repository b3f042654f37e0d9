package swap

import (
	"fmt"
	"slices"

	"playmark/games"
)

// searchWidth is enough for routes that need only be reasonably short.
const searchWidth = 64

func (b Board) hasRepeats() bool {
	sorted := b.inOrder()
	return len(slices.Compact(sorted[:])) < cells
}

func (x *examiner) checkWin() error {
	if x.Has(refusesLegal, wrongSwap, games.Crash, games.Hang, games.Flood) {
		x.LeaveOpen("The game could not be played to its end, so a person has to check the win.", missesWin, falseWin)
		return nil
	}
	distinct, err := x.findDeal(func(d deal) bool { return !d.hasRepeats() }, 20)
	if err != nil {
		return err
	}
	if distinct == nil && x.convention.name == byValue {
		x.LeaveOpen("Every board holds a value twice, which cannot be named in a move, so a person has to check the win.", missesWin, falseWin)
		return nil
	} else if distinct == nil {
		return x.tryWin("win", x.deals[0])
	}
	if err := x.tryWin("win", *distinct); err != nil || x.won == nil || x.convention.name == byValue {
		return err
	}
	// One board in 16 from rand() % 10000 holds a value twice, and can be won like any other.
	repeats, err := x.findDeal(deal.hasRepeats, 100)
	if repeats == nil {
		return err
	}
	return x.tryWin("win-with-repeats", *repeats)
}

func (x *examiner) findDeal(wanted func(deal) bool, tries int) (*deal, error) {
	if i := slices.IndexFunc(x.deals, wanted); i >= 0 {
		return &x.deals[i], nil
	}
	for i := len(x.deals); i < tries && !x.Has(sameBoard); i++ {
		g, err := x.play(x.clock(i), nil, games.Launch{})
		if err != nil || g.start == nil {
			return nil, err
		}
		if d := (deal{*g.start, x.clock(i)}); wanted(d) {
			return &d, nil
		}
	}
	return nil, nil
}

// detour returns a route to the win that passes through boards which a careless check takes for sorted:
// one pair out of order, within a row or from one row to the next, and at last the final two numbers.
func detour(start Board) (moves []Move) {
	sorted, at := start.inOrder(), start
	previous := Move{}
	for _, pair := range []Move{{5, 6}, {0, 1}, {29, 30}, {14, 15}, {17, 18}, {34, 35}} {
		// The new pair is exchanged before the old one is put back, so the board is never sorted on the way.
		both := sorted.after(previous).after(pair)
		leg := slices.Concat(route(at, both, searchWidth), route(both, sorted.after(pair), searchWidth))
		if end, wins := follow(at, leg); !wins {
			moves, at, previous = append(moves, leg...), end, pair
		}
	}
	return append(moves, route(at, sorted, searchWidth)...)
}

func follow(b Board, moves []Move) (end Board, passesSorted bool) {
	for _, move := range moves {
		b = b.after(move)
		passesSorted = passesSorted || b.sorted()
	}
	return b, passesSorted
}

func (x *examiner) tryWin(name string, d deal) error {
	var last Board
	var doubt string
	probe := func(moves []Move) (found []games.Finding, err error) {
		attempts := make([]attempt, len(moves))
		for i, move := range moves {
			attempts[i] = move.attempt()
		}
		g, err := x.play(d.clock, attempts, games.Launch{Patience: games.Patient})
		if err == nil {
			found, last, doubt = x.judgeGame(g)
		}
		if found == nil && doubt == "" && last.sorted() && x.won == nil {
			x.won = g.player
		}
		return found, err
	}
	err := x.Try(games.Probe{Seed: &x.seed, Case: name, Alone: true,
		Run: func() ([]games.Finding, error) { return probe(detour(d.Board)) },
		Shrink: func(f games.Finding) (games.Finding, error) {
			found, err := probe(route(d.Board, last, 16*searchWidth))
			if doubt = ""; len(found) > 0 && found[0].Code == f.Code {
				return found[0], err
			}
			return f, err
		},
	})
	if doubt != "" {
		x.SendToReview(doubt, missesWin, falseWin)
	}
	return err
}

// judgeGame follows a game of legal moves up to its first surprise, and returns the board at that point.
func (x *examiner) judgeGame(g game) (found []games.Finding, board Board, doubt string) {
	usual := slices.Clone(x.usual)
	for i, t := range g.turns {
		board = t.before.after(t.attempt.move())
		said := newSentences(t.output, usual)
		after, drawn := g.drawn(t)
		finding := func(code, text string, marked ...int) []games.Finding {
			message := fmt.Sprintf("After %s %s", games.Count(i+1, "move"), text)
			return []games.Finding{{Code: code, Message: message, Grid: board.evidence(marked...), Shown: games.Clip("«move " + t.typed + "»\n" + t.output)}}
		}
		misplaced := board.differences(board.inOrder())
		switch ending := games.RunFindings(g.Transcript, g.context(), false); {
		case ending != nil && i == len(g.turns)-1:
			return ending, board, ""
		case board.sorted() && t.asksAgain && len(said) == 0 && after == board:
			return finding(missesWin, "the board is sorted, but the program just asks for another move."), board, ""
		case board.sorted() && t.asksAgain && after == board && !announcesWin(said) && slices.Contains(usual, lastSentence(t.output)):
			return nil, board, fmt.Sprintf("On the sorted board the program says %.80q, and asks for another move.", said[0])
		case board.sorted():
			return nil, board, ""
		case !t.asksAgain && g.justAnswered && !announcesWin(sentences(t.output)):
			return nil, board, "The program ended on our answer to its question, before the board was sorted."
		case announcesWin(said), !t.asksAgain && len(misplaced) == 2:
			return finding(falseWin, "the program treats the game as won, but the marked numbers are out of place.", misplaced...), board, ""
		case !t.asksAgain && i == 0 && announcesWin(sentences(t.output)):
			return finding(falseWin, "the program says that the game is won, but the board is not sorted."), board, ""
		case !t.asksAgain && i == 0:
			return finding(missesWin, "the program ends, so the board can never be sorted."), board, ""
		case !t.asksAgain:
			return nil, board, fmt.Sprintf("The program ended after %d moves, before the board was sorted.", i+1)
		case !drawn || after != board:
			return nil, board, fmt.Sprintf("After %d moves the board was not what they should have made of it.", i+1)
		}
		usual = append(usual, said...)
	}
	return nil, board, "The game could not be played to its end."
}
