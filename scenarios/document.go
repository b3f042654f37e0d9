package scenarios

import (
	"fmt"
	"maps"
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/all"
)

// frameKeys are read before or after the rest of a document.
var frameKeys = []string{"format", "game", "cases"}

func (l *loader) document(root *yaml.Node) {
	if resolve(root).Kind != yaml.MappingNode {
		l.wrong(root, "a scenario must be a mapping with the keys game and cases")
		return
	}
	s := &Suite{File: l.file, At: l.at(root), node: resolve(root), defaults: Case{Weight: games.OneMark}}
	l.suite, l.setups = s, map[string]games.Setup{}
	pairs := l.pairs("a scenario", root)
	named := func(name string) (pair, bool) {
		i := slices.IndexFunc(pairs, func(p pair) bool { return p.name() == name })
		if i < 0 {
			return pair{}, false
		}
		return pairs[i], true
	}
	if p, ok := named("format"); ok && p.value.Value != "1" {
		l.wrong(p.value, "this playmark reads format 1, not %q; a newer playmark may", p.value.Value)
		return
	}
	if p, ok := named("game"); ok {
		s.Game = all.Named(l.choice(p, all.Names()...))
	} else {
		l.wrong(root, "the key game is missing%s", games.Suggest("", all.Names()))
	}

	before := len(l.mistakes)
	settings := games.Settings{}
	for _, p := range pairs {
		switch {
		case slices.Contains(frameKeys, p.name()):
		case markingFields.read(l, &s.Marking, p):
			s.marksAt = l.at(p.key)
		case sharedFields.read(l, &s.defaults, p):
		case l.readSetting(settings, p):
		default:
			l.unknownKey(p, slices.Concat(frameKeys, markingFields.names(), sharedFields.names(), l.settingNames()))
		}
	}
	s.Setup = l.configure(settings)
	if s.FileName == "" && s.Game != nil {
		s.FileName = s.Game.FileName
	}

	if p, ok := named("cases"); ok {
		for _, entry := range l.sequence(p) {
			l.readCase(entry.value, settings)
		}
	}
	if len(s.Cases) == 0 && len(s.Rubric) == 0 && len(l.mistakes) == before {
		l.wrong(root, "the document has no cases and no rubric")
	}
	l.file.Suites = append(l.file.Suites, s)
}

func (l *loader) settingNames() []string {
	if l.suite.Game == nil {
		return nil
	}
	return keyNames(l.suite.Game.Settings)
}

func (l *loader) readSetting(into games.Settings, p pair) bool {
	if l.suite.Game == nil {
		return false
	}
	key, ok := games.FindKey(l.suite.Game.Settings, p.name())
	if !ok {
		return false
	}
	if _, both := into[key.Replaces]; both {
		l.wrong(p.key, "give %s or %s, not both", key.Replaces, key.Name)
	}
	if v, ok := l.setting(p, key); ok {
		into[key.Name] = v
	}
	return true
}

// overlay returns a document's settings with a case's own on top.
func (l *loader) overlay(shared, own games.Settings) games.Settings {
	merged := maps.Clone(shared)
	for name, v := range own {
		key, _ := games.FindKey(l.suite.Game.Settings, name)
		delete(merged, key.Replaces)
		merged[name] = v
	}
	return merged
}

// configure sets a game up once for all cases with the same settings, so that they share a dictionary.
func (l *loader) configure(settings games.Settings) games.Setup {
	if l.suite.Game == nil || l.file.options.RubricOnly {
		return nil
	}
	identity := ""
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		v := settings[name]
		identity += fmt.Sprintf("%s %q ", name, v.Text)
		if v.Items != nil {
			identity += v.At.String()
		}
	}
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

// Suite returns the file as one suite: the cases of all documents, marked as one of them says.
func (f *File) Suite() (*Suite, error) {
	lead := f.Suites[0]
	for _, s := range f.Suites[1:] {
		switch {
		case s.Game != lead.Game:
			return nil, s.At.Mistakef("a suite marks one game, but this file has %s and %s", lead.Game.Name, s.Game.Name)
		case s.marksAt.Line > 0 && lead.marksAt.Line > 0:
			return nil, s.marksAt.Mistakef("only one document of a suite may say how programs are built and marked (see line %d)", lead.marksAt.Line)
		case s.marksAt.Line > 0:
			lead = s
		}
	}
	merged := *lead
	merged.Cases = f.Cases()
	if len(merged.Rubric) == 0 {
		merged.Rubric = []Criterion{byWeight(merged.Cases)}
	}
	return &merged, nil
}
