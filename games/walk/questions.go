package walk

import (
	"fmt"
	"strconv"
	"strings"

	"playmark/games"
)

// peek plays without consequences: a wrong guess may well make a correct program loop.
func (x *examiner) peek(p *player) (g grid, drawn bool, err error) {
	t, err := x.Program.Run(games.Launch{Clock: 1, FewDraws: true, Patience: games.Brief}, p.reply)
	g, drawn = readPrintout(strings.Join(t.Responses(), "\n")).final()
	return g, drawn, err
}

// learnQuestions finds out what the program's prompts are for, from what the answers do to its grid.
func (x *examiner) learnQuestions() error {
	const otherSize = 12
	p := &player{size: strconv.Itoa(otherSize), seed: 1}
	g, drawn, err := x.peek(p)
	switch {
	case err != nil:
		return err
	case drawn && len(g.cells) == otherSize && p.questions > 0:
		return x.checkSizeQuestion(g)
	case p.questions == 0 && p.pauses > 0:
		return x.checkPause()
	}
	return nil
}

// checkSizeQuestion tells a program whose grid follows the typed number to use the handout's from now on.
func (x *examiner) checkSizeQuestion(other grid) error {
	x.size = strconv.Itoa(size)
	s, err := x.show(1, 1, false)
	if !s.drawn || !s.grid.isStandard() {
		x.size = ""
		return err
	}
	x.Report(games.Finding{
		Code: wrongSize, Grid: other.evidence(), FailedRuns: 1, TotalRuns: 1,
		Message: fmt.Sprintf("The program asks for the size: told %[1]d, it prints %[1]d rows.", len(other.cells)),
	})
	return err
}

// checkPause takes "Type a number and hit Enter" for the seed's prompt if the number changes the walk.
func (x *examiner) checkPause() error {
	walks := map[string]bool{}
	for seed := uint32(1); seed <= 4 && len(walks) < 2; seed++ {
		g, drawn, err := x.peek(&player{seed: seed, seedAtPause: true})
		if err != nil {
			return err
		} else if drawn {
			walks[g.String()] = true
		}
	}
	x.seedAtPause = len(walks) > 1
	return nil
}
