package runner

import (
	"errors"
	"io"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

// A Play is one game with a person at the keyboard.
type Play struct {
	Game *games.Game
	// Seed is nil if the game is to ask for one, or to get a new one.
	Seed *uint32
	// Settings holds the text of settings, as a scenario would give them.
	Settings map[string]string
	// Record is where the game is saved as a scenario, if anywhere.
	Record string

	// ReadLine returns false at the end of the input.
	ReadLine func() (string, bool)
	// Echo is set where no terminal shows what was typed.
	Echo     bool
	Screen   io.Writer
	Observer Observer
}

// Run plays the game, and writes its files into the current folder.
func (p Play) Run() (games.Transcript, error) {
	setup, err := p.configure()
	if err != nil {
		return games.Transcript{}, err
	}
	// A game that has a script for a bare seed asks for it; any other seeded game takes it from the clock.
	var script []string
	asksForSeed := p.Game.Seeded && setup.Script(games.Plan{HasSeed: true}, 0) != nil
	launch := games.Launch{Clock: rand.Uint32()}
	if p.Seed != nil {
		launch.Clock = *p.Seed
		script = setup.Script(games.Plan{HasSeed: true}, *p.Seed)
	}
	keys := p.recordedSettings()
	if p.Game.Seeded && !asksForSeed {
		seed := strconv.FormatUint(uint64(launch.Clock), 10)
		keys = append(keys, scenarios.Named[string]{Name: "seed", Value: seed})
		p.Observer.Say("Seed " + seed + " (replay this game with --seed " + seed + ")")
	}

	shown := 0
	t, err := setup.Engine().Run(launch, p.player(script, &shown))
	if err != nil {
		return t, err
	}
	io.WriteString(p.Screen, reports.Safe(t.Screen[shown:]))
	for name, content := range t.Files {
		err = errors.Join(err, p.write(name, []byte(content)))
	}
	if p.Record != "" {
		err = errors.Join(err, p.write(p.Record, recording(p.Game, keys, t).YAML()))
	}
	return t, err
}

// player types the script and then what the person types. It counts the bytes of the screen that it has shown.
func (p Play) player(script []string, shown *int) games.Player {
	return func(output string) games.Reply {
		io.WriteString(p.Screen, reports.Safe(output))
		*shown += len(output)
		line, ok, echo := "", true, true
		if len(script) > 0 {
			line, script = script[0], script[1:]
		} else if line, ok = p.ReadLine(); ok {
			echo = p.Echo
		} else {
			return games.Reply{Action: games.EndInput}
		}
		if *shown += len(line) + 1; echo {
			io.WriteString(p.Screen, reports.Safe(line)+"\n")
		}
		return games.Reply{Line: line}
	}
}

func (p Play) configure() (games.Setup, error) {
	settings := games.Settings{}
	for _, name := range slices.Sorted(maps.Keys(p.Settings)) {
		v := games.Value{Text: p.Settings[name]}
		key, ok := p.key(name)
		var err error
		switch {
		case !ok:
			return nil, mistakef("--%s does not apply to %s", name, p.Game.Name)
		case key.Choices != nil && !slices.Contains(key.Choices, v.Text):
			return nil, mistakef("unknown --%s %q%s", name, v.Text, games.Suggest(v.Text, key.Choices))
		case key.Kind == games.File:
			if v.Data, err = textfile.Read(v.Text, textfile.MaxListMiB); err != nil {
				return nil, games.Place{File: v.Text}.Mistakef("%v", err)
			}
		}
		settings[name] = v
	}
	setup, err := p.Game.Configure(settings)
	switch {
	case err != nil:
		return nil, err
	case setup.Engine() == nil:
		return nil, mistakef("%s has no engine to play", p.Game.Name)
	case p.Seed != nil && !p.Game.Seeded:
		return nil, mistakef("--seed does not apply to %s", p.Game.Name)
	}
	for _, warning := range setup.Warnings() {
		p.Observer.Say("warning: " + warning)
	}
	return setup, nil
}

func (p Play) key(name string) (games.Key, bool) { return games.FindKey(p.Game.Settings, name) }

func (p Play) write(path string, data []byte) error {
	for _, input := range p.Settings {
		if safefile.Same(input, path) {
			return games.Place{File: path}.Mistakef("not written, because it is an input of this game")
		}
	}
	return safefile.Write(path, data)
}

// recordedSettings gives paths relative to the recording, as a scenario reads them.
func (p Play) recordedSettings() (keys []scenarios.Named[string]) {
	for _, name := range slices.Sorted(maps.Keys(p.Settings)) {
		text := p.Settings[name]
		if key, _ := p.key(name); key.Kind == games.File {
			if filepath.IsAbs(text) {
				text = canonicalPath(text)
			} else {
				text = pathFrom(filepath.Dir(canonicalPath(p.Record)), text)
			}
		}
		keys = append(keys, scenarios.Named[string]{Name: name, Value: text})
	}
	return keys
}

func recording(game *games.Game, keys []scenarios.Named[string], t games.Transcript) scenarios.Recording {
	r := scenarios.Recording{Game: game.Name, Keys: keys, Expect: expectationFrom(t.Screen, t.Files)}
	for _, in := range t.Typed {
		r.Input = append(r.Input, in.Line)
	}
	for _, fact := range game.Facts {
		r.Expect.Facts = append(r.Expect.Facts, scenarios.Named[string]{Name: fact.Name, Value: t.Facts[fact.Name]})
	}
	return r
}
