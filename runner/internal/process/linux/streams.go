//go:build linux

package linux

import (
	"fmt"
	"os"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/linux/isolation"
)

// resetConsole makes the terminal or the pipes ready for a run.
func (s *sandbox) resetConsole(command backend.Command) error {
	if command.Input == nil {
		s.console = s.terminal
		return s.terminal.Reset()
	}
	if s.pipes == nil {
		opened, err := openPipes()
		if err != nil {
			opened.close()
			return err
		}
		s.pipes = opened
	}
	s.console = s.pipes
	return s.pipes.reset(*command.Input)
}

// startInBox starts a command on its console. The files become its descriptors from 3 on.
func (s *sandbox) startInBox(command backend.Command, files ...int) error {
	tty := int(s.terminal.ProgramEnd().Fd())
	streams := isolation.Streams{Input: tty, Output: tty, Errors: tty}
	if command.Input != nil {
		output := s.pipes.programOutput
		streams = isolation.Streams{Input: int(s.pipes.programInput.Fd()), Output: output, Errors: output}
	}
	if command.DiscardErrors {
		nowhere, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
		if err != nil {
			return fmt.Errorf("cannot discard standard error: %w", err)
		}
		defer nowhere.Close()
		streams.Errors = int(nowhere.Fd())
	}
	return s.box.Start(command, streams, files...)
}

// hasSameStreams says whether two commands can be forks of one process, as far as their descriptors go.
func hasSameStreams(a, b backend.Command) bool {
	return (a.Input == nil) == (b.Input == nil) && a.DiscardErrors == b.DiscardErrors
}
