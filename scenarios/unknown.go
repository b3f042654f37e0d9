package scenarios

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/all"
)

// unknownKey says where a key belongs, if anywhere, and otherwise which of the valid ones is nearest.
func (l *loader) unknownKey(p pair, valid []string) {
	name := p.name()
	game := l.suite.Game
	owners := gamesWithKey(name)
	belongsToAGame := len(owners) > 0

	switch {
	case belongsToAGame && game == nil:
		// The game is already reported, and without it the key cannot be judged.
	case belongsToAGame && !slices.Contains(owners, game.Name):
		l.wrong(p.key, "key %q belongs to the game %s, not to %s", name, strings.Join(owners, " or "), game.Name)
	case slices.Contains(keyNames(l.factKeys()), name):
		l.wrong(p.key, "key %q belongs under a case's expect", name)
	case l.homes[name] != "":
		l.wrong(p.key, "key %q belongs %s", name, l.homes[name])
	case belongsToAGame:
		l.wrong(p.key, "key %q belongs in a case", name)
	default:
		l.wrong(p.key, "unknown key %q%s", name, games.Suggest(name, valid))
	}
}

// gamesWithKey names the games that bring a key of their own by that name.
func gamesWithKey(name string) []string {
	var owners []string
	for _, game := range all.Games() {
		own := slices.Concat(keyNames(game.Settings), keyNames(game.Facts), caseKeysOf(game))
		if slices.Contains(own, name) {
			owners = append(owners, game.Name)
		}
	}
	return owners
}

// keyHomes says, in words, where each key that all games have belongs.
func keyHomes() map[string]string {
	homes := map[string]string{}
	for _, name := range underExpect.names() {
		homes[name] = "under a case's expect"
	}
	for _, name := range slices.Concat(caseFields.names(), sharedFields.names()) {
		homes[name] = "in a case"
	}
	for _, name := range slices.Concat(markingFields.names(), testsFields.names(), frameKeys) {
		homes[name] = "at the top of the document"
	}
	return homes
}
