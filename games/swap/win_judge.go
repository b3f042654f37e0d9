package swap

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// An outcome is how a game of legal moves turned out. It has a finding, a doubt, or neither if it was won.
type outcome struct {
	// board is where the game stood at its first surprise.
	board Board
	found []games.Finding
	// doubt is for a person, who is to judge what was shown.
	doubt, shown string
}

// A control is a game that never comes near the win. What the program does there is no sign of one.
type control struct {
	sentences []string
	// length counts the moves that the program carried out and then asked for another.
	length int
}

// newsIn returns the sentences that the control has not, each without a prompt that shares its line.
func (c control) newsIn(output string) []string {
	news := without(sentences(output), c.sentences)
	for i := range news {
		for _, usual := range c.sentences {
			news[i] = strings.TrimSpace(strings.TrimSuffix(news[i], usual))
		}
	}
	return news
}

// A position is how a game stands after one of its turns.
type position struct {
	turn
	moves int
	board Board
	// news holds the sentences of this turn that the control has not.
	news []string
}

// judgeGame follows a game of legal moves up to its first surprise.
// A win is what appears on a sorted board, and otherwise never.
func judgeGame(s session, plain control) outcome {
	var unsorted []position
	for i, t := range s.turns {
		p := position{turn: t, moves: i + 1, board: t.swapped(), news: plain.newsIn(t.output)}
		isLast := p.moves == len(s.turns)
		goesOn := t.asksAgain && (!t.strange || !isLast && s.showsSwap(s.turns[i+1]))

		switch {
		case isLast && s.failed():
			return outcome{board: p.board, found: s.failure()}
		case p.board.sorted():
			return p.judgeSorted(goesOn && s.showsSwap(t), unsorted)
		case !goesOn || s.dealsAnew(t):
			return p.judgeEarlyEnd(plain)
		case !s.showsSwap(t):
			return p.doubt(fmt.Sprintf("After %d moves the board was not what they should have made of it.", p.moves))
		}
		unsorted = append(unsorted, p)
	}
	return outcome{doubt: "The game could not be played to its end.", shown: games.Excerpt(s.Transcript)}
}

func (s session) dealsAnew(t turn) bool {
	after, drawn := s.drawn(t)
	return drawn && len(after.differences(t.swapped())) > cells/2
}

// judgeSorted looks for the words of the win on the boards before it.
func (p position) judgeSorted(goesOn bool, unsorted []position) outcome {
	if len(p.news) == 0 && goesOn {
		return p.finding(missesWin, "the board is sorted, but the program asks for another move, "+
			"and says nothing that it does not also say of a shuffled board.")
	}

	result := outcome{board: p.board}
	for _, earlier := range unsorted {
		kept := without(p.news, earlier.news)
		switch {
		case len(kept) == len(p.news):
		case len(kept) == 0:
			const problem = "the program says what it says of a sorted board, but the marked numbers are out of place."
			return earlier.finding(falseWin, problem, earlier.misplaced()...)
		case result.doubt == "":
			result = earlier.doubt(fmt.Sprintf("After %d moves the board is not sorted, but the program says "+
				"a part of what it says at the win. That may be a false win, or only a report of progress.", earlier.moves))
		}
	}
	return result
}

// judgeEarlyEnd is for a program that left the game before the board was sorted.
func (p position) judgeEarlyEnd(plain control) outcome {
	endsOnAnyBoard := plain.length < p.moves
	switch {
	case !endsOnAnyBoard:
		const problem = "the program treats the game as over, but the marked numbers are out of place."
		return p.finding(falseWin, problem, p.misplaced()...)
	case p.endsOnChoice || p.strange:
		return p.doubt("No answer to the program's question was found that keeps the game going.")
	case p.moves == 1:
		return p.finding(missesWin, "the program ends, so the board can never be sorted.")
	}
	return p.doubt(fmt.Sprintf("The program ended after %d moves, before the board was sorted.", p.moves))
}

func (p position) misplaced() []int { return p.board.differences(p.board.inOrder()) }

func (p position) shown() string { return games.Clip("«move " + p.typed + "»\n" + p.output) }

func (p position) finding(code, problem string, marked ...int) outcome {
	f := games.Finding{
		Code:    code,
		Message: fmt.Sprintf("After %s %s", games.Count(p.moves, "move"), problem),
		Grid:    p.board.evidence(marked...),
		Shown:   p.shown(),
	}
	return outcome{board: p.board, found: []games.Finding{f}}
}

func (p position) doubt(why string) outcome {
	return outcome{board: p.board, doubt: why, shown: p.shown()}
}

func without(sentences, others []string) []string {
	return slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return slices.Contains(others, s) })
}
