//go:build linux

// Package linux is the back end for Linux. It puts four things together into a [backend.Sandbox]:
//
//   - a box of package isolation, which confines commands, and holds each read of standard input until we answer;
//   - a pty of package terminal, or pipes for a run whose input is known beforehand;
//   - sealed memory, shared with the runtime that is preloaded into programs;
//   - a fork server, which makes the second run of a program much cheaper than the first.
//
// Because reads are held, we know exactly when a program waits for input, and need not guess it from silence.
package linux

import (
	"fmt"
	"time"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/linux/isolation"
	"playmark/runner/internal/process/linux/terminal"
)

// Backend describes this back end.
func Backend() backend.Backend {
	return backend.Backend{
		Levels:       []backend.Level{backend.Namespaces, backend.Landlock},
		SeparateUser: isolation.SeparateUser(),
		SystemPaths:  isolation.SystemPaths,
		Open:         open,
	}
}

type sandbox struct {
	// The console of the current run gives the sandbox its Read, Type and HasInput.
	console
	terminal *terminal.Terminal
	// pipes is nil until a run needs them.
	pipes  *pipes
	box    *isolation.Box
	memory *sealedMemory
	// server is nil unless a fork server is running.
	server *forkServer

	// These are about the current run.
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
	memory, err := newSealedMemory(config.SharedMemorySize)
	if err != nil {
		return nil, fmt.Errorf("cannot share memory with programs: %w", err)
	}

	pty, err := terminal.Open()
	if err != nil {
		memory.close()
		return nil, err
	}

	box, err := isolation.Open(config, pty.ProgramEnd())
	if err != nil {
		pty.Close()
		memory.close()
		return nil, err
	}
	return &sandbox{console: pty, terminal: pty, box: box, memory: memory}, nil
}

func (s *sandbox) Close() {
	s.forgetServer()
	s.box.Close()
	s.terminal.Close()
	if s.pipes != nil {
		s.pipes.close()
	}
	s.memory.close()
}

func (s *sandbox) Layout() backend.Layout {
	return backend.Layout{
		Work:         s.box.Work,
		WorkPath:     s.box.WorkPath(),
		SharedPath:   s.box.SharedPath(),
		SharedMemory: s.memory.bytes,
	}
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
	if err := s.resetConsole(command); err != nil {
		return fmt.Errorf("cannot prepare standard input and output: %w", err)
	}

	err := s.startRun(command)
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
		return s.startInBox(command, s.memory.fd)
	default:
		return s.startInBox(command)
	}
}

// earlyPhase is how long a run's output is left alone. Most runs end within it, and waking for each line that they
// print would double their cost.
const earlyPhase = 2 * time.Millisecond

func (s *sandbox) Await(allow func(backend.Request) bool) (backend.Event, error) {
	const server, exit, requests, output = 0, 1, 2, 3
	watched := []unix.PollFd{
		server:   readable(s.server.descriptor()),
		exit:     readable(s.box.ExitDescriptor()),
		requests: readable(s.box.RequestDescriptor()),
		output:   readable(s.OutputDescriptor()),
	}

	timeout := backend.Tick
	if time.Since(s.started) < earlyPhase {
		watched = watched[:output]
		timeout = earlyPhase
	}
	_, err := unix.Poll(watched, int(timeout.Milliseconds()))

	switch {
	case err == unix.EINTR:
		return backend.Running, nil
	case err != nil:
		return backend.Running, err
	case watched[server].Revents&unix.POLLIN != 0:
		s.state = serverHasReport
		return backend.Ended, nil
	case watched[exit].Revents != 0:
		s.state = boxHasReport
		return backend.Ended, nil
	case watched[requests].Revents != 0:
		s.box.Serve(allow)
		return backend.Asked, nil
	default:
		return backend.Running, nil
	}
}

// readable watches a descriptor. Poll passes over a negative one.
func readable(fd int) unix.PollFd {
	return unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}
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
