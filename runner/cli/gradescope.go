package cli

import (
	"github.com/urfave/cli/v2"

	"playmark/runner"
)

func (s *session) gradescopeCommand() *cli.Command {
	return &cli.Command{
		Name:      "gradescope",
		Usage:     "pack a suite as a Gradescope autograder",
		ArgsUsage: "SUITE",
		Description: `Examples:
  playmark gradescope week4.yaml --output autograder.zip`,
		Flags: []cli.Flag{
			textFlag("output", "write the zip to `FILE`", "autograder.zip"),
			textFlag("binary", "pack the Linux playmark `FILE` (default: this one)", ""),
		},
		Action: func(c *cli.Context) error {
			if err := needOperands(c, 1, 1); err != nil {
				return err
			}
			err := runner.PackGradescope(c.Args().First(), c.String("binary"), c.String("output"), s)
			if err == nil {
				s.printLine("Wrote " + c.String("output") + ".")
			}
			return err
		},
	}
}
