package swap

import (
	"fmt"
	"slices"

	"playmark/games"
)

const (
	// searchWidth is enough for routes that need only be reasonably short.
	searchWidth = 64
	// evidenceWidth is for a route that the student is shown.
	evidenceWidth = 16 * searchWidth

	// One board in 16 from rand() % 10000 holds a value twice. These bound the search for a board of each kind.
	maxStartsForDistinct = 20
	maxStartsForRepeats  = 100
)

func (d deal) hasRepeats() bool {
	sorted := d.inOrder()
	return len(slices.Compact(sorted[:])) < cells
}

func (x *examiner) checkWin() error {
	if x.Has(refusesLegal, wrongSwap, games.Crash, games.Hang, games.Flood) {
		x.LeaveOpen("The game could not be played to its end, so a person has to check the win.", missesWin, falseWin)
		return nil
	}
	distinct, err := x.findDeal(func(d deal) bool { return !d.hasRepeats() }, maxStartsForDistinct)
	if err != nil {
		return err
	}

	canPlayRepeats := !x.manner.convention.namesValues()
	if distinct == nil && canPlayRepeats {
		return x.tryWin(winProbe, x.deals[0])
	}
	if distinct == nil {
		x.LeaveOpen("Every board holds a value twice, which cannot be named in a move, "+
			"so a person has to check the win.", missesWin, falseWin)
		return nil
	}

	if err := x.tryWin(winProbe, *distinct); err != nil {
		return err
	}
	if x.won == nil || !canPlayRepeats {
		return nil
	}
	repeats, err := x.findDeal(deal.hasRepeats, maxStartsForRepeats)
	if repeats == nil {
		return err
	}
	return x.tryWin(repeatsProbe, *repeats)
}

// temptingPairs are put out of order one at a time: within a row, from one row to the next, and last the final two.
var temptingPairs = []Move{{5, 6}, {0, 1}, {29, 30}, {14, 15}, {17, 18}, {34, 35}}

// detour returns a route to the win that passes through boards which a careless check takes for sorted.
func detour(start Board) []Move {
	sorted := start.inOrder()
	var moves []Move
	var previous Move
	at := start
	for _, pair := range temptingPairs {
		// The new pair is exchanged before the old one is put back, so the board is never sorted on the way.
		both := sorted.after(previous).after(pair)
		leg := slices.Concat(route(at, both, searchWidth), route(both, sorted.after(pair), searchWidth))
		end, winsEarly := follow(at, leg)
		if winsEarly {
			continue
		}
		moves = append(moves, leg...)
		at = end
		previous = pair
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

// An outcome is how a game of legal moves turned out. It has a finding, a doubt, or neither if it was won.
type outcome struct {
	// board is where the game stood at its first surprise.
	board Board
	found []games.Finding
	doubt string
}

func (x *examiner) tryWin(name string, d deal) error {
	var latest outcome
	run := func() (found []games.Finding, err error) {
		latest, err = x.playToWin(d, detour(d.Board))
		return latest.found, err
	}
	// Moves cannot be dropped from a route, so the smaller input is the direct way to the same board.
	shorten := func(f games.Finding) (games.Finding, error) {
		direct, err := x.playToWin(d, route(d.Board, latest.board, evidenceWidth))
		if len(direct.found) > 0 && direct.found[0].Code == f.Code {
			return direct.found[0], err
		}
		return f, err
	}

	err := x.Try(games.Probe{Seed: &x.seed, Case: name, Alone: true, Run: run, Shrink: shorten})
	if latest.doubt != "" {
		x.SendToReview(latest.doubt, missesWin, falseWin)
	}
	return err
}

func (x *examiner) playToWin(d deal, moves []Move) (outcome, error) {
	s, err := x.play(games.Launch{Clock: d.clock, Patience: games.Patient}, attemptsOf(moves)...)
	if err != nil {
		return outcome{}, err
	}
	result := judgeGame(s, x.usual)
	isWon := result.found == nil && result.doubt == ""
	if isWon && x.won == nil {
		x.won = &s
	}
	return result, nil
}

// judgeGame follows a game of legal moves up to its first surprise.
func judgeGame(s session, usual []string) outcome {
	usual = slices.Clone(usual)
	var board Board
	for i, t := range s.turns {
		board = t.swapped()
		p := position{turn: t, moves: i + 1, board: board, news: newSentences(t.output, usual)}
		after, drawn := s.drawn(t)

		switch {
		case p.moves == len(s.turns) && s.failed():
			return outcome{board: board, found: s.failure()}
		case board.sorted() && t.asksAgain && after == board:
			return p.judgePlayingOn(usual)
		case board.sorted():
			return outcome{board: board}
		case !t.asksAgain:
			return p.judgeEarlyEnd(s.justAnswered)
		case announcesWin(p.news):
			return p.wonTooSoon()
		case !drawn || after != board:
			return p.doubt(fmt.Sprintf("After %d moves the board was not what they should have made of it.", p.moves))
		}
		usual = append(usual, p.news...)
	}
	return outcome{board: board, doubt: "The game could not be played to its end."}
}

// A position is how a game stands after one of its turns.
type position struct {
	turn
	moves int
	board Board
	// news holds the sentences of this turn that the program has not said before.
	news []string
}

// judgePlayingOn is for a program that shows the sorted board and still waits for input.
func (p position) judgePlayingOn(usual []string) outcome {
	if len(p.news) == 0 {
		return p.finding(missesWin, "the board is sorted, but the program just asks for another move.")
	}
	promptsAsUsual := slices.Contains(usual, lastSentence(p.output))
	if promptsAsUsual && !announcesWin(p.news) {
		return p.doubt(fmt.Sprintf("On the sorted board the program says %.80q, and asks for another move.", p.news[0]))
	}
	return outcome{board: p.board}
}

// judgeEarlyEnd is for a program that ended before the board was sorted.
func (p position) judgeEarlyEnd(onOurAnswer bool) outcome {
	speaksOfWin := announcesWin(sentences(p.output))
	isNearlySorted := len(p.misplaced()) == 2
	switch {
	case onOurAnswer && !speaksOfWin:
		return p.doubt("The program ended on our answer to its question, before the board was sorted.")
	case announcesWin(p.news) || isNearlySorted:
		return p.wonTooSoon()
	case p.moves == 1 && speaksOfWin:
		return p.finding(falseWin, "the program says that the game is won, but the board is not sorted.")
	case p.moves == 1:
		return p.finding(missesWin, "the program ends, so the board can never be sorted.")
	}
	return p.doubt(fmt.Sprintf("The program ended after %d moves, before the board was sorted.", p.moves))
}

func (p position) misplaced() []int { return p.board.differences(p.board.inOrder()) }

func (p position) wonTooSoon() outcome {
	const problem = "the program treats the game as won, but the marked numbers are out of place."
	return p.finding(falseWin, problem, p.misplaced()...)
}

func (p position) finding(code, problem string, marked ...int) outcome {
	f := games.Finding{
		Code:    code,
		Message: fmt.Sprintf("After %s %s", games.Count(p.moves, "move"), problem),
		Grid:    p.board.evidence(marked...),
		Shown:   games.Clip("«move " + p.typed + "»\n" + p.output),
	}
	return outcome{board: p.board, found: []games.Finding{f}}
}

func (p position) doubt(why string) outcome { return outcome{board: p.board, doubt: why} }
