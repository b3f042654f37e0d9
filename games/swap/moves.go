package swap

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// movesPerRun stays below any limit that a program is likely to put on the number of moves.
const movesPerRun = 10

// checkLegal swaps every pair of neighbours, naming them in both orders.
func (x *examiner) checkLegal() error {
	var pending []attempt
	for _, reversed := range []bool{false, true} {
		for _, move := range legalMoves() {
			if reversed {
				move = Move{move.To, move.From}
			}
			pending = append(pending, move.attempt())
		}
	}
	for len(pending) > 0 && !x.Spent(false) {
		passed, err := x.passes(pending[:min(len(pending), movesPerRun)])
		if err != nil {
			return err
		}
		// A move that fails among others is tried alone, which is also the smallest input that shows it.
		if pending = pending[passed:]; passed == movesPerRun || len(pending) == 0 {
			continue
		}
		if err := x.try("legal", false, func() ([]games.Finding, error) { return x.probeLegal(pending[0]) }); err != nil {
			return err
		}
		pending = pending[1:]
	}
	return nil
}

// passes counts how many of the moves, played in a row, are carried out.
func (x *examiner) passes(moves []attempt) (int, error) {
	g, err := x.play(x.deals[0].clock, moves, games.Launch{})
	for i, t := range g.turns {
		if after, drawn := g.drawn(t); !drawn || !x.convention.canShow(t.before, t.attempt) || after != t.before.after(t.attempt.move()) {
			return i, err
		}
		x.usual = append(x.usual, newSentences(t.output, x.usual)...)
	}
	if g.Ending != games.Exited && g.Ending != games.Interrupted {
		return max(len(g.turns)-1, 0), err
	}
	return len(g.turns), err
}

func (x *examiner) playFirst(attempts ...attempt) (game, bool, error) {
	d, ok := x.dealFor(x.convention, attempts[0])
	if !ok {
		return game{}, false, nil
	}
	g, err := x.play(d.clock, attempts, games.Launch{})
	return g, err == nil && len(g.turns) > 0, err
}

func (x *examiner) probeLegal(a attempt) ([]games.Finding, error) {
	g, played, err := x.playFirst(a)
	if !played {
		return nil, err
	}
	if ending := games.RunFindings(g.Transcript, g.context(), false); ending != nil {
		return ending, nil
	}
	t, move := g.turns[0], a.move()
	after, drawn := g.drawn(t)
	what := fmt.Sprintf("The move %q asks to swap the neighbours %d and %d, but", t.typed, t.before[move.From], t.before[move.To])
	f := games.Finding{Code: wrongSwap, Shown: games.Excerpt(g.Transcript), Grid: t.before.evidence(move.From, move.To)}
	switch {
	case drawn && after == t.before.after(move):
		return nil, nil
	case drawn && after != t.before:
		f.Message, f.Grid = what+" the marked cells are then wrong.", after.evidence(after.differences(t.before.after(move))...)
	case x.idle:
		f.Message = what + " the board stays as it was."
	case len(g.lines) == 0 && !t.asksAgain && !complaint().MatchString(strings.ToLower(t.output)):
		f.Code, f.Message = refusesLegal, what+" the program ends instead."
	default:
		f.Code, f.Message = refusesLegal, what+" they are not swapped."
	}
	return []games.Finding{f}, nil
}

type illegalKind struct {
	name, description string
	attempts          []attempt
}

var (
	offBoard = illegalKind{"off-board", "goes off the board", []attempt{
		{{5, 2}, {6, 2}}, {{2, 5}, {2, 6}}, {{5, 5}, {5, 6}}, {{0, 2}, {-1, 2}}, {{2, 0}, {2, -1}}, {{6, 3}, {5, 3}}, {{3, 6}, {3, 5}},
	}}
	illegalKinds = []illegalKind{
		{"diagonal", "is diagonal", []attempt{{{2, 2}, {3, 3}}, {{2, 3}, {3, 2}}, {{3, 3}, {2, 2}}, {{3, 2}, {2, 3}}, {{0, 0}, {1, 1}}}},
		{"distant", "names cells that are not neighbours", []attempt{
			{{1, 1}, {1, 3}}, {{1, 3}, {1, 1}}, {{1, 1}, {3, 1}}, {{3, 1}, {1, 1}}, {{1, 1}, {2, 3}}, {{1, 1}, {3, 2}}, {{2, 3}, {1, 1}},
			{{3, 1}, {1, 2}}, {{1, 3}, {2, 1}}, {{2, 0}, {2, 5}}, {{0, 2}, {5, 2}}, {{0, 0}, {5, 5}},
		}},
		{"row-end", "joins the end of one row to the start of the next", []attempt{{{1, 5}, {2, 0}}, {{2, 0}, {1, 5}}}},
		{"same-cell", "names one cell twice", []attempt{{{2, 3}, {2, 3}}}},
		offBoard,
	}
)

// applicable leaves out what would be a cell of the board after all, in this program's notation.
func (x *examiner) applicable(kind illegalKind) []attempt {
	return slices.DeleteFunc(slices.Clone(kind.attempts), func(a attempt) bool {
		return slices.ContainsFunc(a[:], func(s spot) bool {
			return strings.HasPrefix(x.convention.name, "cell") && !s.onBoard() && s.index() >= 0 && s.index() < cells
		})
	})
}

func (x *examiner) checkIllegal() error {
	anyMessage := false
	for _, kind := range illegalKinds {
		for _, a := range x.applicable(kind) {
			err := x.try(kind.name, false, func() ([]games.Finding, error) {
				found, complained, err := x.probeIllegal(kind, a)
				anyMessage = anyMessage || complained
				return found, err
			})
			if err != nil {
				return err
			}
		}
	}
	// A program that complains of other moves has taken this one for a legal one, if with nothing to show.
	if silent := x.Finding(noErrorMessage); silent != nil && anyMessage && (silent.Case == "same-cell" || x.idle) && !x.Has(acceptsIllegal) {
		silent.Code, silent.TotalRuns = acceptsIllegal, silent.FailedRuns
	} else if x.Has(acceptsIllegal) && (anyMessage || silent != nil && silent.Case == "same-cell") {
		x.Drop(noErrorMessage)
	}
	return nil
}

func (x *examiner) probeIllegal(kind illegalKind, a attempt) (found []games.Finding, complained bool, err error) {
	g, played, err := x.playFirst(a)
	if !played {
		return nil, false, err
	}
	t := g.turns[0]
	var marked []int
	for _, s := range a {
		if s.onBoard() {
			marked = append(marked, s.index())
		}
	}
	what := fmt.Sprintf("The move %q %s, but", t.typed, kind.description)
	f := games.Finding{Code: acceptsIllegal, Shown: games.Excerpt(g.Transcript), Grid: t.before.evidence(marked...)}
	after, drawn := g.drawn(t)
	complained = len(newSentences(t.output, x.usual)) > 0
	switch {
	case g.Ending == games.Crashed && len(marked) < 2:
		f.Message = what + " the program tries it and crashes."
	case g.Ending != games.Exited && g.Ending != games.Interrupted:
		return games.RunFindings(g.Transcript, g.context(), false), false, nil
	case drawn && after != t.before:
		f.Message, f.Grid = what+" the board changes.", after.evidence(after.differences(t.before)...)
	case g.Ending == games.Exited && len(marked) < 2:
		return nil, false, nil // 0 and -1 are common ways to quit
	case !complained:
		f.Code, f.Message = noErrorMessage, what+" no message says so."
	case !drawn && len(marked) == 2 && a[0] != a[1]:
		found, err = x.probeHiddenSwap(a, f, what)
		return found, true, err
	default:
		return nil, true, nil
	}
	return []games.Finding{f}, complained, nil
}

// probeHiddenSwap makes a legal move after an error that showed no board, to see what the error left.
func (x *examiner) probeHiddenSwap(a attempt, f games.Finding, what string) ([]games.Finding, error) {
	next := attempt{{4, 3}, {4, 4}}
	g, played, err := x.playFirst(a, next)
	if !played || len(g.turns) < 2 {
		return nil, err
	}
	if after, drawn := g.drawn(g.turns[1]); !drawn || after != g.turns[0].before.after(a.move()).after(next.move()) {
		return nil, nil
	}
	f.Message, f.Shown = what+" in spite of the message the next board shows it carried out.", games.Excerpt(g.Transcript)
	return []games.Finding{f}, nil
}
