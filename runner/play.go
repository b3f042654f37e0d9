package runner

import (
	"io"

	"playmark/games"
	"playmark/runner/internal/play"
)

// A Play is one game with a person at the keyboard.
type Play struct {
	Game *games.Game
	// Seed is nil if the game is to ask for one, or to get a new one.
	Seed *uint32
	// Settings holds the text of settings, as a scenario would give them.
	Settings map[string]string
	// Record is where the game is saved as a scenario, if anywhere.
	Record string

	// ReadLine returns false at the end of the input.
	ReadLine func() (string, bool)
	// Echo is set where no terminal shows what was typed.
	Echo     bool
	Screen   io.Writer
	Observer Observer
}

// Run plays the game, and writes its files into the current folder.
func (p Play) Run() (games.Transcript, error) {
	return play.Run(play.Options{
		Game:     p.Game,
		Seed:     p.Seed,
		Settings: p.Settings,
		Record:   p.Record,
		ReadLine: p.ReadLine,
		Echo:     p.Echo,
		Screen:   p.Screen,
		Observer: p.Observer,
	})
}
