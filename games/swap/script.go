package swap

import (
	"slices"
	"strings"

	"playmark/games/internal/dialogue"
)

const (
	// maxReadsBeforeBoard bounds the questions that are answered for a program that shows no board.
	maxReadsBeforeBoard = 4
	// maxInterludes bounds the pauses and questions between two moves.
	maxInterludes = 3
)

// A script gets a program to its first board, types a list of moves, and then interrupts it.
type script struct {
	convention convention
	attempts   []attempt

	// opening is the output before the first move, and start the board in it.
	opening string
	start   *shownBoard
	// guide is a sorted board that is shown beside the real one, as the goal or as a map of cell numbers.
	guide *Board
	// board is what the moves so far should have made of the start.
	board Board
	turns []turn

	// untyped holds the remaining lines of the current move.
	untyped    []string
	interludes int
	// unprompted is set if the program wanted a further line of a move without showing anything.
	unprompted bool
	// justAnswered is set if a yes-or-no question came after the last line of a move.
	justAnswered bool
	// answerRefused is set if such a question kept coming back.
	answerRefused bool
}

// A turn is one move, with all that the program showed until it asked for the next.
type turn struct {
	attempt attempt
	before  Board
	typed   string
	output  string
	// asksAgain is set if the program then waited for another move.
	asksAgain bool
}

// swapped returns the board with the attempt carried out.
func (t turn) swapped() Board { return t.before.after(t.attempt.move()) }

func (s *script) lastTurn() *turn {
	if len(s.turns) == 0 {
		return nil
	}
	return &s.turns[len(s.turns)-1]
}

func (s *script) isInMidMove() bool { return len(s.untyped) > 0 }

func (s *script) hasMovesLeft() bool { return len(s.turns) < len(s.attempts) }

func (s *script) Purpose(prompt dialogue.Prompt, past dialogue.History) dialogue.Purpose {
	s.observe(prompt.Shown)
	allowsInterlude := s.interludes < maxInterludes
	switch {
	case s.start == nil:
		return purposeBeforeBoard(prompt, past)
	case s.isInMidMove() && !prompt.IsPause():
		s.unprompted = s.unprompted || prompt.Line == ""
		return dialogue.Input
	case allowsInterlude && prompt.IsPause():
		s.interludes++
		return dialogue.Pause
	case allowsInterlude && prompt.IsYesNo() && !s.sawWin():
		s.interludes++
		s.justAnswered = true
		return dialogue.CarryOn
	case !allowsInterlude && prompt.IsYesNo():
		s.answerRefused = true
	}
	return s.nextTurn()
}

func purposeBeforeBoard(prompt dialogue.Prompt, past dialogue.History) dialogue.Purpose {
	switch {
	case len(past) >= maxReadsBeforeBoard:
		return dialogue.Stop
	case prompt.IsPause():
		return dialogue.Pause
	case prompt.IsYesNo():
		return dialogue.Start
	case prompt.NamesSeed():
		return dialogue.Seed
	}
	return dialogue.Choice
}

// sawWin keeps the player from starting a new game after the last move.
func (s *script) sawWin() bool {
	last := s.lastTurn()
	return last != nil && !s.hasMovesLeft() && announcesWin(sentences(last.output))
}

func (s *script) nextTurn() dialogue.Purpose {
	if last := s.lastTurn(); last != nil {
		last.asksAgain = true
	}
	if !s.hasMovesLeft() {
		return dialogue.Stop
	}

	a := s.attempts[len(s.turns)]
	s.untyped = s.convention.lines(s.board, a)
	s.interludes = 0
	s.turns = append(s.turns, turn{attempt: a, before: s.board, typed: strings.Join(s.untyped, " ⏎ ")})
	if a.isLegal() {
		s.board = s.board.after(a.move())
	}
	return dialogue.Input
}

func (s *script) NextInput() string {
	line := s.untyped[0]
	s.untyped = s.untyped[1:]
	s.justAnswered = false
	return line
}

func (s *script) observe(shown string) {
	if last := s.lastTurn(); last != nil {
		last.output += shown + "\n"
		return
	}
	s.opening += shown + "\n"
	for _, b := range readBoards(shown) {
		s.observeOpeningBoard(b)
	}
}

// observeOpeningBoard takes the latest board for the start, but never a sorted one in place of an unsorted one.
func (s *script) observeOpeningBoard(b shownBoard) {
	switch {
	case s.start == nil:
	case s.start.sorted():
		s.guide = &s.start.Board
	case b.sorted():
		s.guide = &b.Board
		return
	}
	s.start = &b
	s.board = b.Board
}

// drawn returns the board that a turn left on the screen, if any.
func (s *script) drawn(t turn) (Board, bool) {
	boards := readBoards(t.output)
	isGuide := func(b shownBoard) bool { return s.guide != nil && b.Board == *s.guide }
	if i := slices.IndexFunc(boards, isGuide); i >= 0 {
		boards = slices.Delete(boards, i, i+1)
	}
	if len(boards) == 0 {
		return Board{}, false
	}
	return boards[len(boards)-1].Board, true
}
