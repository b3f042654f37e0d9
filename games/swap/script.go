package swap

import (
	"slices"
	"strings"

	"playmark/games/internal/dialogue"
)

const (
	// maxReadsBeforeBoard bounds the questions that are answered for a program that shows no board.
	maxReadsBeforeBoard = 6
	// maxAsides bounds the pauses and questions between two moves.
	maxAsides = 4
)

// A script gets a program to its first board, types a list of moves, and then interrupts it.
type script struct {
	convention convention
	attempts   []attempt
	// plan, if not nil, chooses the attempts once the board is seen.
	plan func(start Board) []attempt

	// opening is the output before the first move, and start the board in it.
	opening string
	start   *shownBoard
	// guide is a sorted board that is shown beside the real one, as the goal or as a map of cell numbers.
	guide *Board
	// board is what the moves so far should have made of the start.
	board Board
	turns []turn

	// untyped holds the remaining lines of the current move.
	untyped []string
	// movePrompts holds the reads that got the lines of the first move.
	movePrompts dialogue.History
	// unprompted is set if the program wanted a further line of a move without showing anything.
	unprompted bool
}

// A turn is one move, with all that the program showed until it asked for the next.
type turn struct {
	attempt attempt
	before  Board
	typed   string
	output  string
	// asksAgain is set if the program then waited for input, and strange if it did so at a prompt of unknown purpose.
	asksAgain, strange bool
	// endsOnChoice is set if the last line that the program got was our answer to a question.
	endsOnChoice bool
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

func (s *script) Answer(prompt dialogue.Prompt, learnt dialogue.Answer, past dialogue.History) dialogue.Answer {
	s.observe(prompt.Shown)
	isAside := learnt.IsAside() || learnt.Purpose == dialogue.Seed
	switch {
	case len(s.turns) == 0 && len(past) >= maxReadsBeforeBoard:
		return dialogue.Answer{Purpose: dialogue.Stop}
	case isAside && len(s.turns) == 0:
		return learnt
	case isAside && past.Streak(dialogue.Pause, dialogue.Choice, dialogue.Seed) < maxAsides:
		s.lastTurn().endsOnChoice = learnt.Purpose != dialogue.Pause
		return learnt
	case s.start == nil:
		return dialogue.FirstChoice()
	case s.isInMidMove():
		s.unprompted = s.unprompted || prompt.IsSilent()
		return s.nextLine(prompt)
	}

	if last := s.lastTurn(); last != nil {
		last.asksAgain = true
		last.strange = learnt.Purpose != dialogue.Input && !s.movePrompts.Asked(prompt)
	}
	if s.plan != nil && len(s.turns) == 0 {
		s.attempts = s.plan(s.board)
	}
	if len(s.turns) == len(s.attempts) {
		return dialogue.Answer{Purpose: dialogue.Stop}
	}
	s.beginTurn()
	return s.nextLine(prompt)
}

func (s *script) beginTurn() {
	a := s.attempts[len(s.turns)]
	s.untyped = s.convention.lines(s.board, a)
	s.turns = append(s.turns, turn{attempt: a, before: s.board, typed: strings.Join(s.untyped, " ⏎ ")})
	if a.isLegal() {
		s.board = s.board.after(a.move())
	}
}

func (s *script) nextLine(prompt dialogue.Prompt) dialogue.Answer {
	answer := dialogue.Answer{Purpose: dialogue.Input, Line: s.untyped[0]}
	s.untyped = s.untyped[1:]
	s.lastTurn().endsOnChoice = false
	if len(s.turns) == 1 {
		s.movePrompts = append(s.movePrompts, dialogue.Exchange{Prompt: prompt, Answer: answer})
	}
	return answer
}

// carriedOut counts the legal moves that are seen to work, up to the first that is not.
func (s *script) carriedOut() int {
	count := 0
	for _, t := range s.turns {
		if !t.attempt.isLegal() {
			continue
		}
		if !s.showsSwap(t) {
			break
		}
		count++
	}
	return count
}

func (s *script) showsSwap(t turn) bool {
	after, drawn := s.drawn(t)
	return drawn && after == t.swapped()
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
