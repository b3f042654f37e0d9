package playback

import (
	"playmark/games"
	"playmark/scenarios"
)

// improviserFor returns nil if the case's lines are known before it is played.
func (s Stage) improviserFor(c *scenarios.Case) (func(seed uint32) games.Player, error) {
	setup, canImprovise := c.Setup.(games.Improviser)
	if !canImprovise || s.Runner == nil {
		return nil, nil
	}
	return setup.Improvise(c.Plan, rehearsal{s.Runner, c})
}

// A rehearsal is the program with a case's arguments and files, in runs that count for nothing.
type rehearsal struct {
	runner Runner
	c      *scenarios.Case
}

func (r rehearsal) Run(asked games.Launch, player games.Player) (games.Transcript, error) {
	launch, err := Launch(r.c, asked.Clock)
	if err != nil {
		return games.Transcript{}, err
	}
	launch.Clock = asked.Clock
	launch.Patience = games.Brief
	return r.runner(launch, func() games.Player { return player })
}

// playerFor also returns how many lines the program should ask for, as far as that is known.
func (p *Playback) playerFor(seed uint32) (newPlayer func() games.Player, lines int) {
	if p.improviser != nil {
		return func() games.Player { return p.improviser(seed) }, 0
	}
	script := p.Case.Script(seed)
	return func() games.Player { return games.Typing(script) }, len(script)
}

func (p *Playback) noteImprovised(seed uint32, t games.Transcript) {
	if p.improviser == nil {
		return
	}
	if p.improvised == nil {
		p.improvised = map[uint32][]string{}
	}
	for _, input := range t.Typed {
		p.improvised[seed] = append(p.improvised[seed], input.Line)
	}
}

// linesFor returns what was typed for a seed that has been played.
func (p *Playback) linesFor(seed uint32) []string {
	if p.improviser != nil {
		return p.improvised[seed]
	}
	return p.Case.Script(seed)
}
