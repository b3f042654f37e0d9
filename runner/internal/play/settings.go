package play

import (
	"maps"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
)

func (o Options) configure() (games.Setup, error) {
	settings := games.Settings{}
	for _, name := range slices.Sorted(maps.Keys(o.Settings)) {
		value, err := o.setting(name)
		if err != nil {
			return nil, err
		}
		settings[name] = value
	}

	setup, err := o.Game.Configure(settings)
	switch {
	case err != nil:
		return nil, err
	case setup.Engine() == nil:
		return nil, games.Mistakef("%s has no engine to play", o.Game.Name)
	case o.Seed != nil && !o.Game.Seeded:
		return nil, games.Mistakef("--seed does not apply to %s", o.Game.Name)
	}
	for _, warning := range setup.Warnings() {
		o.Observer.Say("warning: " + warning)
	}
	return setup, nil
}

// setting reads the value of one flag as a scenario's key would be read.
func (o Options) setting(name string) (games.Value, error) {
	value := games.Value{Text: o.Settings[name]}
	key, known := games.FindKey(o.Game.Settings, name)
	switch {
	case !known:
		return value, games.Mistakef("--%s does not apply to %s", name, o.Game.Name)
	case key.Choices != nil && !slices.Contains(key.Choices, value.Text):
		return value, games.Mistakef("unknown --%s %q%s", name, value.Text, games.Suggest(value.Text, key.Choices))
	case key.Kind != games.File:
		return value, nil
	}

	data, err := textfile.Read(value.Text, textfile.MaxListMiB)
	if err != nil {
		return value, games.Place{File: value.Text}.Mistakef("%v", err)
	}
	value.Data = data
	return value, nil
}
