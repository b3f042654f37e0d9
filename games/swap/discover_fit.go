package swap

import (
	"slices"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

var (
	// trials are legal moves, one in each direction, on cells that no two notations name alike.
	trials        = []attempt{{{1, 3}, {1, 4}}, {{2, 4}, {3, 4}}, {{4, 2}, {4, 1}}, {{3, 1}, {2, 1}}}
	diagonalTrial = attempt{{1, 3}, {2, 4}}
	distantTrial  = attempt{{1, 3}, {3, 3}}
)

// An inquiry tries the conventions with one phrasebook.
type inquiry struct {
	examiner *examiner
	book     dialogue.Phrasebook

	best fit
	// strange holds the first trial that ended at each prompt of unknown purpose, before any board was drawn.
	strange []session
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

// A fit says how well a manner explains what a program did with the trials.
type fit struct {
	manner
	// These count the trials that changed the board at all, and in one of the named cells.
	changed, touching int
	// exact holds those that swapped just the named cells.
	exact []attempt
	// garbled is set if a change was no swap of neighbours, which is wrong in any convention.
	garbled    bool
	unprompted bool
	// usual is what the program says after a move that it takes.
	usual []string
}

func (f fit) score() int { return 100*len(f.exact) + 10*f.touching + f.changed }

func (f fit) isPerfect() bool { return len(f.exact) == len(trials) && !f.unprompted }

// isConvincing is true of a fit that is too good to be chance.
func (f fit) isConvincing() bool { return len(f.exact) >= 2 || f.touching == len(trials) && f.garbled }

// beats settles a tie against a form that has more lines than the program prompts for.
func (f fit) beats(other fit) bool {
	if f.score() == other.score() {
		return other.unprompted && f.convention.name == other.convention.name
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
	f := fit{manner: manner{c, q.book}}
	for i, a := range trials {
		if i == hopelessAfter && f.changed == 0 {
			break
		}
		s, t, err := q.try(c, a)
		if err != nil {
			return f, err
		}
		f.add(s.script, t)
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
		f.exact = append(f.exact, t.attempt)
	}
	named := t.attempt.move()
	if slices.Contains(changed, named.From) || slices.Contains(changed, named.To) {
		f.touching++
	}
}

// try plays one move. The turn is empty unless all its lines were typed.
func (q *inquiry) try(c convention, a attempt) (session, turn, error) {
	d, ok := q.examiner.dealFor(c, a)
	if !ok {
		return session{script: &script{}}, turn{}, nil
	}
	s, err := q.examiner.peek(manner{c, q.book}, d.clock, a)
	if len(s.turns) == 0 || s.isInMidMove() {
		return s, turn{}, err
	}

	t := s.turns[0]
	_, drawn := s.drawn(t)
	isKnown := slices.ContainsFunc(q.strange, func(other session) bool {
		return other.lastPrompt().Key == s.lastPrompt().Key
	})
	if t.strange && !drawn && !isKnown && !s.lastPrompt().IsSilent() {
		q.strange = append(q.strange, s)
	}
	return s, t, err
}

// otherPhrasebooks returns those that get past one more prompt: the first after the board, or one after a move.
func (q *inquiry) otherPhrasebooks() ([]dialogue.Phrasebook, error) {
	idle, err := q.examiner.peek(manner{book: q.book}, q.examiner.deals[0].clock)
	if err != nil || idle.Ending != games.Interrupted {
		return nil, err
	}

	var books []dialogue.Phrasebook
	for _, stuck := range append([]session{idle}, q.strange...) {
		more, err := q.waysPast(stuck)
		if err != nil {
			return nil, err
		}
		books = append(books, more...)
	}
	return books, nil
}

// waysPast tries answers at the prompt where a session stopped. It keeps one for each place that they lead to.
func (q *inquiry) waysPast(stuck session) ([]dialogue.Phrasebook, error) {
	type place struct {
		prompt string
		board  Board
	}
	var books []dialogue.Phrasebook
	reached := map[place]bool{}
	prompt := stuck.lastPrompt()
	for _, guess := range prompt.Guesses() {
		book := q.book.With(prompt, guess)
		s, err := q.examiner.peek(manner{stuck.convention, book}, stuck.clock, stuck.attempts...)
		if err != nil {
			return nil, err
		}
		if s.Ending != games.Interrupted || !s.player.History.GotPast(prompt) {
			continue
		}

		at := place{prompt: s.lastPrompt().Key}
		if t := s.lastTurn(); t != nil {
			at.board, _ = s.drawn(*t)
		}
		if !reached[at] {
			reached[at] = true
			books = append(books, book)
		}
	}
	return books, nil
}

// takesOnlyLegalMoves says whether the program redraws its board in the same words after each
// legal move, and has others for each illegal one.
func (q *inquiry) takesOnlyLegalMoves(c convention) (usual []string, takes bool, err error) {
	for i, a := range trials {
		s, t, err := q.try(c, a)
		_, drawn := s.drawn(t)
		mayHaveDeclined := t.strange || t.endsOnChoice && s.asksBeforeDrawing()
		differs := i > 0 && len(newSentences(t.output, usual)) > 0
		if err != nil || !drawn || s.unprompted || mayHaveDeclined || differs {
			return nil, false, err
		}
		usual = sentences(t.output)
	}

	for _, a := range []attempt{diagonalTrial, distantTrial} {
		_, t, err := q.try(c, a)
		if err != nil || len(newSentences(t.output, usual)) == 0 {
			return nil, false, err
		}
	}
	return usual, true, nil
}

// asksBeforeDrawing says whether the board came only after our answer, which may then have called the move off.
func (s session) asksBeforeDrawing() bool {
	return len(readBoards(s.lastPrompt().Shown)) > 0
}
