//go:build linux || darwin

package portable

import (
	"os"
	"time"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/channels"
)

// A Launcher starts one command at a time. Its methods are those of a [backend.Sandbox], except as said.
type Launcher interface {
	// Layout leaves the shared memory out.
	Layout() backend.Layout
	Install(name string, content []byte) (string, error)
	// Start gives the command the files as its descriptors from 3 on.
	Start(command backend.Command, streams backend.Streams, files ...int) error
	// ExitDescriptor is readable when Wait is due.
	ExitDescriptor() int
	// Wait returns once the command has ended and all that it started has been killed.
	Wait() (backend.Exit, error)
	// Stop kills whatever runs.
	Stop() error
	Usage() backend.Usage
	Close()
}

// An Opener makes a launcher, whose commands may open the terminal.
type Opener func(config backend.Config, terminal *os.File) (Launcher, error)

// Backend describes this back end, as far as it does not depend on the launcher.
func Backend(openLauncher Opener) backend.Backend {
	return backend.Backend{
		Name:      backend.Portable,
		SeesReads: channels.ShowsReaders,
		Open:      func(config backend.Config) (backend.Sandbox, error) { return open(config, openLauncher) },
	}
}

type sandbox struct {
	*channels.Set
	Launcher

	// These are about the current run.
	hasEnded, inputHasEnded bool
	// pause is how long to wait before the next look at the terminal. It grows while nothing happens.
	pause time.Duration
	// served is when the last read was served, or zero once that read is known to be over.
	served time.Time
}

const (
	shortestPause = 50 * time.Microsecond
	longestPause  = 4 * time.Millisecond
)

func open(config backend.Config, openLauncher Opener) (backend.Sandbox, error) {
	set, err := channels.Open(config.SharedMemorySize)
	if err != nil {
		return nil, err
	}
	launcher, err := openLauncher(config, set.Terminal())
	if err != nil {
		set.Close()
		return nil, err
	}
	return &sandbox{Set: set, Launcher: launcher}, nil
}

func (s *sandbox) Close() {
	s.Launcher.Close()
	s.Set.Close()
}

func (s *sandbox) Layout() backend.Layout {
	layout := s.Launcher.Layout()
	layout.SharedMemory = s.Memory.Bytes
	return layout
}

func (s *sandbox) Start(command backend.Command) error {
	streams, err := s.Reset(command)
	if err != nil {
		return err
	}
	s.hasEnded, s.inputHasEnded = false, false
	s.pause = shortestPause
	s.served = time.Time{}

	if command.ShareMemory {
		return s.Launcher.Start(command, streams, s.Memory.Descriptor())
	}
	return s.Launcher.Start(command, streams)
}

func (s *sandbox) Await(allow func(backend.Request) bool) (backend.Event, error) {
	const exit, output = 0, 1
	ready, err := channels.Await(s.pause, s.ExitDescriptor(), s.OutputDescriptor())
	switch {
	case err != nil:
		return backend.Running, err
	case ready[exit]:
		s.hasEnded = true
		return backend.Ended, nil
	case ready[output]:
		s.pause = shortestPause
		s.served = time.Time{}
		return backend.Running, nil
	case s.waitsForInput():
		allow(backend.ReadInput)
		s.pause = shortestPause
		s.served = time.Now()
		return backend.Asked, nil
	}
	s.pause = min(2*s.pause, longestPause)
	return backend.Running, nil
}

func (s *sandbox) waitsForInput() bool {
	if s.HasInput() {
		return false
	}
	if !s.HasReader() {
		s.served = time.Time{}
		return s.pause == longestPause && s.IsPolled()
	}
	if s.served.IsZero() || s.inputHasEnded {
		return true // an end that comes too soon does no harm
	}

	// This may still be the last read, which has its line but has yet to return. If it is, the program is not asleep.
	// One whose other threads are busy never is.
	const timeToReturn = 100 * time.Millisecond
	isSettled := s.Usage().Asleep || time.Since(s.served) > timeToReturn
	return isSettled && s.HasReader()
}

func (s *sandbox) EndInput() error {
	s.inputHasEnded = true
	return s.Set.EndInput()
}

func (s *sandbox) Finish() (backend.Exit, error) {
	if s.hasEnded {
		return s.Wait()
	}
	return backend.Exit{}, s.Stop()
}
