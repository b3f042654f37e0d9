//go:build linux

// Package linux is the back end for Linux. It puts three things together into a [backend.Sandbox]:
//
//   - a box of package isolation, which confines commands, and holds each read of standard input until we answer;
//   - the terminal, pipes and shared memory of package channels;
//   - a fork server, which makes the second run of a program much cheaper than the first.
//
// Because reads are held, we know exactly when a program waits for input, and need not guess it from silence.
package linux

import (
	"time"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/channels"
	"playmark/runner/internal/process/linux/isolation"
)

// Backend describes this back end.
func Backend() backend.Backend {
	return backend.Backend{
		Name:         backend.Linux,
		SeesReads:    func() bool { return true },
		Levels:       []backend.Level{backend.Namespaces, backend.Landlock},
		SeparateUser: isolation.SeparateUser(),
		SystemPaths:  isolation.SystemPaths,
		Open:         open,
	}
}

type sandbox struct {
	*channels.Set
	box *isolation.Box
	// server is nil unless a fork server is running.
	server *forkServer

	// These are about the current run.
	streams backend.Streams
	started time.Time
	state   runState
}

// A runState says who, if anybody, has the end of the current run to report.
type runState int

const (
	running runState = iota
	serverHasReport
	boxHasReport
)

func open(config backend.Config) (backend.Sandbox, error) {
	set, err := channels.Open(config.SharedMemorySize)
	if err != nil {
		return nil, err
	}
	box, err := isolation.Open(config, set.Terminal(), isolation.WithListener)
	if err != nil {
		set.Close()
		return nil, err
	}
	return &sandbox{Set: set, box: box}, nil
}

func (s *sandbox) Close() {
	s.forgetServer()
	s.box.Close()
	s.Set.Close()
}

func (s *sandbox) Layout() backend.Layout {
	layout := s.box.Layout()
	layout.SharedMemory = s.Memory.Bytes
	return layout
}

func (s *sandbox) Install(name string, content []byte) (string, error) {
	return s.box.Install(name, content)
}

func (s *sandbox) Usage() backend.Usage {
	return s.box.Usage()
}

func (s *sandbox) Start(command backend.Command) error {
	if !s.server.serves(command) {
		if err := s.stopEverything(); err != nil {
			return err
		}
	}
	streams, err := s.Reset(command)
	if err != nil {
		return err
	}

	s.streams = streams
	err = s.startRun(command)
	s.started = time.Now()
	s.state = running
	return err
}

func (s *sandbox) startRun(command backend.Command) error {
	switch {
	case s.server != nil:
		return s.server.requestRun()
	case command.MayFork:
		return s.startServerAndRun(command)
	case command.ShareMemory:
		return s.box.Start(command, s.streams, s.Memory.Descriptor())
	default:
		return s.box.Start(command, s.streams)
	}
}

// earlyPhase is how long a run's output is left alone. Most runs end within it, and waking for each line that they
// print would double their cost.
const earlyPhase = 2 * time.Millisecond

func (s *sandbox) Await(allow func(backend.Request) bool) (backend.Event, error) {
	const server, exit, requests, output = 0, 1, 2, 3
	watched := []int{
		server:   s.server.descriptor(),
		exit:     s.box.ExitDescriptor(),
		requests: s.box.RequestDescriptor(),
		output:   s.OutputDescriptor(),
	}

	timeout := backend.Tick
	isEarly := time.Since(s.started) < earlyPhase
	if isEarly {
		watched = watched[:output]
		timeout = earlyPhase
	}
	ready, err := channels.Await(timeout, watched...)

	switch {
	case err != nil:
		return backend.Running, err
	case ready[server]:
		s.state = serverHasReport
		return backend.Ended, nil
	case ready[exit]:
		s.state = boxHasReport
		return backend.Ended, nil
	case ready[requests]:
		s.box.Serve(allow)
		return backend.Asked, nil
	case !isEarly && !ready[output] && s.waitsInOtherRead():
		allow(backend.ReadInput)
		return backend.Asked, nil
	default:
		return backend.Running, nil
	}
}

// waitsInOtherRead finds a read that the filter does not hold, such as one of /dev/tty.
func (s *sandbox) waitsInOtherRead() bool {
	return !s.HasInput() && s.HasReader() && s.Usage().Asleep && s.HasReader()
}

func (s *sandbox) Finish() (backend.Exit, error) {
	switch s.state {
	case serverHasReport:
		return s.finishForkedRun()
	case boxHasReport:
		s.forgetServer()
		return s.box.Wait()
	default:
		return backend.Exit{}, s.stopEverything()
	}
}

// stopEverything kills the current run, and the fork server if there is one.
func (s *sandbox) stopEverything() error {
	s.forgetServer()
	return s.box.Stop()
}
