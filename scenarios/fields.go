package scenarios

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/all"
)

// A field is a key of the scenario format. The JSON Schema and the reference are made from these.
type field[T any] struct {
	name string
	// shape names a definition in the JSON Schema.
	shape string
	help  string
	read  func(*loader, *T, pair)
}

type fields[T any] []field[T]

// read applies the field that p names, if there is one.
func (fs fields[T]) read(l *loader, into *T, p pair) bool {
	for i := range fs {
		if fs[i].name == p.name() {
			fs[i].read(l, into, p)
			return true
		}
	}
	return false
}

// readAll reads a mapping that has only these fields.
func (fs fields[T]) readAll(l *loader, into *T, mapping pair) {
	for _, p := range l.pairs(mapping.name(), mapping.value) {
		if !fs.read(l, into, p) {
			l.wrong(p.key, "unknown key %q%s", p.name(), games.Suggest(p.name(), fs.names()))
		}
	}
}

func (fs fields[T]) names() []string {
	var names []string
	for _, f := range fs {
		names = append(names, f.name)
	}
	return names
}

func keyNames(keys []games.Key) []string {
	var names []string
	for _, key := range keys {
		names = append(names, key.Name)
	}
	return names
}

// caseKeysOf names the keys that only this game's cases have.
func caseKeysOf(game *games.Game) []string {
	var names []string
	if game.Seeded {
		names = seedFields.names()
	}
	if game.Moves.Name != "" {
		names = append(names, game.Moves.Name, game.Moves.Name+"_file")
	}
	return names
}

// unknownKey says where a key belongs, if anywhere, and otherwise which of valid is nearest.
func (l *loader) unknownKey(p pair, valid []string) {
	name, game := p.name(), l.suite.Game
	var owners []string
	for _, other := range all.Games() {
		if slices.Contains(slices.Concat(keyNames(other.Settings), keyNames(other.Facts), caseKeysOf(other)), name) {
			owners = append(owners, other.Name)
		}
	}
	switch {
	case game == nil && len(owners) > 0:
		// The game is already reported, and without it the key cannot be judged.
	case len(owners) > 0 && !slices.Contains(owners, game.Name):
		l.wrong(p.key, "key %q belongs to the game %s, not to %s", name, strings.Join(owners, " or "), game.Name)
	case game != nil && slices.Contains(keyNames(game.Facts), name):
		l.wrong(p.key, "key %q belongs under a case's expect", name)
	case l.homes[name] != "":
		l.wrong(p.key, "key %q belongs %s", name, l.homes[name])
	case len(owners) > 0:
		l.wrong(p.key, "key %q belongs in a case", name)
	default:
		l.wrong(p.key, "unknown key %q%s", name, games.Suggest(name, valid))
	}
}

// keyHomes says where each of the format's own keys belongs.
func keyHomes() map[string]string {
	homes := map[string]string{}
	for home, names := range map[string][]string{
		"under a case's expect":      expectFields.names(),
		"in a case":                  slices.Concat(caseFields.names(), sharedFields.names()),
		"at the top of the document": slices.Concat(markingFields.names(), frameKeys),
	} {
		for _, name := range names {
			homes[name] = home
		}
	}
	return homes
}
