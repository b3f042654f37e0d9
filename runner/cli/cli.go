// Package cli is playmark's command line. It turns arguments into one of package runner's jobs, and prints
// what comes back; it judges nothing itself.
//
// Each command has a file of its name, with its help text, its flags and its action. An action is a method of
// the session, which owns the standard streams: results go to standard output, and all else to standard error.
// An action returns an error and never exits; [ExitCode] turns that error into the exit code.
//
// To add a command, write such a file and list it in commands. The tests then ask for its help text in
// testdata/help, a row in docs/commands.md, and a use of each flag.
package cli

import (
	"context"
	"errors"
	"os"
	"runtime/debug"

	"github.com/urfave/cli/v2"
)

// version is set by the release script.
var version string

// Run carries out a command line, and prints the error that it returns.
func Run(args []string) error {
	s := newSession()
	err := s.carryOut(args)
	if s.out.failure != nil {
		err = s.out.failure
	}
	if errors.Is(err, context.Canceled) {
		err = ErrInterrupted
	}

	s.endProgress()
	if needsExplaining(err) {
		s.complain(err)
	}
	return err
}

func (s *session) carryOut(args []string) error {
	app := s.app()
	ordered, err := flagsFirst(app, args)
	if err != nil {
		return err
	}
	s.warnOfRepeatedFlags(app, ordered)
	return app.Run(ordered)
}

func (s *session) commands() []*cli.Command {
	return []*cli.Command{
		s.runCommand(),
		s.playCommand(),
		s.jumbleCommand(),
		s.dictionaryCommand(),
		s.solveCommand(),
		s.gradeCommand(),
		s.checkCommand(),
		s.vetCommand(),
		s.reportCommand(),
		s.initCommand(),
		s.doctorCommand(),
		s.publishCommand(),
		s.gradescopeCommand(),
		s.completionCommand(),
	}
}

func (s *session) app() *cli.App {
	commands := s.commands()
	for _, command := range commands {
		command.HideHelpCommand = true
		command.OnUsageError = usageError
		command.Action = survivingClosedPipes(command.Action)
	}

	return &cli.App{
		Name:                      "playmark",
		Usage:                     "replay scripted games and mark student programs",
		Version:                   buildVersion(),
		Commands:                  commands,
		Writer:                    s.out,
		ErrWriter:                 os.Stderr,
		HideHelpCommand:           true,
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {}, // the library's own would exit
		OnUsageError:              usageError,
	}
}

func usageError(_ *cli.Context, err error, _ bool) error { return usagef("%v", err) }

func buildVersion() string {
	if version != "" {
		return version
	}
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "devel"
	}
	return info.Main.Version
}
