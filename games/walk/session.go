package walk

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// floodHead is how much of an endless output is searched for a walk.
const floodHead = 16 << 10

// A session is one run of the program.
type session struct {
	games.Transcript
	*script
	player *dialogue.Player

	// These are not read from a sanitized run.
	printout
	grid  grid
	drawn bool
}

// begin puts the session at the start of its script.
func (s *session) begin(m manner, seed uint32) games.Player {
	s.script, s.player = m.player(seed)
	return s.player.Reply
}

func (s *session) readGrid() {
	s.printout = readPrintout(s.firstWalk())
	s.grid, s.drawn = s.final()
}

// play talks to the program in the manner that is known to work.
func (x *examiner) play(seed uint32, launch games.Launch) (s session, err error) {
	launch.FewDraws = true
	s.Transcript, err = x.Run(launch, func() games.Player { return s.begin(x.manner, seed) })
	if err == nil && !launch.Sanitized {
		s.readGrid()
	}
	return s, err
}

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(m manner, seed uint32) (session, error) {
	return x.peekAt(m, seed, games.Launch{Clock: x.trialClock})
}

func (x *examiner) peekAt(m manner, seed uint32, launch games.Launch) (s session, err error) {
	launch.FewDraws = true
	launch.Patience = games.Brief
	s.Transcript, err = x.Program.Run(launch, s.begin(m, seed))
	s.readGrid()
	return s, err
}

// opening returns the reads before the walk was over.
func (s session) opening() dialogue.History {
	if s.askedForMore() {
		return s.player.History[:s.walkReads-1]
	}
	return s.player.History
}

// firstWalk returns the output up to the end of the first walk.
func (s session) firstWalk() string {
	if s.askedForMore() {
		return s.player.History[:s.walkReads].Output()
	}
	output := strings.Join(s.Responses(), "\n")
	if s.Ending == games.Flooded {
		return output[:min(len(output), floodHead)]
	}
	return output
}

// context starts a message about a run in which both the seed and the clock were this number.
func (s session) context(seed uint32) string {
	if taken, typed := s.player.LastSeed(); typed {
		return fmt.Sprint("With seed ", taken)
	}
	if s.takesSeed() {
		return "Before it reads its seed"
	}
	return fmt.Sprint("With the clock at ", seed)
}

// hasNoRoomForGrid is true of an output that is too short for a grid in any layout.
func (s session) hasNoRoomForGrid() bool {
	const cellsLeftEmpty = size*size - alphabet
	responses := s.Responses()
	answer := responses[min(len(s.player.History.Through(1, dialogue.Seed)), len(responses)-1):]
	output := strings.Join(answer, "")
	signs := strings.Join(strings.Fields(output), "")
	hasFewSigns := len(signs)-countFunc([]rune(signs), isLetter) < cellsLeftEmpty/2
	return hasFewSigns && strings.Count(output, "\n") < size-1
}

// endsOnEmptyGrid is true of a run that asks for a seed at most, and then prints little but an array without a walk.
func (s session) endsOnEmptyGrid() bool {
	responses := s.Responses()
	last := responses[len(responses)-1]
	grids := readPrintout(last).grids
	if s.Ending != games.Exited || len(s.Typed) > 1 || len(grids) != 1 || !grids[0].isStandard() {
		return false
	}
	lines := slices.DeleteFunc(strings.Split(last, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	return len(lines) < size+minSide
}

func (s session) sawEndOfInput() bool { return s.player.History.Count(dialogue.EndInput) > 0 }
