// Playmark replays scripted games and marks student programs.
package main

import (
	"os"

	"playmark/runner/cli"
)

func main() {
	err := cli.Run(os.Args)
	os.Exit(cli.ExitCode(err))
}
