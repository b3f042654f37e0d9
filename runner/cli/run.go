package cli

import (
	"cmp"
	"errors"

	"github.com/urfave/cli/v2"

	"playmark/reports"
	"playmark/runner"
)

func (s *session) runCommand() *cli.Command {
	return &cli.Command{
		Name:      "run",
		Usage:     "replay scenario files or folders; with no path, the bundled ones",
		ArgsUsage: "[PATH...]",
		Description: `Examples:
  playmark run week4.yaml
  playmark run week4.yaml --update
  playmark run scenarios/ --only 'blocked-*' --format junit
  playmark run week4.yaml --program random_walk.c`,
		Flags: []cli.Flag{
			textFlag("out", "save screens and files under `DIR`", runner.DefaultOut),
			switchFlag("no-save", "save nothing"),
			switchFlag("show", "print every transcript"),
			switchFlag("update", "write or refresh the expectations"),
			listFlag("only",
				"replay the cases whose name, or stem/name, matches the glob `PATTERN` or else holds it"),
			jobsFlag(),
			textFlag("format", "print results as `NAME`: table, json, junit or tap", "table"),
			textFlag("program", "play the binary or source `FILE` in place of the engine", ""),
			encodingFlag(),
			noSandboxFlag(),
		},
		Action: s.run,
	}
}

func (s *session) run(c *cli.Context) error {
	if err := needOneOf(c, "format", "table", "json", "junit", "tap"); err != nil {
		return err
	}
	format := c.String("format")
	replay := runner.Replay{
		Paths:     c.Args().Slice(),
		Only:      c.StringSlice("only"),
		Show:      c.Bool("show"),
		ShowShort: format == "table",
		Update:    c.Bool("update"),
		Jobs:      number(c, "jobs"),
		Program:   c.String("program"),
		NoSandbox: c.Bool("no-sandbox"),
		Encoding:  c.String("encoding"),
		Observer:  s,
	}
	if !c.Bool("no-save") {
		replay.Out = cmp.Or(c.String("out"), runner.DefaultOut)
	}

	ctx, stop := interruptible()
	defer stop()
	return replay.Run(ctx, func(cases reports.Replay) error {
		s.endProgress()
		if err := s.printReplay(cases, format, replay); err != nil {
			return err
		}
		return errorOfReplay(cases)
	})
}

func errorOfReplay(cases reports.Replay) error {
	switch {
	case cases.Count(reports.Broken) > 0:
		return errors.New("some cases could not be replayed")
	case cases.Count(reports.Fail) > 0:
		return ErrDifferent
	default:
		return nil
	}
}

func (s *session) printReplay(cases reports.Replay, format string, replay runner.Replay) error {
	switch format {
	case "json":
		return cases.WriteJSON(s.out)
	case "junit":
		return cases.WriteJUnit(s.out)
	case "tap":
		return cases.WriteTAP(s.out)
	default:
		err := cases.WriteTable(s.out, outputTerminal())
		s.sayWhatNext(cases, replay)
		return err
	}
}

func (s *session) sayWhatNext(cases reports.Replay, replay runner.Replay) {
	if replay.Out != "" {
		s.Say("Screens and files are in " + replay.Out + ".")
	}

	allPassed := cases.Count(reports.Pass) == len(cases)
	couldUpdate := !replay.Update && replay.Program == ""
	if !allPassed && couldUpdate {
		s.Say("To accept this output as the expectation, run again with --update.")
	}
}
