package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"playmark/reports"
	"playmark/runner"
)

func (s *session) gradeCommand() *cli.Command {
	return &cli.Command{
		Name:      "grade",
		Usage:     "mark a class",
		ArgsUsage: "SUITE PATH...",
		Description: `SUITE is a file, or walk, jumble or swap. PATH is a folder with a subfolder or a
source file for each student, an LMS download, or one source file.

Examples:
  playmark grade walk class/
  playmark grade week4.yaml submissions.zip --out week4
  playmark grade week4.yaml submissions.zip --out week4 --patched repaired/`,
		Flags: []cli.Flag{
			textFlag("out", "keep the results in `DIR`", runner.DefaultOut),
			jobsFlag(),
			listFlag("only", "mark only the submission `ID`"),
			switchFlag("force", "mark again what has not changed"),
			textFlag("baseline", "list what differs from the results in `DIR`, and exit with 1 if a mark fell", ""),
			textFlag("patched", "mark the repaired copies in `DIR` in place of programs that do not build", ""),
			textFlag("shard", "mark share `I/N` of the class, with I from 1", ""),
			numberFlag("slurm", "submit `N` shards and their merge to Slurm", 1, 10_000),
			listFlag("sbatch", "pass `OPTION` to sbatch, as in --sbatch=--partition=short"),
			noSandboxFlag(),
		},
		Action: s.grade,
	}
}

func (s *session) grade(c *cli.Context) error {
	if err := cmp.Or(needOperands(c, 2, -1), exclusive(c, "only", "shard", "slurm"), exclusive(c, "baseline", "slurm"), needs(c, "slurm", "sbatch")); err != nil {
		return err
	}
	g := runner.Grade{
		Suite: c.Args().First(), Paths: c.Args().Tail(), Out: cmp.Or(c.String("out"), runner.DefaultOut), Only: c.StringSlice("only"), Patched: c.String("patched"),
		Jobs: number(c, "jobs"), Force: c.Bool("force"), NoSandbox: c.Bool("no-sandbox"), Version: c.App.Version, Observer: s,
	}
	if shard := c.String("shard"); c.IsSet("shard") {
		if fmt.Sscanf(shard, "%d/%d", &g.Shard, &g.Shards); g.Shard < 1 || g.Shard > g.Shards || g.Shards > 10_000 || shard != fmt.Sprintf("%d/%d", g.Shard, g.Shards) {
			return usagef("--shard must be I/N with I from 1 to N, such as 2/4, not %q", shard)
		}
	}
	if c.IsSet("slurm") {
		return g.SubmitToSlurm(number(c, "slurm"), c.StringSlice("sbatch"))
	}
	var baseline *reports.Results
	if c.IsSet("baseline") { // read first, since it may be --out itself
		var err error
		if baseline, err = runner.ReadResults(c.String("baseline")); err != nil {
			return err
		}
	}
	ctx, stop := interruptible()
	defer stop()
	results, err := g.Run(ctx)
	if s.endProgress(); results == nil {
		return err
	}
	err = errors.Join(err, results.WriteTable(s.out, s.terminal()))
	s.sayWhereReportsAre(g.Out)
	if baseline == nil {
		return err
	}
	fell, writeErr := results.WriteChanges(s.out, s.terminal(), baseline)
	if err = cmp.Or(err, writeErr); err == nil && fell {
		return ErrDifferent
	}
	return err
}

func (s *session) sayWhereReportsAre(out string) {
	s.Say(fmt.Sprintf("Marks and feedback are in %s. Open %s to review them.", out, filepath.Join(out, "index.html")))
}
