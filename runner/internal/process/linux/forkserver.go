//go:build linux

package linux

import (
	"encoding/binary"
	"errors"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// A forkServer is a program that the runtime has stopped just before main. Each run is a fork of it, which saves the
// exec, the dynamic linking and the sanitizers' start-up. Its other half is fork_server.c in the runtime.
type forkServer struct {
	command backend.Command
	socket  int
}

// A runReport mirrors the runtime's run_report.
type runReport struct {
	// Status is as the wait call gives it, or negative if the fork failed.
	Status        int64
	PeakKiB       int64
	LeftProcesses int64
}

var errNoFork = errors.New("the machine would not start another process")

// serves says whether a run of the command can be a fork of this server, which may be nil.
func (f *forkServer) serves(command backend.Command) bool {
	if f == nil || !command.MayFork {
		return false
	}
	isSameProgram := f.command.Path == command.Path && slices.Equal(f.command.Args, command.Args)
	return isSameProgram && hasSameStreams(f.command, command)
}

// hasSameStreams says whether two commands can be forks of one process, as far as their descriptors go.
func hasSameStreams(a, b backend.Command) bool {
	return (a.Input == nil) == (b.Input == nil) && a.DiscardErrors == b.DiscardErrors
}

// descriptor is readable when a run has ended. It is -1 for a nil server.
func (f *forkServer) descriptor() int {
	if f == nil {
		return -1
	}
	return f.socket
}

func (f *forkServer) requestRun() error {
	return unix.Sendmsg(f.socket, []byte{1}, nil, nil, unix.MSG_NOSIGNAL)
}

// readReport fails if the server has gone.
func (f *forkServer) readReport() (runReport, error) {
	var report runReport
	message := make([]byte, binary.Size(report))
	length, _, err := unix.Recvfrom(f.socket, message, unix.MSG_DONTWAIT)
	if err != nil {
		return report, err
	}
	_, err = binary.Decode(message[:length], binary.NativeEndian, &report)
	return report, err
}

func (s *sandbox) startServerAndRun(command backend.Command) error {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	ours, theirs := pair[0], pair[1]
	// Their end stays open until the request is sent, which would fail if the program had already ended.
	defer unix.Close(theirs)

	if err := s.box.Start(command, s.streams, s.Memory.Descriptor(), theirs); err != nil {
		unix.Close(ours)
		return err
	}
	s.server = &forkServer{command: command, socket: ours}
	return s.server.requestRun()
}

// finishForkedRun keeps the server for the next run, unless something went wrong or was left behind.
func (s *sandbox) finishForkedRun() (backend.Exit, error) {
	report, err := s.server.readReport()
	if err != nil {
		// The run killed its server.
		return backend.Exit{Code: -1, Signal: syscall.SIGKILL}, s.stopEverything()
	}
	if report.Status < 0 {
		return backend.Exit{}, errors.Join(errNoFork, s.stopEverything())
	}

	exit := backend.ExitFrom(syscall.WaitStatus(report.Status), report.PeakKiB<<10)
	if report.LeftProcesses != 0 {
		return exit, s.stopEverything()
	}
	return exit, nil
}

func (s *sandbox) forgetServer() {
	if s.server != nil {
		unix.Close(s.server.socket)
		s.server = nil
	}
}
