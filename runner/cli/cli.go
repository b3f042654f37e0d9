// Package cli is playmark's command line.
package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/urfave/cli/v2"

	"playmark/games"
)

// version is set by the release script.
var version string

// Run carries out a command line, and prints the error that it returns.
func Run(args []string) error {
	s := newSession()
	app := s.app()
	args, err := flagsFirst(app, args)
	if err == nil {
		err = app.Run(args)
	}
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

func usagef(format string, args ...any) error { return games.Place{}.Mistakef(format, args...) }

func (s *session) app() *cli.App {
	app := &cli.App{
		Name:    "playmark",
		Usage:   "replay scripted games and mark student programs",
		Version: buildVersion(),
		Commands: []*cli.Command{
			s.runCommand(), s.playCommand(), s.jumbleCommand(), s.dictionaryCommand(), s.solveCommand(),
			s.gradeCommand(), s.checkCommand(), s.reportCommand(), s.initCommand(), s.doctorCommand(),
			s.publishCommand(), s.gradescopeCommand(), s.completionCommand(),
		},
		Writer:                    s.out,
		ErrWriter:                 os.Stderr,
		HideHelpCommand:           true,
		DisableSliceFlagSeparator: true,
		ExitErrHandler:            func(*cli.Context, error) {},
		OnUsageError:              usageError,
	}
	for _, command := range app.Commands {
		command.HideHelpCommand, command.OnUsageError = true, usageError
		action := command.Action
		command.Action = func(c *cli.Context) error {
			// Otherwise a closed pipe would kill playmark before it could tidy up.
			signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
			return action(c)
		}
	}
	return app
}

func usageError(_ *cli.Context, err error, _ bool) error { return usagef("%v", err) }

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C ends playmark at once.
func interruptible() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" && info.Main.Version != "" {
		return info.Main.Version
	}
	return "devel"
}
