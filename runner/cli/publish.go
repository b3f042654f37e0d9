package cli

import (
	"github.com/urfave/cli/v2"

	"playmark/runner"
)

func (s *session) publishCommand() *cli.Command {
	return &cli.Command{
		Name:      "publish",
		Usage:     "write the public copy of a suite, for students' check",
		ArgsUsage: "SUITE",
		Description: `The copy has no hidden cases, salt or comments, and holds the reference solution's outputs in place of its source.

Examples:
  playmark publish week4.yaml --out for-students`,
		Flags: []cli.Flag{textFlag("out", "write the copy into `DIR`", "public"), noSandboxFlag()},
		Action: func(c *cli.Context) error {
			if err := needOperands(c, 1, 1); err != nil {
				return err
			}
			ctx, stop := interruptible()
			defer stop()
			path, err := runner.Publish{Suite: c.Args().First(), Out: c.String("out"), NoSandbox: c.Bool("no-sandbox"), Observer: s}.Run(ctx)
			if err == nil {
				s.printLine("Wrote " + path + ". Give students all of " + c.String("out") + ".")
			}
			return err
		},
	}
}
