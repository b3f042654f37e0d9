package process

import (
	"encoding/binary"
	"errors"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/sandbox"
)

// A fork server is a program that the runtime has stopped just before main. Each run is
// a fork of it, which saves the exec, the dynamic linking and the sanitizers' start-up.

// fork starts a run, and the server first unless that of the same command is running.
func (b *bench) fork(path string, args, env []string, board int) error {
	if command := path + "\x00" + strings.Join(args, "\x00"); b.serving != command {
		if err := b.stopServer(); err != nil {
			return err
		}
		pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
		if err != nil {
			return err
		}
		defer unix.Close(pair[1])
		b.serving, b.server = command, pair[0]
		if err := b.box.Start(path, args, env, board, pair[1]); err != nil {
			return err
		}
	}
	return unix.Sendmsg(b.server, []byte{1}, nil, nil, unix.MSG_NOSIGNAL)
}

// serverReport reads how the run ended. The server goes if the run left processes behind.
func (b *bench) serverReport() (sandbox.Exit, error) {
	var reply struct{ Status, PeakKiB, Strays int64 }
	raw := make([]byte, 24)
	n, _, _ := unix.Recvfrom(b.server, raw, unix.MSG_DONTWAIT)
	if _, err := binary.Decode(raw[:max(n, 0)], binary.NativeEndian, &reply); err != nil {
		return sandbox.Exit{Status: syscall.WaitStatus(unix.SIGKILL)}, b.stopServer() // the run killed its server
	}
	if reply.Status < 0 {
		return sandbox.Exit{}, errors.Join(errors.New("the machine would not start another process"), b.stopServer())
	}
	exit := sandbox.Exit{Status: syscall.WaitStatus(reply.Status), PeakKiB: reply.PeakKiB}
	if reply.Strays != 0 {
		return exit, b.stopServer()
	}
	return exit, nil
}

func (b *bench) stopServer() error {
	b.forgetServer()
	return b.box.Stop()
}

func (b *bench) forgetServer() {
	if b.server >= 0 {
		unix.Close(b.server)
	}
	b.serving, b.server = "", -1
}
