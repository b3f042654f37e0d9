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
	player *dialogue.Player

	// These are not read from a sanitized run.
	printout
	grid  grid
	drawn bool
}

func (x *examiner) play(seed, clock uint32, sanitized bool) (session, error) {
	var s session
	var err error
	launch := games.Launch{Clock: clock, Sanitized: sanitized, FewDraws: true}
	s.Transcript, err = x.Run(launch, func() games.Player {
		s.player = x.script.player(seed)
		return s.player.Reply
	})
	if err != nil || sanitized {
		return s, err
	}

	s.printout = readPrintout(s.firstWalk())
	s.grid, s.drawn = s.final()
	return s, nil
}

// askedForMore says whether the program wanted input after its walk, which could only be guessed.
func (s session) askedForMore() bool { return s.player.History.Count(dialogue.Leave) > 0 }

// firstWalk returns the output up to the end of the first walk.
func (s session) firstWalk() string {
	if s.askedForMore() {
		return s.player.History.Through(1, dialogue.Leave).Output()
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
	failedAtOnce := s.Ending != games.Exited && len(s.Typed) == 0 && s.Screen == ""
	if failedAtOnce {
		return fmt.Sprint("With seed ", seed)
	}
	return fmt.Sprint("With the clock at ", seed)
}

func (s session) layoutFindings() []games.Finding {
	var found []games.Finding
	note := func(code, message string) {
		found = append(found, games.Finding{Code: code, Message: message})
	}

	if len(s.grids) > 1 && s.Ending == games.Exited {
		note(extraGrids, fmt.Sprintf("The program prints %d grids, not only the final one.", len(s.grids)))
	}
	if s.grid.lowerCase {
		note(games.LayoutCase, "The walk is in lower-case letters.")
	}
	if s.grid.marker != empty {
		note(emptyCells, fmt.Sprintf("Unvisited cells hold %q.", s.grid.marker))
	}
	if slices.ContainsFunc(s.grid.lines, s.grid.isSpacedOddly) {
		note(games.LayoutSpacing, "The rows are not printed as cells with one blank between them.")
	}
	if s.otherLines > len(s.Typed) {
		note(games.LayoutExtraText, "The program prints more than the prompt and the array.")
	}
	return found
}

func (g grid) isSpacedOddly(line string) bool {
	line = strings.TrimRight(line, " ")
	blanks := g.width() - 1
	return len([]rune(line)) != g.width()+blanks || strings.Count(line, " ") != blanks
}
