package scenarios

import (
	"slices"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/all"
	"playmark/scenarios/internal/syntax"
)

// frameKeys are no fields, because they are read in a fixed order: format and game first, and cases last.
var frameKeys = []string{"format", "game", "cases"}

func (l *loader) readDocument(root *yaml.Node) {
	mapping := syntax.Resolve(root)
	if mapping.Kind != yaml.MappingNode {
		l.wrong(root, "a scenario must be a mapping with the keys game and cases")
		return
	}
	pairs := l.pairs("a scenario", mapping)
	if format, ok := findPair(pairs, "format"); ok && format.value.Value != "1" {
		l.wrong(format.value, "this playmark reads format 1, not %q; a newer playmark may", format.value.Value)
		return
	}

	s := &Suite{
		File:     l.file,
		At:       l.at(root),
		Game:     l.game(root, pairs),
		defaults: Case{Weight: games.OneMark},
		node:     mapping,
	}
	l.suite = s
	l.setups = map[string]games.Setup{}
	start := l.checkpoint()

	settings := games.Settings{}
	for _, p := range pairs {
		l.readTopKey(p, settings)
	}
	s.Setup = l.configure(settings)
	if s.FileName == "" && s.Game != nil {
		s.FileName = s.Game.FileName
	}

	if cases, ok := findPair(pairs, "cases"); ok {
		for _, entry := range l.sequence(cases) {
			l.readCase(entry.value, settings)
		}
	}

	for _, folder := range s.testFolders {
		l.readTests(folder, settings)
	}

	isPointless := len(s.Cases) == 0 && len(s.Rubric) == 0
	if isPointless && l.cleanSince(start) {
		l.wrong(root, "the document has no cases and no rubric")
	}
	l.file.Suites = append(l.file.Suites, s)
}

// game returns the document's game, or nil after a mistake.
func (l *loader) game(root *yaml.Node, pairs []pair) *games.Game {
	p, ok := findPair(pairs, "game")
	if !ok {
		l.wrong(root, "the key game is missing%s", games.Suggest("", all.Names()))
		return nil
	}
	return all.Named(l.choice(p, all.Names()...))
}

func (l *loader) readTopKey(p pair, settings games.Settings) {
	s := l.suite
	if slices.Contains(frameKeys, p.name()) {
		return
	}
	if f, ok := markingFields.find(p.name()); ok {
		f.read(l, &s.Marking, p)
		s.markingAt = l.at(p.key)
		return
	}
	if f, ok := testsFields.find(p.name()); ok {
		f.read(l, s, p)
		return
	}
	if f, ok := sharedFields.find(p.name()); ok {
		f.read(l, &s.defaults, p)
		return
	}
	if key, ok := games.FindKey(l.settingKeys(), p.name()); ok {
		l.readSetting(settings, key, p)
		return
	}

	valid := slices.Concat(
		frameKeys, testsFields.names(), markingFields.names(), sharedFields.names(), keyNames(l.settingKeys()))
	l.unknownKey(p, valid)
}
