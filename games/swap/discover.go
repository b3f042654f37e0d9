package swap

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

var (
	// trials are legal moves, one in each direction, on cells that no two notations name alike.
	trials        = []attempt{{{1, 3}, {1, 4}}, {{2, 4}, {3, 4}}, {{4, 2}, {4, 1}}, {{3, 1}, {2, 1}}}
	diagonalTrial = attempt{{1, 3}, {2, 4}}
)

// discover finds out how the program takes a move, and which answer keeps it playing.
// It returns false rather than guess.
func (x *examiner) discover() (bool, error) {
	result, err := x.inquire("")
	if err != nil {
		return false, err
	}

	if result.suspectsAnswer() {
		for _, answer := range dialogue.CarryOnAnswers() {
			other, err := x.inquire(answer)
			if err != nil {
				return false, err
			}
			if !other.suspectsAnswer() {
				result = other
				break
			}
		}
	}

	x.manner = manner{convention: result.best.convention, carryOn: result.carryOn}
	x.usual = result.best.usual
	x.idle = result.idle
	return result.understood, nil
}

func (x *examiner) giveUp() error {
	likeliest := manner{convention: convention{notations[0], oneLineForm}}
	s, err := x.peek(likeliest, x.deals[0], trials[0])
	x.Report(games.Finding{
		Code:    games.Unreadable,
		Message: "None of the usual ways to type a move made this program swap two numbers and show the board again.",
		Seed:    &x.seed,
		Case:    startProbe,
		Shown:   games.Excerpt(s.Transcript),
	})
	x.SendToReview("The way to type a move could not be made out.",
		acceptsIllegal, refusesLegal, noErrorMessage, wrongSwap, missesWin, falseWin)
	return err
}

// An inquiry tries the conventions, with one answer to the questions between moves.
type inquiry struct {
	examiner *examiner
	carryOn  string

	best       fit
	understood bool
	// idle is set if the program's swaps change nothing.
	idle bool
	// answered is set if a trial met a yes-or-no question, and answerFailed if the program then ended or asked again.
	answered, answerFailed bool
}

// suspectsAnswer says whether there is a reason to try another answer to the program's questions.
func (q *inquiry) suspectsAnswer() bool {
	wentWell := q.understood && !q.idle && !q.answerFailed
	return q.answered && !wentWell
}

func (x *examiner) inquire(carryOn string) (*inquiry, error) {
	q := &inquiry{examiner: x, carryOn: carryOn}
	if err := q.findBestFit(); err != nil {
		return nil, err
	}
	if q.best.changed == 0 {
		return q, q.findIdleSwap()
	}

	swapsWrongly := q.best.garbled && q.best.touching > 0
	q.understood = q.best.exact > 0 || swapsWrongly || x.fixedNotation != ""
	return q, nil
}

// conventions pairs each form with each notation that the program may have.
func (x *examiner) conventions(forms []form) []convention {
	var all []convention
	for _, f := range forms {
		for _, n := range notations {
			if x.isPlausible(n) {
				all = append(all, convention{n, f})
			}
		}
	}
	return all
}

// isPlausible takes the numbers beside the rows as the program's word on where counting starts.
func (x *examiner) isPlausible(n notation) bool {
	if x.fixedNotation != "" {
		return n.name == x.fixedNotation
	}
	label := x.deals[0].firstLabel
	labelTells := label == 0 || label == 1
	return !labelTells || n.firstRow == unnumbered || n.firstRow == label
}

// A fit says how well a convention explains what a program did with the trials.
type fit struct {
	convention
	// These count the trials that changed the board: at all, in one of the named cells, and by swapping just those.
	changed, touching, exact int
	// garbled is set if a change was no swap of neighbours, which is wrong in any convention.
	garbled    bool
	unprompted bool
	// usual is what the program says after a move that it takes.
	usual []string
}

func (f fit) score() int { return 100*f.exact + 10*f.touching + f.changed }

func (f fit) isPerfect() bool { return f.exact == len(trials) && !f.unprompted }

// beats settles a tie against a form that has more lines than the program prompts for.
func (f fit) beats(other fit) bool {
	if f.score() == other.score() {
		return other.unprompted && f.name == other.name
	}
	return f.score() > other.score()
}

func (q *inquiry) findBestFit() error {
	for _, c := range q.examiner.conventions(forms) {
		if c.isRedundant() {
			continue
		}
		f, err := q.measure(c)
		if err != nil {
			return err
		}
		if f.beats(q.best) {
			q.best = f
		}
		if q.best.isPerfect() {
			break
		}
	}
	return nil
}

func (q *inquiry) measure(c convention) (fit, error) {
	const hopelessAfter = 2
	f := fit{convention: c}
	for i, a := range trials {
		if i == hopelessAfter && f.changed == 0 {
			break
		}
		s, t, err := q.try(c, a)
		if err != nil {
			return f, err
		}
		f.add(s, t)
	}
	return f, nil
}

func (f *fit) add(s *script, t turn) {
	after, drawn := s.drawn(t)
	changed := t.before.differences(after)
	isAnotherBoard := len(changed) > side
	if !drawn || len(changed) == 0 || isAnotherBoard {
		return
	}

	f.changed++
	f.unprompted = f.unprompted || s.unprompted
	f.usual = append(f.usual, sentences(t.output)...)

	apparent := Move{From: changed[0], To: changed[len(changed)-1]}
	if !apparent.legal() || after != t.before.after(apparent) {
		f.garbled = true
	}
	if after == t.swapped() {
		f.exact++
	}
	named := t.attempt.move()
	if slices.Contains(changed, named.From) || slices.Contains(changed, named.To) {
		f.touching++
	}
}

// try plays one move. The turn is empty unless all its lines were typed.
func (q *inquiry) try(c convention, a attempt) (*script, turn, error) {
	d, ok := q.examiner.dealFor(c, a)
	if !ok {
		return &script{}, turn{}, nil
	}
	s, err := q.examiner.peek(manner{convention: c, carryOn: q.carryOn}, d, a)

	endedOnAnswer := s.justAnswered && s.Ending == games.Exited
	q.answered = q.answered || s.justAnswered
	q.answerFailed = q.answerFailed || s.answerRefused || endedOnAnswer
	if len(s.turns) == 0 || s.isInMidMove() {
		return s.script, turn{}, err
	}
	return s.script, s.turns[0], err
}

// findIdleSwap recognises a program that tells legal moves from a diagonal one, but never changes its board.
func (q *inquiry) findIdleSwap() error {
	for _, c := range q.examiner.conventions(plainForms) {
		s, legal, err := q.try(c, trials[0])
		if err != nil {
			return err
		}
		_, illegal, err := q.try(c, diagonalTrial)
		if err != nil {
			return err
		}

		usual := sentences(legal.output)
		_, drawn := s.drawn(legal)
		takesLegal := drawn && !s.unprompted && !complainsAnew(legal.output, sentences(s.opening))
		if takesLegal && complainsAnew(illegal.output, usual) {
			q.best = fit{convention: c, usual: usual}
			q.understood = true
			q.idle = true
			break
		}
	}
	return nil
}

func complainsAnew(output string, usual []string) bool {
	return dialogue.Complains(strings.Join(newSentences(output, usual), " "))
}
