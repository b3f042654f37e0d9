package swap

import (
	"slices"
	"strings"

	"playmark/games"
)

// trials are legal moves, one in each direction, on cells that no two notations name alike.
var trials = []attempt{{{1, 3}, {1, 4}}, {{2, 4}, {3, 4}}, {{4, 2}, {4, 1}}, {{3, 1}, {2, 1}}}

// A fit says how well a convention explains what a program did with the trials.
type fit struct {
	convention
	// exact counts swaps of just the named cells, touching the changes of at least
	// one of them, and changed any change at all.
	exact, touching, changed int
	// garbled is set if a change was no swap of neighbours, which is wrong in any convention.
	garbled    bool
	unprompted bool
	// usual is what the program says after a move that it takes.
	usual []string
}

func (f fit) score() int { return 100*f.exact + 10*f.touching + f.changed }

// discover finds out how the program takes a move, and which answer keeps it playing. It returns false rather than guess.
func (x *examiner) discover(fixed string) (bool, error) {
	known, err := x.findConvention(fixed)
	if err != nil || x.playsOn(known) {
		return known, err
	}
	for _, answer := range []string{"Y", "y", "n", "N"} {
		other := &examiner{Exam: x.Exam, seed: x.seed, deals: x.deals, carryOn: answer}
		if known, err := other.findConvention(fixed); err != nil || other.playsOn(known) {
			*x = *other
			return known, err
		}
	}
	return known, nil
}

// playsOn says whether there is no reason to try another answer to the program's questions.
func (x *examiner) playsOn(known bool) bool {
	return !x.answered || known && !x.idle && !x.answerFailed
}

func (x *examiner) findConvention(fixed string) (bool, error) {
	var best fit
	for _, form := range forms {
		for _, n := range x.plausibleNotations(fixed) {
			f, err := x.measure(convention{n, form})
			if err != nil {
				return false, err
			}
			if f.score() > best.score() || f.score() == best.score() && best.unprompted && f.name == best.name {
				best = f
			}
			if best.exact == len(trials) && !best.unprompted {
				x.convention, x.usual = best.convention, best.usual
				return true, nil
			}
		}
	}
	x.convention, x.usual = best.convention, best.usual
	if best.exact > 0 || best.garbled && best.touching > 0 || fixed != "" && best.changed > 0 {
		return true, nil
	}
	return best.changed == 0 && x.findsIdleSwap(fixed), nil
}

// plausibleNotations takes the numbers beside the rows as the program's word on where counting starts.
func (x *examiner) plausibleNotations(fixed string) []notation {
	label := x.deals[0].firstLabel
	return slices.DeleteFunc(slices.Clone(notations), func(n notation) bool {
		if fixed != "" {
			return n.name != fixed
		}
		return (label == 0 || label == 1) && n.base >= 0 && n.base != label
	})
}

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(c convention, a attempt) (*player, turn, error) {
	d, ok := x.dealFor(c, a)
	p := &player{convention: c, clock: d.clock, attempts: []attempt{a}, carryOn: x.carryOn}
	if !ok {
		return p, turn{}, nil
	}
	t, err := x.Program.Run(games.Launch{Clock: d.clock, Patience: games.Brief}, p.reply)
	x.answered = x.answered || p.justAnswered
	x.answerFailed = x.answerFailed || p.answerRefused || p.justAnswered && t.Ending == games.Exited
	if p.finish(t); len(p.turns) == 0 || len(p.lines) > 0 {
		return p, turn{}, err
	}
	return p, p.turns[0], err
}

func (x *examiner) measure(c convention) (fit, error) {
	f := fit{convention: c}
	if probe := c.lines(x.deals[0].Board, trials[0]); c.joint != " " && slices.Equal(probe, convention{c.notation, form{c.pattern, " "}}.lines(x.deals[0].Board, trials[0])) {
		return f, nil // one token a cell, so another form types the same
	}
	for i, a := range trials {
		if i == 2 && f.changed == 0 {
			break
		}
		p, t, err := x.peek(c, a)
		if err != nil {
			return f, err
		}
		after, drawn := p.drawn(t)
		changed := t.before.differences(after)
		if !drawn || len(changed) == 0 || len(changed) > side {
			continue
		}
		f.changed, f.unprompted, f.usual = f.changed+1, f.unprompted || p.unprompted, append(f.usual, sentences(t.output)...)
		swapped := Move{changed[0], changed[len(changed)-1]}
		f.garbled = f.garbled || !swapped.legal() || after != t.before.after(swapped)
		if after == t.before.after(a.move()) {
			f.exact++
		}
		if slices.Contains(changed, a[0].index()) || slices.Contains(changed, a[1].index()) {
			f.touching++
		}
	}
	return f, nil
}

// findsIdleSwap recognises a program that tells legal moves from a diagonal one, but never changes its board.
func (x *examiner) findsIdleSwap(fixed string) bool {
	for _, form := range forms[:3] {
		for _, n := range x.plausibleNotations(fixed) {
			c := convention{n, form}
			p, legal, _ := x.peek(c, trials[0]) // an error would have shown above
			_, illegal, _ := x.peek(c, attempt{{1, 3}, {2, 4}})
			usual := sentences(legal.output)
			if _, drawn := p.drawn(legal); drawn && !p.unprompted && !complaint().MatchString(strings.Join(newSentences(legal.output, sentences(p.opening)), " ")) &&
				complaint().MatchString(strings.Join(newSentences(illegal.output, usual), " ")) {
				x.convention, x.usual, x.idle = c, usual, true
				return true
			}
		}
	}
	return false
}
