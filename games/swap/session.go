package swap

import (
	"fmt"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// A manner is how one program is talked to.
type manner struct {
	convention convention
	book       dialogue.Phrasebook
}

func (m manner) withBook(book dialogue.Phrasebook) manner {
	m.book = book
	return m
}

// A session is one run of the program.
type session struct {
	games.Transcript
	*script
	player *dialogue.Player
	clock  uint32
}

// begin puts the session at the start of its script.
func (s *session) begin(m manner, attempts []attempt) games.Player {
	s.script = &script{convention: m.convention, attempts: attempts}
	s.player = &dialogue.Player{Script: s.script, Book: m.book, Seeds: []uint32{s.clock}}
	return s.player.Reply
}

// finish shows the script what the program printed after its last read.
func (s *session) finish() {
	if s.Ending != games.Interrupted {
		responses := s.Responses()
		s.observe(responses[len(responses)-1])
	}
}

// play talks to the program in the manner that is known to work.
func (x *examiner) play(launch games.Launch, attempts ...attempt) (s session, err error) {
	s.clock = launch.Clock
	s.Transcript, err = x.Run(launch, func() games.Player { return s.begin(x.manner, attempts) })
	s.finish()
	return s, err
}

// playOpening plays on a start that can show the first attempt. It says whether that attempt was typed.
func (x *examiner) playOpening(attempts ...attempt) (s session, played bool, err error) {
	d, ok := x.dealFor(x.manner.convention, attempts[0])
	if !ok {
		return session{}, false, nil
	}
	s, err = x.play(games.Launch{Clock: d.clock}, attempts...)
	return s, err == nil && len(s.turns) > 0, err
}

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(m manner, clock uint32, attempts ...attempt) (session, error) {
	return x.peekWith(m, games.Launch{Clock: clock, Patience: games.Brief}, attempts...)
}

func (x *examiner) peekWith(m manner, launch games.Launch, attempts ...attempt) (s session, err error) {
	s.clock = launch.Clock
	s.Transcript, err = x.Program.Run(launch, s.begin(m, attempts))
	s.finish()
	return s, err
}

// lastPrompt is for a run that read something.
func (s session) lastPrompt() dialogue.Prompt {
	return s.player.History[len(s.player.History)-1].Prompt
}

func (s session) failed() bool { return s.Ending != games.Exited && s.Ending != games.Interrupted }

// failure returns the finding of a run that crashed or passed a limit, or nil.
func (s session) failure() []games.Finding {
	return games.RunFindings(s.Transcript, s.context(), false)
}

// endsOnGuess says whether the last line went to a prompt that may be for something else.
func (s session) endsOnGuess() bool {
	if s.start == nil {
		return len(s.Typed) > 0
	}
	return len(s.turns) > 1 && s.turns[len(s.turns)-2].strange
}

func (s session) hasMemoryError() bool { return s.Memory != nil && !s.Memory.Leak }

// context starts a message about the end of the run.
func (s session) context() string {
	switch len(s.turns) {
	case 0:
		return "At the start"
	case 1:
		return fmt.Sprintf("After the move %q", s.lastTurn().typed)
	}
	return fmt.Sprintf("After %d moves, the last of them %q,", len(s.turns), s.lastTurn().typed)
}

// findings returns one finding, with the run and a board for its evidence.
func (s session) findings(code, message string, board *games.Grid) []games.Finding {
	return []games.Finding{{Code: code, Message: message, Grid: board, Shown: games.Excerpt(s.Transcript)}}
}
