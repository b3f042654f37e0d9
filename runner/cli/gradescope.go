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
		Action: s.gradescope,
	}
}

func (s *session) gradescope(c *cli.Context) error {
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}

	archive := c.String("output")
	if err := runner.PackGradescope(c.Args().First(), c.String("binary"), archive, s); err != nil {
		return err
	}
	s.printLine("Wrote " + archive + ".")
	return nil
}
