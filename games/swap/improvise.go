package swap

import (
	"playmark/games"
)

// Improvise solves the board that the program shows, which need not be the engine's for that seed.
// The moves are typed as the program takes them, or else as the engine does.
func (s *setup) Improvise(plan games.Plan, program games.Program) (func(seed uint32) games.Player, error) {
	if plan.RawInput || plan.Moves == nil || plan.Moves.Text != playToTheWin {
		return nil, nil
	}
	m, err := s.mannerOf(program)
	return m.solver, err
}

// mannerOf studies a program as the examiner does, and judges nothing.
func (s *setup) mannerOf(program games.Program) (manner, error) {
	x := &examiner{Exam: &games.Exam{Program: program}, fixedNotation: s.convention}
	x.manner.convention = x.likeliestConvention()
	if err := x.learnOpening(); err != nil {
		return x.manner, err
	}
	if _, err := x.probeStart(); err != nil || len(x.deals) == 0 {
		return x.manner, err
	}
	_, err := x.discover()
	return x.manner, err
}

// solver ends the input after its last move, as the lines of any other case do.
func (m manner) solver(seed uint32) games.Player {
	s := session{clock: seed}
	player := s.begin(m, nil)
	s.plan = func(start Board) []attempt { return attemptsOf(Solve(start, DefaultEffort)) }

	return func(shown string) games.Reply {
		reply := player(shown)
		if reply.Action == games.Interrupt {
			reply.Action = games.EndInput
		}
		return reply
	}
}
