package cli

import (
	"github.com/urfave/cli/v2"

	"playmark/runner"
)

func (s *session) doctorCommand() *cli.Command {
	return &cli.Command{
		Name:  "doctor",
		Usage: "say which compiler, sanitizers and isolation this machine gives",
		Description: `It exits with 3 if this machine cannot grade.

Examples:
  playmark doctor`,
		Action: s.doctor,
	}
}

func (s *session) doctor(c *cli.Context) error {
	if err := needOperands(c, 0, 0); err != nil {
		return err
	}

	ctx, stop := interruptible()
	defer stop()
	rows, err := runner.Doctor(ctx)
	if rows != nil { // a machine that cannot grade may still have something to show
		s.printTable([]string{"part", "state"}, rows)
	}
	return err
}
