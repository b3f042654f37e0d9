package swap

import (
	"fmt"
	"slices"

	"playmark/games"
)

type examiner struct {
	*games.Exam
	seed uint32
	// deals holds the program's first board at several times.
	deals      []deal
	convention convention
	usual      []string
	// carryOn is the answer that goes on with the game, if the likely one does not.
	carryOn string
	// answered is set if a trial met a yes-or-no question, and answerFailed if the program then ended or asked again.
	answered, answerFailed bool
	// idle is set if the program's swaps change nothing.
	idle bool
	// won is the game that was played to the win, if any.
	won *player
}

type deal struct {
	shownBoard
	clock uint32
}

// A game is one run of the program.
type game struct {
	*player
	games.Transcript
}

func (s *setup) Probes() []string {
	names := []string{"start", "legal", "win", "win-with-repeats", "memory"}
	for _, kind := range illegalKinds {
		names = append(names, kind.name)
	}
	return names
}

func (s *setup) Examine(exam *games.Exam) error {
	x := &examiner{Exam: exam, seed: exam.FirstSeed}
	if exam.Seed != nil {
		x.seed = *exam.Seed
	}
	// Every later check builds on the earlier ones, so all are made, and a selection only filters.
	selected := exam.Case
	exam.Case = ""
	err := x.examine(s.convention)
	if exam.Case = selected; selected != "" {
		exam.Findings = slices.DeleteFunc(exam.Findings, func(f games.Finding) bool { return f.Case != selected })
	}
	return err
}

func (x *examiner) try(name string, sanitized bool, run func() ([]games.Finding, error)) error {
	return x.Try(games.Probe{Seed: &x.seed, Case: name, Alone: name == "start", Sanitized: sanitized, Run: run})
}

func (x *examiner) examine(fixed string) error {
	if err := x.try("start", false, x.probeStart); err != nil {
		return err
	}
	if len(x.deals) == 0 {
		x.SendToReview("No board was seen.", "swap/*")
		return x.try("memory", true, func() ([]games.Finding, error) { return x.probeMemory(x.clock(0), nil) })
	}
	known, err := x.discover(fixed)
	if err != nil {
		return err
	} else if !known {
		return x.giveUp()
	}
	for _, stage := range []func() error{x.checkLegal, x.checkIllegal, x.checkWin, x.checkMemory} {
		if err := stage(); err != nil {
			return err
		}
	}
	return nil
}

// clock returns times that are far apart, as the starts of a real program would be.
func (x *examiner) clock(i int) uint32 { return 1_700_000_000 + x.seed%100_000*1009 + uint32(i)*86_413 }

func (x *examiner) play(clock uint32, attempts []attempt, launch games.Launch) (g game, err error) {
	launch.Clock = clock
	g.Transcript, err = x.Run(launch, func() games.Player {
		g.player = &player{convention: x.convention, clock: clock, attempts: attempts, carryOn: x.carryOn}
		return g.reply
	})
	g.finish(g.Transcript)
	return g, err
}

// finish shows the player what the program printed after its last wait.
func (p *player) finish(t games.Transcript) {
	if responses := t.Responses(); t.Ending != games.Interrupted && len(responses) > 0 {
		p.observe(responses[len(responses)-1])
	}
}

func (x *examiner) probeStart() (found []games.Finding, err error) {
	x.deals = nil
	var g game
	for i := 0; i < 8 && !x.Spent(false); i++ {
		if g, err = x.play(x.clock(i), nil, games.Launch{}); err != nil {
			return nil, err
		}
		if ending := games.RunFindings(g.Transcript, "At the start", false); ending != nil && found == nil {
			found = ending
		}
		if g.start != nil {
			x.deals = append(x.deals, deal{*g.start, x.clock(i)})
		}
	}
	if len(x.deals) == 0 {
		if found == nil {
			found = append(found, games.Finding{Code: games.Unreadable, Message: "No board of 6×6 numbers can be made out in the output.", Shown: games.Excerpt(g.Transcript)})
		}
		return found, nil
	}
	first := x.deals[0]
	if len(x.deals) > 2 && !slices.ContainsFunc(x.deals, func(d deal) bool { return d.Board != first.Board }) {
		found = append(found, games.Finding{Code: sameBoard, Grid: first.evidence(), Message: fmt.Sprintf("The board is the same at %d different starting times.", len(x.deals))})
	} else if !slices.ContainsFunc(x.deals, func(d deal) bool { return !d.sorted() }) {
		found = append(found, games.Finding{Code: sameBoard, Grid: first.evidence(), Message: "The board is already sorted at the start."})
	}
	if !first.boxed {
		found = append(found, games.Finding{Code: noBoxes, Message: "Only white space or punctuation stands between the numbers of a row.", Shown: games.Excerpt(g.Transcript)})
	}
	return found, nil
}

// dealFor returns a start on which the attempt can be seen.
func (x *examiner) dealFor(c convention, a attempt) (deal, bool) {
	if i := slices.IndexFunc(x.deals, func(d deal) bool { return c.canShow(d.Board, a) }); i >= 0 {
		return x.deals[i], true
	}
	return deal{}, false
}

func (x *examiner) giveUp() error {
	x.convention = convention{notations[0], forms[2]}
	p := &player{convention: x.convention, clock: x.deals[0].clock, attempts: trials[:1]}
	t, err := x.Program.Run(games.Launch{Clock: p.clock, Patience: games.Brief}, p.reply)
	x.Report(games.Finding{Code: games.Unreadable, Seed: &x.seed, Case: "start", Shown: games.Excerpt(t),
		Message: "None of the usual ways to type a move made this program swap two numbers and show the board again."})
	x.SendToReview("The way to type a move could not be made out.", acceptsIllegal, refusesLegal, noErrorMessage, wrongSwap, missesWin, falseWin)
	return err
}

// checkMemory plays legal moves at the corners, and moves off the board unless those are known to be taken.
func (x *examiner) checkMemory() error {
	plans := [][]attempt{{{{0, 0}, {0, 1}}, {{0, 5}, {1, 5}}, {{5, 0}, {4, 0}}, {{5, 5}, {5, 4}}}}
	if !x.Has(acceptsIllegal) {
		for _, a := range x.applicable(offBoard) {
			plans = append(plans, []attempt{a})
		}
	}
	for _, plan := range plans {
		if err := x.try("memory", true, func() ([]games.Finding, error) { return x.probeMemory(x.deals[0].clock, plan) }); err != nil {
			return err
		}
	}
	if x.won == nil {
		return nil
	}
	return x.try("memory", true, func() ([]games.Finding, error) { return x.probeMemory(x.won.clock, x.won.attempts) })
}

func (x *examiner) probeMemory(clock uint32, plan []attempt) ([]games.Finding, error) {
	g, err := x.play(clock, plan, games.Launch{Sanitized: true, Patience: games.Patient})
	if err == nil && g.Memory != nil && !g.Memory.Leak && len(g.turns) > 1 { // perhaps the last move alone shows it
		if alone, err := x.play(clock, plan[len(g.turns)-1:][:1], games.Launch{Sanitized: true}); err == nil && alone.Memory != nil && !alone.Memory.Leak {
			g = alone
		}
	}
	return games.RunFindings(g.Transcript, g.context(), true), err
}

func (g game) context() string {
	switch n := len(g.turns); n {
	case 0:
		return "At the start"
	case 1:
		return fmt.Sprintf("After the move %q", g.turns[0].typed)
	default:
		return fmt.Sprintf("After %d moves, the last of them %q,", n, g.turns[n-1].typed)
	}
}
