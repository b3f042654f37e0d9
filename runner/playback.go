// Package runner replays scenarios and marks programs.
package runner

import (
	"context"
	"fmt"
	"maps"
	"sort"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// A playback is what a case produced, over all its seeds.
type playback struct {
	c      *scenarios.Case
	screen spool
	files  map[string]string
	facts  map[string]string
	// varying names a fact that was not the same for every seed.
	varying string
	// last is the final run, which is the first that ended badly if any did.
	last games.Transcript
	// linesAfter holds the number of screen lines after each seed.
	linesAfter []uint32
	untyped    int
}

// A stage says how a case is played.
type stage struct {
	// program is nil for the case's engine.
	program   games.Program
	sanitized bool
	// discard drops a screen that nobody will look at.
	discard bool
	// onRun, if not nil, is called after each seed.
	onRun func()
}

func (s stage) play(ctx context.Context, c *scenarios.Case) (*playback, error) {
	p := &playback{c: c}
	lines := 0
	for seed := range c.Seeds.All() {
		script := c.Script(seed)
		t, err := s.run(c, seed, script)
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return p, err
		}
		p.last, p.untyped = t, max(p.untyped, len(script)-len(t.Typed))
		p.gather(t, seed)
		if !s.discard {
			screen := t.Screen
			if c.NoEcho {
				screen = t.Output()
			}
			lines += strings.Count(screen, "\n")
			p.linesAfter = append(p.linesAfter, uint32(lines))
			if err := p.screen.add(screen); err != nil {
				return p, err
			}
		}
		if s.onRun != nil {
			s.onRun()
		}
		if t.Ending != games.Exited || t.Memory != nil {
			break
		}
	}
	return p, nil
}

func (s stage) run(c *scenarios.Case, seed uint32, script []string) (games.Transcript, error) {
	if s.program == nil {
		return c.Setup.Engine().Run(games.Launch{Clock: seed, Files: c.InputFiles}, games.Typing(script))
	}
	launch := games.Launch{Clock: seed, Args: c.Args, Files: map[string]string{}, Sanitized: s.sanitized, Patience: games.Patient}
	if c.Clock != nil {
		launch.Clock = *c.Clock
	}
	if err := c.Setup.Stage(&launch); err != nil {
		return games.Transcript{}, err
	}
	maps.Copy(launch.Files, c.InputFiles)
	t, err := s.program.Run(launch, games.Typing(script))
	if err == nil && len(c.Expect.Facts) > 0 {
		t.Facts = c.Setup.Observe(t)
	}
	return t, err
}

func (p *playback) gather(t games.Transcript, seed uint32) {
	if p.files == nil {
		p.files = t.Files
	} else {
		for name, content := range t.Files {
			p.files[name] += content
		}
	}
	if p.facts == nil {
		p.facts = t.Facts
	}
	for _, fact := range p.c.Expect.Facts {
		if first, value := p.facts[fact.Name], t.Facts[fact.Name]; first != value && p.varying == "" {
			p.varying = fmt.Sprintf("%s is %s for the first seed, but %s for seed %d", fact.Name, first, value, seed)
		}
	}
}

// seedAt returns the seed that printed a line of the screen.
func (p *playback) seedAt(line int) (seed uint32) {
	skip := sort.Search(len(p.linesAfter)-1, func(i int) bool { return int(p.linesAfter[i]) >= line })
	for seed = range p.c.Seeds.All() {
		if skip--; skip < 0 {
			break
		}
	}
	return seed
}

// typedUpTo returns the input that led to a line of the screen.
func (p *playback) typedUpTo(line int) []string {
	if len(p.linesAfter) > 1 {
		return p.c.Script(p.seedAt(line))
	}
	var typed []string
	at, offset := 1, 0
	for _, in := range p.last.Typed {
		at, offset = at+strings.Count(p.last.Screen[offset:in.Offset], "\n"), in.Offset
		if at > line && !p.c.NoEcho {
			break
		}
		typed = append(typed, in.Line)
	}
	return typed
}
