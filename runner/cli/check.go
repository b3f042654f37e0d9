package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"playmark/reports"
	"playmark/runner"
)

func (s *session) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "show one submission's feedback, and write nothing",
		ArgsUsage: "SUITE FILE...",
		Description: `Examples:
  playmark check walk random_walk.c
  playmark check walk random_walk.c --seed 15
  playmark check week4.yaml main.c list.c list.h --case empty-list`,
		Flags: []cli.Flag{
			seedFlag("try only seed `N`"),
			textFlag("case", "try only the case or probe `NAME`", ""),
			noSandboxFlag(),
		},
		Action: s.check,
	}
}

func (s *session) check(c *cli.Context) error {
	if err := needOperands(c, 2, -1); err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	check := runner.Check{Suite: c.Args().First(), Files: c.Args().Tail(), Seed: seed(c), Case: c.String("case"), NoSandbox: c.Bool("no-sandbox"), Observer: s}
	results, err := check.Run(ctx)
	if err != nil {
		return err
	}
	result, text := results.Submissions[0], results.FeedbackText
	if check.Seed != nil || check.Case != "" {
		text = results.FindingsText
	}
	s.printf("%s", text(result, s.terminal()))
	if result.Status != reports.Graded || slices.ContainsFunc(result.Findings, func(f reports.Finding) bool { return f.Deduction > 0 }) {
		return ErrDifferent
	}
	return nil
}
