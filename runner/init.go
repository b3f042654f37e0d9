package runner

import (
	"playmark/games"
	"playmark/runner/internal/starters"
)

// Init writes a suite and a small class for a game into dir, and overwrites nothing.
func Init(game *games.Game, dir string) error {
	return starters.Write(game.Name, dir)
}
