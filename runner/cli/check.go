package cli

import (
	"cmp"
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
			encodingFlag(),
			textFlag("replay", "try only the generated input of `CODE`, from a finding's command; needs --case", ""),
			noSandboxFlag(),
		},
		Action: s.check,
	}
}

func (s *session) check(c *cli.Context) error {
	if err := needOperands(c, 2, anyNumber); err != nil {
		return err
	}
	if err := cmp.Or(onlyWith(c, "case", "replay"), notTogether(c, "seed", "replay")); err != nil {
		return err
	}
	check := runner.Check{
		Suite:     c.Args().First(),
		Files:     c.Args().Tail(),
		Seed:      givenSeed(c),
		Case:      c.String("case"),
		Replay:    c.String("replay"),
		NoSandbox: c.Bool("no-sandbox"),
		Encoding:  c.String("encoding"),
		Observer:  s,
	}

	ctx, stop := interruptible()
	defer stop()
	results, err := check.Run(ctx)
	if err != nil {
		return err
	}

	submission := results.Submissions[0]
	triedOnlyAPart := check.Seed != nil || check.Case != ""
	if triedOnlyAPart {
		s.print(results.FindingsText(submission, outputTerminal()))
	} else {
		s.print(results.FeedbackText(submission, outputTerminal()))
	}

	if submission.Status != reports.Graded || slices.ContainsFunc(submission.Findings, costsMarks) {
		return ErrDifferent
	}
	return nil
}

func costsMarks(finding reports.Finding) bool { return finding.Deduction > 0 }
