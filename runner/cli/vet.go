package cli

import (
	"github.com/urfave/cli/v2"

	"playmark/runner"
)

const mostChanges = 100_000

func (s *session) vetCommand() *cli.Command {
	return &cli.Command{
		Name:      "vet",
		Usage:     "say whether a suite is sound, and which faults it would miss",
		ArgsUsage: "SUITE",
		Description: `It checks the suite against its reference solution. Then it marks copies of that solution with ` +
			`one small change each, and lists those that still get full marks. It exits with 1 if the suite is unsound.

Examples:
  playmark vet week4.yaml
  playmark vet week4.yaml --changes 500`,
		Flags: []cli.Flag{
			numberFlag("changes", "try at most `N` changes (default: 100)", 1, mostChanges),
			jobsFlag(),
			encodingFlag(),
			noSandboxFlag(),
		},
		Action: s.vet,
	}
}

func (s *session) vet(c *cli.Context) error {
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}
	vet := runner.Vet{
		Suite:     c.Args().First(),
		Changes:   number(c, "changes"),
		Jobs:      number(c, "jobs"),
		NoSandbox: c.Bool("no-sandbox"),
		Encoding:  c.String("encoding"),
		Observer:  s,
	}

	ctx, stop := interruptible()
	defer stop()
	vetting, err := vet.Run(ctx)
	if err != nil {
		return err
	}
	s.endProgress()
	s.print(vetting.Text(outputTerminal()))
	if len(vetting.Problems) > 0 {
		return ErrDifferent
	}
	return nil
}
