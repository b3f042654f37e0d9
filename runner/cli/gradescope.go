package cli

import (
	"archive/zip"
	"io/fs"
	"os"

	"github.com/urfave/cli/v2"

	"playmark/runner"
)

func (s *session) gradescopeCommand() *cli.Command {
	return &cli.Command{
		Name:      "gradescope",
		Usage:     "pack a suite as a Gradescope autograder",
		ArgsUsage: "SUITE",
		Description: `Examples:
  playmark gradescope week4.yaml --output autograder.zip`,
		Flags: []cli.Flag{
			textFlag("output", "write the zip to `FILE`", "autograder.zip"),
			textFlag("binary", "pack the Linux playmark `FILE` (default: this one)", ""),
			encodingFlag(),
		},
		Action: s.gradescope,
	}
}

func (s *session) gradescope(c *cli.Context) error {
	if err := needOperands(c, 1, 1); err != nil {
		return err
	}

	pack := runner.Gradescope{
		Suite:    c.Args().First(),
		Binary:   c.String("binary"),
		Output:   c.String("output"),
		Encoding: c.String("encoding"),
		Observer: s,
	}
	if err := s.replace(pack.Output, holdsAutograder, pack.Run); err != nil {
		return err
	}
	s.printLine("Wrote " + pack.Output + ".")
	return nil
}

func holdsAutograder(file *os.File) bool {
	archive, err := zip.OpenReader(file.Name())
	if err != nil {
		return false
	}
	defer archive.Close()
	_, err = fs.Stat(archive, "playmark")
	return err == nil
}
