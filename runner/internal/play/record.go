package play

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"playmark/games"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

type keyAndText = scenarios.Named[string]

// record saves a game as a scenario. The seed is empty unless the game took it from the clock.
func (o Options) record(t games.Transcript, clockSeed string) error {
	recording := scenarios.Recording{
		Game:   o.Game.Name,
		Keys:   o.recordedSettings(),
		Expect: playback.ToWrite(t.Screen, t.Files),
	}
	if clockSeed != "" {
		recording.Keys = append(recording.Keys, keyAndText{Name: "seed", Value: clockSeed})
	}
	for _, input := range t.Typed {
		recording.Input = append(recording.Input, input.Line)
	}
	for _, fact := range o.Game.Facts {
		recording.Expect.Facts = append(recording.Expect.Facts, keyAndText{Name: fact.Name, Value: t.Facts[fact.Name]})
	}

	// It is read again, since it may have been edited during the game.
	earlier, err := o.earlierScenario()
	if err != nil {
		return err
	}
	if earlier == nil {
		return o.write(o.Record, recording.YAML())
	}
	extended, name, err := earlier.Add(recording)
	if err != nil {
		return err
	}
	o.Observer.Say(fmt.Sprintf("%s keeps its cases; this game is the case %s.", o.Record, name))
	return o.write(o.Record, extended)
}

// earlierScenario returns the file that the recording joins, or nil if there is nothing in its place.
func (o Options) earlierScenario() (*scenarios.File, error) {
	info, err := os.Stat(o.Record)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, nil
	}
	if err := o.refuseInput(o.Record); err != nil {
		return nil, err
	}

	file, err := scenarios.Load(o.Record, scenarios.Options{Updating: true, RubricOnly: true})
	if err != nil {
		refusal := games.Place{File: o.Record}.Mistakef(
			"this file is already there, and is no scenario that a game can be added to; mend it, or choose another")
		return nil, errors.Join(refusal, err)
	}
	return file, nil
}

func (o Options) recordedSettings() []keyAndText {
	var keys []keyAndText
	for _, name := range slices.Sorted(maps.Keys(o.Settings)) {
		text := o.Settings[name]
		if key, _ := games.FindKey(o.Game.Settings, name); key.Kind == games.File {
			text = o.pathInRecording(text)
		}
		keys = append(keys, keyAndText{Name: name, Value: text})
	}
	return keys
}

// pathInRecording makes a relative path relative to the recording, as a scenario reads it.
func (o Options) pathInRecording(path string) string {
	if filepath.IsAbs(path) {
		return safefile.Canonical(path)
	}
	return safefile.RelativeTo(filepath.Dir(safefile.Canonical(o.Record)), path)
}
