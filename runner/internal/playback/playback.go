// Package playback plays one case on a program, and decides whether it passed.
//
// [Stage.Play] types a case's lines for each of its seeds, and gives a [Playback].
// [Playback.Judge] holds that against an [Expectation]: the case's own, or what the [Reference] solution does.
// Replaying and marking both go through these two, so a case cannot pass in one and fail in the other
// unless they ask for different levels of comparison.
package playback

import (
	"context"
	"fmt"
	"maps"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// A Runner makes one run. It may start the program again, and then asks for a new player.
type Runner func(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error)

// Once returns a runner that starts the program a single time for each run.
func Once(program games.Program) Runner {
	return func(launch games.Launch, newPlayer func() games.Player) (games.Transcript, error) {
		return program.Run(launch, newPlayer())
	}
}

// A Stage says how cases are played.
type Stage struct {
	// Runner is nil for the case's engine.
	Runner    Runner
	Sanitized bool
	// DiscardScreen saves keeping a screen that nobody will look at.
	DiscardScreen bool
	// AfterRun, if not nil, is called after each seed.
	AfterRun func()
}

// A Playback is what a case produced, over all its seeds.
type Playback struct {
	Case *scenarios.Case
	// Files holds what the runs wrote, one run's text after the other's.
	Files map[string]string
	// Facts are those of the first run.
	Facts map[string]string
	// UnsteadyFact describes an expected fact that was not the same for every seed.
	UnsteadyFact string
	// Last is the final run, which is the first that ended badly if any did.
	Last games.Transcript
	// Untyped counts the lines that a run did not ask for.
	Untyped int

	screen spool
	// runs holds every run, but only for a case that is judged by more than the screen as a whole.
	runs []games.Transcript
	// linesAfter holds the number of screen lines after each seed.
	linesAfter []uint32
	// improviser, if not nil, plays in place of the case's script, and improvised holds what it typed for each seed.
	improviser func(seed uint32) games.Player
	improvised map[uint32][]string
}

// Play runs a case until its seeds are done or a run ends badly. The caller closes the result.
func (s Stage) Play(ctx context.Context, c *scenarios.Case) (*Playback, error) {
	improviser, err := s.improviserFor(c)
	if err != nil {
		return nil, err
	}

	p := &Playback{Case: c, improviser: improviser}
	for seed := range c.Seeds.All() {
		if err := s.playSeed(ctx, p, seed); err != nil {
			p.Close()
			return nil, err
		}
		if p.Last.Ending != games.Exited || p.Last.Memory != nil {
			break
		}
	}
	return p, nil
}

func (s Stage) playSeed(ctx context.Context, p *Playback, seed uint32) error {
	newPlayer, lines := p.playerFor(seed)
	t, err := s.run(p.Case, seed, newPlayer)
	if err != nil {
		return err
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}

	p.Last = t
	p.Untyped = max(p.Untyped, lines-len(t.Typed))
	p.noteImprovised(seed, t)
	if needsEachRun(p.Case) {
		p.runs = append(p.runs, t)
	}
	p.addFiles(t.Files)
	p.addFacts(t.Facts, seed)
	if s.AfterRun != nil {
		s.AfterRun()
	}
	if s.DiscardScreen {
		return nil
	}
	return p.addScreen(t)
}

func (s Stage) run(c *scenarios.Case, seed uint32, newPlayer func() games.Player) (games.Transcript, error) {
	if s.Runner == nil {
		return c.Setup.Engine().Run(games.Launch{Clock: seed, Files: c.InputFiles}, newPlayer())
	}
	launch, err := Launch(c, seed)
	if err != nil {
		return games.Transcript{}, err
	}
	launch.Sanitized = s.Sanitized

	t, err := s.Runner(launch, newPlayer)
	if err == nil && needsFacts(c) {
		t.Facts = c.Setup.Observe(t)
	}
	if c.Call != "" {
		t.Facts = withResult(t.Facts, t.Returned)
	}
	return t, err
}

func needsFacts(c *scenarios.Case) bool {
	return len(c.Expect.Facts) > 0 || c.FromReference().ExitCode
}

func needsEachRun(c *scenarios.Case) bool {
	return c.Expect.SeeksTexts() || JudgesAnswers(c)
}

// Launch returns the world that a real program starts in, for one seed of a case.
// It fails with a [games.Mistake] if only the engine can play the case.
func Launch(c *scenarios.Case, seed uint32) (games.Launch, error) {
	launch := games.Launch{Clock: seed, Args: c.Args, Files: map[string]string{}, Patience: games.Patient}
	launch.Stdin = c.Stdin
	launch.Call = c.Call
	launch.IgnoreStderr = c.IgnoreStderr
	launch.ExtraOutput = extraOutput(c)
	if c.Clock != nil {
		launch.Clock = *c.Clock
	}
	err := c.Setup.Stage(&launch)
	maps.Copy(launch.Files, c.InputFiles)
	return launch, err
}

// extraOutput lets a program that is fed a large file print in proportion to it, and to what is expected.
func extraOutput(c *scenarios.Case) int {
	if c.Stdin == nil {
		return 0
	}
	size := len(*c.Stdin)
	if screen := c.Expect.Screen; screen != nil {
		size = max(size, sizeOf(c.Suite.File, *screen))
	}
	return 3 * size
}

func (p *Playback) addFiles(files map[string]string) {
	if p.Files == nil {
		p.Files = files
		return
	}
	for name, content := range files {
		p.Files[name] += content
	}
}

func (p *Playback) addFacts(facts map[string]string, seed uint32) {
	if p.Facts == nil {
		p.Facts = facts
	}
	for _, fact := range p.Case.Expect.Facts {
		first, now := p.Facts[fact.Name], facts[fact.Name]
		if first != now && p.UnsteadyFact == "" {
			p.UnsteadyFact = fmt.Sprintf("%s is %s for the first seed, but %s for seed %d", fact.Name, first, now, seed)
		}
	}
}

func (p *Playback) addScreen(t games.Transcript) error {
	screen := t.Screen
	if p.Case.NoEcho {
		screen = t.Output()
	}
	p.linesAfter = append(p.linesAfter, uint32(p.Lines()+strings.Count(screen, "\n")))
	return p.screen.add(screen)
}

// Screen returns what all the runs showed. It can be read until the playback is closed.
func (p *Playback) Screen() games.Content { return p.screen.open }

// Lines counts the lines of the screen.
func (p *Playback) Lines() int {
	if len(p.linesAfter) == 0 {
		return 0
	}
	return int(p.linesAfter[len(p.linesAfter)-1])
}

// File returns a file as the run left it, which may be as it was given.
func (p *Playback) File(name string) (content string, exists bool) {
	if content, ok := p.Files[name]; ok {
		return content, true
	}
	content, exists = p.Case.InputFiles[name]
	return content, exists
}

// Close releases the screen.
func (p *Playback) Close() { p.screen.close() }
