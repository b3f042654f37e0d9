package cli

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"playmark/games"
	"playmark/runner"
	"playmark/runner/internal/starters"
)

func (s *session) initCommand() *cli.Command {
	return &cli.Command{
		Name:      "init",
		Usage:     "write a commented suite and a sample class to start from",
		ArgsUsage: "GAME [DIR]",
		Description: `GAME is walk, jumble or swap, or for an assignment of your own: custom (written cases), ` +
			`generated (drawn inputs) or guess (a script that plays).

Examples:
  playmark init walk week4
  playmark init custom`,
		Action: s.writeStarter,
	}
}

func (s *session) writeStarter(c *cli.Context) error {
	if err := needOperands(c, 1, 2); err != nil {
		return err
	}
	name := c.Args().First()
	if !slices.Contains(starters.Names(), name) {
		return unknown("game", name, starters.Names())
	}

	dir := cmp.Or(c.Args().Get(1), ".")
	if err := starters.Write(name, dir); err != nil {
		return err
	}

	suite := filepath.Join(dir, "suite.yaml")
	class := filepath.Join(dir, "class")
	out := filepath.Join(dir, runner.DefaultOut)
	s.printLine("Wrote a suite and a sample class. To mark it:")
	s.printLine("  " + games.ShellWords("playmark", "grade", suite, class, "--out", out))
	return nil
}
