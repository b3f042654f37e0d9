package scenarios

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A game declares its own settings and facts, as a [games.Key] each. This file reads them.

// settingKeys returns the settings of the document's game, if that is known.
func (l *loader) settingKeys() []games.Key {
	if l.suite.Game == nil {
		return nil
	}
	return l.suite.Game.Settings
}

// factKeys returns the facts of the document's game, if that is known.
func (l *loader) factKeys() []games.Key {
	if l.suite.Game == nil {
		return nil
	}
	return l.suite.Game.Facts
}

func keyNames(keys []games.Key) []string {
	var names []string
	for _, key := range keys {
		names = append(names, key.Name)
	}
	return names
}

// gameValue reads a value of the kind that the game asks for.
func (l *loader) gameValue(key games.Key, p pair) games.Value {
	value := games.Value{At: l.at(p.value)}
	switch {
	case key.Kind == games.List:
		return l.list(p)
	case key.Kind == games.File:
		return l.attachment(p)
	case key.Kind == games.Flag:
		value.Text = strconv.FormatBool(l.flag(p))
	case key.Kind == games.Number:
		value.Text = strconv.Itoa(int(l.wholeNumber(p, 0, math.MaxInt32)))
	case key.Choices != nil:
		value.Text = l.choice(p, key.Choices...)
	default:
		value.Text = l.text(p)
	}
	return value
}

// readSetting keeps the value only if it is sound, so that the game does not report it a second time.
func (l *loader) readSetting(settings games.Settings, key games.Key, p pair) (kept bool) {
	if _, both := settings[key.Replaces]; both {
		l.wrong(p.key, "give %s or %s, not both", key.Replaces, key.Name)
	}

	start := l.checkpoint()
	value := l.gameValue(key, p)
	if !l.cleanSince(start) {
		return false
	}
	settings[key.Name] = value
	return true
}

// overlay returns a document's settings with a case's own on top.
func (l *loader) overlay(document, own games.Settings) games.Settings {
	merged := maps.Clone(document)
	for name, value := range own {
		key, _ := games.FindKey(l.settingKeys(), name)
		delete(merged, key.Replaces)
		merged[name] = value
	}
	return merged
}

// configure sets a game up once for all cases with the same settings, so that they share a dictionary.
func (l *loader) configure(settings games.Settings) games.Setup {
	if l.suite.Game == nil || l.options.RubricOnly {
		return nil
	}
	identity := identityOf(settings)
	if setup, ok := l.setups[identity]; ok {
		return setup
	}

	setup, err := l.suite.Game.Configure(settings)
	l.add(err)
	for _, warning := range setup.Warnings() {
		if !slices.Contains(l.file.Warnings, warning) {
			l.file.Warnings = append(l.file.Warnings, warning)
		}
	}
	l.setups[identity] = setup
	return setup
}

// identityOf is equal only for equal settings. A list may be long, so it is known by its place.
func identityOf(settings games.Settings) string {
	var identity strings.Builder
	for _, name := range sortedKeys(settings) {
		value := settings[name]
		fmt.Fprintf(&identity, "%s %q ", name, value.Text)
		if value.Items != nil {
			identity.WriteString(value.At.String())
		}
	}
	return identity.String()
}

func sortedKeys[V any](m map[string]V) []string {
	return slices.Sorted(maps.Keys(m))
}
