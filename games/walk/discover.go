package walk

import (
	"fmt"
	"strconv"
	"strings"

	"playmark/games"
	"playmark/games/internal/dialogue"
)

// discover finds out what the program's prompts are for, from what the answers do to its grid.
func (x *examiner) discover() error {
	const otherSize = 12
	player := script{size: strconv.Itoa(otherSize)}.player(1)
	g, drawn, err := x.peek(player)
	if err != nil {
		return err
	}

	asks := countQuestions(player.History) > 0
	pauses := player.History.Count(dialogue.Pause) > 0
	switch {
	case asks && drawn && g.height() == otherSize:
		return x.discoverSizeQuestion(g)
	case pauses && !asks:
		return x.discoverSeedAtPause()
	}
	return nil
}

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(player *dialogue.Player) (g grid, drawn bool, err error) {
	t, err := x.Program.Run(games.Launch{Clock: 1, FewDraws: true, Patience: games.Brief}, player.Reply)
	g, drawn = readPrintout(strings.Join(t.Responses(), "\n")).final()
	return g, drawn, err
}

// discoverSizeQuestion tells a program whose grid follows the typed number to use the handout's from now on.
func (x *examiner) discoverSizeQuestion(resized grid) error {
	x.script.size = strconv.Itoa(size)
	s, err := x.play(1, 1, false)
	if !s.drawn || !s.grid.isStandard() {
		x.script.size = ""
		return err
	}

	x.Report(games.Finding{
		Code:       wrongSize,
		Message:    fmt.Sprintf("The program asks for the size: told %[1]d, it prints %[1]d rows.", resized.height()),
		Grid:       resized.evidence(),
		FailedRuns: 1,
		TotalRuns:  1,
	})
	return err
}

// discoverSeedAtPause takes "Hit Enter after a number" for the seed's prompt if the number changes the walk.
func (x *examiner) discoverSeedAtPause() error {
	const trials = 4
	walks := map[string]bool{}
	for seed := uint32(1); seed <= trials && len(walks) < 2; seed++ {
		g, drawn, err := x.peek(script{seedAtPause: true}.player(seed))
		if err != nil {
			return err
		}
		if drawn {
			walks[g.String()] = true
		}
	}
	x.script.seedAtPause = len(walks) > 1
	return nil
}
