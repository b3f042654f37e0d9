package swap

import (
	"slices"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// How far the answers before the first move have got.
const (
	noBoardShown = iota
	sortedBoardShown
	fixedBoardShown
	randomBoardShown
)

// learnOpening finds answers that lead to a board, and if they can, to another one at each start.
func (x *examiner) learnOpening() error {
	study := dialogue.Study{Goal: randomBoardShown, Try: x.tryOpening}
	study.Guesses = func(question dialogue.Exchange) []dialogue.Answer {
		if followsBoard := question.Purpose == dialogue.Stop; followsBoard {
			return []dialogue.Answer{{Purpose: dialogue.Pause}} // that board may only be an example
		}
		return append(question.Prompt.Guesses("6", "2"), dialogue.Answer{Purpose: dialogue.Seed})
	}

	lesson, err := study.Learn(nil)
	if err == nil && lesson.Progress > noBoardShown {
		lesson, err = study.FindPauses(lesson)
		x.manner.book = lesson.Phrasebook()
	}
	return err
}

func (x *examiner) tryOpening(book dialogue.Phrasebook) (dialogue.History, int, error) {
	m := manner{book: book}
	first, err := x.peek(m, x.clock(0))
	history := first.player.History
	switch {
	case err != nil || first.start == nil:
		return history, noBoardShown, err
	case first.start.sorted():
		return history, sortedBoardShown, nil
	}

	second, err := x.peek(m, x.clock(1))
	if second.start == nil || second.start.Board == first.start.Board {
		return history, fixedBoardShown, err
	}
	return history, randomBoardShown, err
}

// maxPhrasebooks bounds the searches for a convention.
const maxPhrasebooks = 8

// discover finds out how the program takes a move, and what it asks between moves.
// It returns false rather than guess.
func (x *examiner) discover() (bool, error) {
	best, tried, err := x.findConvention()
	if err != nil {
		return false, err
	}
	if best.changed == 0 {
		return x.findIdleSwap(tried)
	}

	x.manner = best.manner
	x.usual = best.usual
	swapsWrongly := best.garbled && best.touching > 0
	if len(best.exact) == 0 {
		return swapsWrongly || x.fixedNotation != "", nil
	}
	return true, x.learnAsides(best.exact[0])
}

// findConvention first takes every prompt after the board for that of a move. If that explains
// too little, it takes one more prompt after another for a pause or a question.
func (x *examiner) findConvention() (best fit, tried []dialogue.Phrasebook, err error) {
	books := []dialogue.Phrasebook{x.manner.book}
	for i := 0; i < min(len(books), maxPhrasebooks); i++ {
		q := inquiry{examiner: x, book: books[i]}
		if err := q.findBestFit(); err != nil {
			return best, nil, err
		}
		if q.best.beats(best) {
			best = q.best
		}
		if best.isConvincing() {
			break
		}

		more, err := q.otherPhrasebooks()
		if err != nil {
			return best, nil, err
		}
		books = append(books, more...)
	}
	return best, books, nil
}

// learnAsides finds the answers that keep a game going after a move that works, and after one that is refused.
func (x *examiner) learnAsides(works attempt) error {
	d, _ := x.dealFor(x.manner.convention, works)
	for _, plan := range [][]attempt{{works, works, works}, {diagonalTrial, works}} {
		if _, err := x.learnToPlay(games.Launch{Clock: d.clock, Patience: games.Brief}, plan); err != nil {
			return err
		}
	}
	return nil
}

// learnToPlay adds to the phrasebook what it takes to get through these moves, and says whether that can be done.
func (x *examiner) learnToPlay(launch games.Launch, plan []attempt) (bool, error) {
	var movePrompts dialogue.History
	legal := slices.DeleteFunc(slices.Clone(plan), func(a attempt) bool { return !a.isLegal() })
	study := dialogue.Study{Goal: len(legal)}
	study.Try = func(book dialogue.Phrasebook) (dialogue.History, int, error) {
		s, err := x.peekWith(x.manner.withBook(book), launch, plan...)
		movePrompts = s.movePrompts
		return s.player.History, s.carriedOut(), err
	}
	study.Guesses = func(question dialogue.Exchange) []dialogue.Answer {
		_, isKnown := x.manner.book[question.Prompt.Key]
		if isKnown || movePrompts.Asked(question.Prompt) {
			return nil
		}
		return question.Prompt.Guesses()
	}

	lesson, err := study.Learn(x.manner.book)
	x.manner.book = lesson.Book
	if lesson.Progress < study.Goal {
		return false, err
	}
	for _, question := range lesson.History.Questions() {
		if question.Purpose == dialogue.Input {
			x.manner.book = x.manner.book.With(question.Prompt, dialogue.Answer{Purpose: dialogue.Input})
		}
	}
	return true, err
}

// likeliestConvention is the engine's, with the notation that the teacher demands if there is one.
func (x *examiner) likeliestConvention() convention {
	fixed := slices.Index(notationNames(), x.fixedNotation)
	return convention{notations[max(fixed, 0)], oneLineForm}
}

func (x *examiner) giveUp() error {
	likeliest := manner{convention: x.likeliestConvention(), book: x.manner.book}
	s, err := x.peek(likeliest, x.deals[0].clock, trials[0])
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

// findIdleSwap recognises a program that tells legal moves from illegal ones, but never changes its board.
func (x *examiner) findIdleSwap(books []dialogue.Phrasebook) (bool, error) {
	for _, book := range books {
		q := inquiry{examiner: x, book: book}
		for _, c := range x.conventions(plainForms) {
			usual, isIdle, err := q.takesOnlyLegalMoves(c)
			if err != nil || isIdle {
				x.manner, x.usual, x.idle = manner{c, book}, usual, true
				return true, err
			}
		}
	}
	return false, nil
}
