// Package play lets a person play a game at the keyboard, and can record it as a scenario.
package play

import (
	"errors"
	"io"
	"math/rand/v2"
	"strconv"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/safefile"
)

// Options are the fields of runner.Play, where they are described.
type Options struct {
	Game     *games.Game
	Seed     *uint32
	Settings map[string]string
	Record   string

	ReadLine func() (string, bool)
	Echo     bool
	Screen   io.Writer
	Observer progress.Observer
}

// Run plays the game, and writes its files into the current folder.
func Run(o Options) (games.Transcript, error) {
	setup, err := o.configure()
	if err != nil {
		return games.Transcript{}, err
	}
	if _, err := o.earlierScenario(); err != nil {
		return games.Transcript{}, err // now, so that no game is played in vain
	}

	launch := games.Launch{Clock: rand.Uint32()}
	person := keyboard{Options: o}
	if o.Seed != nil {
		launch.Clock = *o.Seed
		person.script = setup.Script(games.Plan{HasSeed: true}, *o.Seed)
	}
	clockSeed := ""
	if o.takesSeedFromClock(setup) {
		clockSeed = strconv.FormatUint(uint64(launch.Clock), 10)
		o.Observer.Say("Seed " + clockSeed + " (replay this game with --seed " + clockSeed + ")")
	}

	t, err := setup.Engine().Run(launch, person.reply)
	if err != nil {
		return t, err
	}
	person.show(t.Screen[person.shown:])

	for name, content := range t.Files {
		err = errors.Join(err, o.write(name, []byte(content)))
	}
	if o.Record != "" {
		err = errors.Join(err, o.record(t, clockSeed))
	}
	return t, err
}

// takesSeedFromClock is false for a game that has a script for a bare seed, since that game asks for it.
func (o Options) takesSeedFromClock(setup games.Setup) bool {
	return o.Game.Seeded && setup.Script(games.Plan{HasSeed: true}, 0) == nil
}

func (o Options) write(path string, data []byte) error {
	if err := o.refuseInput(path); err != nil {
		return err
	}
	return safefile.Write(path, data)
}

func (o Options) refuseInput(path string) error {
	for _, input := range o.Settings {
		if safefile.Same(input, path) {
			return games.Place{File: path}.Mistakef("not written, because it is an input of this game")
		}
	}
	return nil
}

// A keyboard types its script, and then what the person types.
type keyboard struct {
	Options
	script []string
	// shown counts the bytes of the game's screen that the person has seen.
	shown int
}

func (k *keyboard) reply(output string) games.Reply {
	k.show(output)
	if len(k.script) > 0 {
		line := k.script[0]
		k.script = k.script[1:]
		k.show(line + "\n")
		return games.Reply{Line: line}
	}

	line, ok := k.ReadLine()
	switch {
	case !ok:
		return games.Reply{Action: games.EndInput}
	case k.Echo:
		k.show(line + "\n")
	default:
		k.shown += len(line + "\n") // the terminal has shown it
	}
	return games.Reply{Line: line}
}

func (k *keyboard) show(text string) {
	io.WriteString(k.Screen, reports.Safe(text))
	k.shown += len(text)
}
