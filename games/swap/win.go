package swap

import (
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
		const why = "Every board holds a value twice, which cannot be named in a move, so a person has to check the win."
		x.ShowToReviewer(why, x.deals[0].shown, missesWin, falseWin)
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

func (x *examiner) tryWin(name string, d deal) error {
	moves := detour(d.Board)
	plain, err := x.playControl(d, len(moves))
	if err != nil {
		return err
	}

	var latest outcome
	run := func() (found []games.Finding, err error) {
		latest, err = x.playToWin(d, moves, plain)
		return latest.found, err
	}
	// Moves cannot be dropped from a route, so the smaller input is the direct way through the same board.
	shorten := func(f games.Finding) (games.Finding, error) {
		onwards := route(latest.board, d.inOrder(), searchWidth)
		direct, err := x.playToWin(d, append(route(d.Board, latest.board, evidenceWidth), onwards...), plain)
		if len(direct.found) > 0 && direct.found[0].Code == f.Code {
			return direct.found[0], err
		}
		return f, err
	}

	err = x.Try(games.Probe{
		Seed:         &x.seed,
		Case:         name,
		Alone:        true,
		Run:          run,
		RunSanitized: func() ([]games.Finding, error) { return x.probeMemory(d.clock, attemptsOf(moves)) },
		Shrink:       shorten,
	})
	if latest.doubt != "" {
		x.ShowToReviewer(latest.doubt, latest.shown, missesWin, falseWin)
	}
	return err
}

// playControl swaps a few neighbours to and fro, for as long as the real game will take.
func (x *examiner) playControl(d deal, length int) (control, error) {
	var plan []attempt
	for i := range length {
		plan = append(plan, trials[i/2%len(trials)])
	}

	s, err := x.playLong(d, plan)
	plain := control{sentences: slices.Clone(x.usual)}
	for i, t := range s.turns {
		plain.sentences = append(plain.sentences, without(sentences(t.output), plain.sentences)...)
		if plain.length == i && t.asksAgain && !t.strange && s.showsSwap(t) {
			plain.length++
		}
	}
	return plain, err
}

// playLong plays a game that may meet questions which no short one did.
func (x *examiner) playLong(d deal, plan []attempt) (session, error) {
	launch := games.Launch{Clock: d.clock, Patience: games.Patient}
	s, err := x.play(launch, plan...)
	if err != nil || len(s.turns) == 0 {
		return s, err
	}
	if !slices.ContainsFunc(s.turns[:len(s.turns)-1], func(t turn) bool { return t.strange }) {
		return s, nil
	}
	if _, err := x.learnToPlay(games.Launch{Clock: d.clock}, plan); err != nil {
		return s, err
	}
	return x.play(launch, plan...)
}

func (x *examiner) playToWin(d deal, moves []Move, plain control) (outcome, error) {
	s, err := x.playLong(d, attemptsOf(moves))
	if err != nil {
		return outcome{}, err
	}
	result := judgeGame(s, plain)
	isWon := result.found == nil && result.doubt == ""
	if isWon && x.won == nil {
		x.won = &s
	}
	return result, nil
}
