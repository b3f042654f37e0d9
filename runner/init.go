package runner

import (
	"playmark/games"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/starters"
)

// Init writes a suite and a small class for a game into dir, and overwrites nothing.
func Init(game *games.Game, dir string) error {
	files, err := starters.Files(game.Name)
	if err != nil {
		return err
	}
	return safefile.WriteNew(dir, files)
}
