// Package all lists the games.
package all

import (
	"playmark/games"
	"playmark/games/custom"
	"playmark/games/jumble"
	"playmark/games/swap"
	"playmark/games/walk"
)

// Games returns every game.
func Games() []*games.Game {
	return []*games.Game{
		walk.Game,
		jumble.Game,
		swap.Game,
		custom.Game,
	}
}

// Names returns the name of every game.
func Names() []string {
	var names []string
	for _, game := range Games() {
		names = append(names, game.Name)
	}
	return names
}

// Named returns the game of that name, or nil.
func Named(name string) *games.Game {
	for _, game := range Games() {
		if game.Name == name {
			return game
		}
	}
	return nil
}
