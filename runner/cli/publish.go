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
		Description: `The copy has no hidden cases, salt or comments, ` +
			`and holds the reference solution's outputs in place of its source.

Examples:
  playmark publish week4.yaml --out for-students`,
		Flags: []cli.Flag{
			textFlag("out", "write the copy into `DIR`", "public"),
			encodingFlag(),
			noSandboxFlag(),
		},
		Action: s.publish,
	}
}

func (s *session) publish(c *cli.Context) error {
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}
	publish := runner.Publish{
		Suite:     c.Args().First(),
		Out:       c.String("out"),
		NoSandbox: c.Bool("no-sandbox"),
		Encoding:  c.String("encoding"),
		Observer:  s,
	}

	ctx, stop := interruptible()
	defer stop()
	path, err := publish.Run(ctx)
	if err != nil {
		return err
	}
	s.printLine("Wrote " + path + ". Give students all of " + publish.Out + ".")
	return nil
}
