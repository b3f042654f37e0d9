//go:build linux || darwin

// Package channels holds what joins playmark to a run, for any back end: a terminal, or pipes if the run's input is
// known beforehand, and the memory that is shared with the preloaded runtime. They serve one run after another.
package channels

import (
	"fmt"
	"os"

	"playmark/runner/internal/process/backend"
)

// A console is what a run reads from and prints to.
type console interface {
	Read(screen []byte, limit int) []byte
	Type(keys string) (rest string, err error)
	EndInput() error
	HasInput() bool
	// HasReader says whether a program waits in a read. It never says so unless [ShowsReaders].
	HasReader() bool
	// OutputDescriptor is readable when something has been printed.
	OutputDescriptor() int
	streams() backend.Streams
}

// A Set is the channels of one sandbox. It gives that its Read, Type, EndInput and HasInput.
type Set struct {
	// The console is that of the current run.
	console
	Memory *Memory

	terminal *terminal
	// These are nil until a run needs them.
	pipes   *pipes
	nowhere *os.File
}

// Open makes the channels, with shared memory of that size.
func Open(memorySize int) (*Set, error) {
	memory, err := newMemory(memorySize)
	if err != nil {
		return nil, fmt.Errorf("cannot share memory with programs: %w", err)
	}
	terminal, err := openTerminal()
	if err != nil {
		memory.close()
		return nil, err
	}
	return &Set{console: terminal, terminal: terminal, Memory: memory}, nil
}

// Close releases them all.
func (s *Set) Close() {
	s.terminal.close()
	s.Memory.close()
	if s.pipes != nil {
		s.pipes.close()
	}
	if s.nowhere != nil {
		s.nowhere.Close()
	}
}

// Terminal returns the programs' end of the terminal.
func (s *Set) Terminal() *os.File {
	return s.terminal.slave
}

// Reset undoes what the last run did, and returns the streams for a run of the command.
func (s *Set) Reset(command backend.Command) (backend.Streams, error) {
	err := s.resetConsole(command.Input)
	if err == nil && command.DiscardErrors && s.nowhere == nil {
		s.nowhere, err = os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	}
	if err != nil {
		return backend.Streams{}, fmt.Errorf("cannot prepare standard input and output: %w", err)
	}

	streams := s.streams()
	if command.DiscardErrors {
		streams.Errors = int(s.nowhere.Fd())
	}
	return streams, nil
}

func (s *Set) resetConsole(input *string) error {
	if input == nil {
		s.console = s.terminal
		return s.terminal.reset()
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
	return s.pipes.reset(*input)
}
