// Playmark replays scripted games and marks student programs.
package main

import (
	"errors"
	"os"

	"playmark/games"
	"playmark/runner/cli"
)

func main() {
	os.Exit(exitCode(cli.Run(os.Args)))
}

func exitCode(err error) int {
	_, badInput := errors.AsType[*games.Mistake](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, cli.ErrInterrupted):
		return 130
	case errors.Is(err, cli.ErrDifferent):
		return 1
	case badInput:
		return 2
	}
	return 3
}
