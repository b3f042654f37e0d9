package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"playmark/reports"
	"playmark/runner"
)

const mostShards = 10_000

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
			revertFlag(),
			encodingFlag(),
			textFlag("shard", "mark share `I/N` of the class, with I from 1", ""),
			numberFlag("slurm", "submit `N` shards and their merge to Slurm", 1, mostShards),
			listFlag("sbatch", "pass `OPTION` to sbatch, as in --sbatch=--partition=short"),
			noSandboxFlag(),
		},
		Action: s.grade,
	}
}

func (s *session) grade(c *cli.Context) error {
	grade, err := s.gradeJob(c)
	if err != nil {
		return err
	}
	if c.IsSet("slurm") {
		return grade.SubmitToSlurm(number(c, "slurm"), c.StringSlice("sbatch"))
	}
	baseline, err := readBaseline(c) // before grading, since it may be --out itself
	if err != nil {
		return err
	}

	ctx, stop := interruptible()
	defer stop()
	results, err := grade.Run(ctx)
	s.endProgress()
	if results == nil {
		return err
	}

	// Where only some submissions could not be marked, the results are shown as well as the error.
	err = errors.Join(err, results.WriteTable(s.out, outputTerminal()))
	s.sayWhereReportsAre(grade.Out)
	if baseline == nil {
		return err
	}
	return cmp.Or(err, s.printChanges(results, baseline))
}

func (s *session) gradeJob(c *cli.Context) (runner.Grade, error) {
	err := cmp.Or(
		needOperands(c, 2, anyNumber),
		notTogether(c, "only", "shard", "slurm"),
		notTogether(c, "baseline", "slurm"),
		notTogether(c, "revert", "slurm"),
		onlyWith(c, "slurm", "sbatch"),
	)
	if err != nil {
		return runner.Grade{}, err
	}

	grade := runner.Grade{
		Suite:     c.Args().First(),
		Paths:     c.Args().Tail(),
		Out:       cmp.Or(c.String("out"), runner.DefaultOut),
		Only:      c.StringSlice("only"),
		Patched:   c.String("patched"),
		Jobs:      number(c, "jobs"),
		Force:     c.Bool("force"),
		NoSandbox: c.Bool("no-sandbox"),
		Revert:    c.StringSlice("revert"),
		Encoding:  c.String("encoding"),
		Version:   c.App.Version,
		Observer:  s,
	}
	if c.IsSet("shard") {
		grade.Shard, grade.Shards, err = parseShard(c.String("shard"))
	}
	return grade, err
}

func parseShard(text string) (shard, shards int, err error) {
	before, after, _ := strings.Cut(text, "/")
	shard, _ = strconv.Atoi(before)
	shards, _ = strconv.Atoi(after)

	wellFormed := text == fmt.Sprintf("%d/%d", shard, shards) // which also catches what Atoi refused
	inRange := 1 <= shard && shard <= shards && shards <= mostShards
	if !wellFormed || !inRange {
		return 0, 0, usagef("--shard must be I/N with I from 1 to N, such as 2/4, not %q", text)
	}
	return shard, shards, nil
}

// readBaseline returns nil if --baseline was not given.
func readBaseline(c *cli.Context) (*reports.Results, error) {
	if !c.IsSet("baseline") {
		return nil, nil
	}
	return runner.ReadResults(c.String("baseline"))
}

// printChanges returns [ErrDifferent] if a mark fell.
func (s *session) printChanges(results, baseline *reports.Results) error {
	aMarkFell, err := results.WriteChanges(s.out, outputTerminal(), baseline)
	if err != nil {
		return err
	}
	if aMarkFell {
		return ErrDifferent
	}
	return nil
}

func (s *session) sayWhereReportsAre(folder string) {
	page := filepath.Join(folder, "index.html")
	s.Say(fmt.Sprintf("Marks and feedback are in %s. Open %s to review them.", folder, page))
}
