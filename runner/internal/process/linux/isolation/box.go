//go:build linux

// Package isolation confines a compiler or a student's program, without root or a container engine.
//
// A [Box] is a helper process, which is playmark itself started under another name. The helper sets the isolation up
// once, and then starts one command after another inside it. So this package's code runs on two sides:
//
//   - the owner, in playmark: box.go, spawn.go, requests.go and usage.go;
//   - the helper: helper.go, confine.go, mounts.go, landlock.go and seccomp.go.
//
// They talk through the socket of protocol.go.
//
// At the level "namespaces", commands get a file system, processes and a network of their own. At "landlock" they share
// the machine's, but may open only a few paths. Every level, "none" too, has the seccomp filter and, under root, a user
// of its own. Through that filter, a command's reads of standard input and its new processes wait for the owner,
// unless the box is [WithoutListener].
package isolation

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
)

// A Box runs one command at a time in isolation. It is not safe for concurrent use.
type Box struct {
	work   *folders.Working
	plan   plan
	helper *exec.Cmd
	// control is the socket to the helper, and listener the descriptor on which seccomp gives us requests.
	control, listener int
	// proc is /proc as the helper sees it.
	proc    *os.Root
	census  *census
	running bool
	buffer  []byte
}

// Listening says whether a box holds its commands' requests for the owner. That needs a seccomp listener, which old
// kernels lack, and which only one process in a line of ancestors can have.
type Listening bool

// The two kinds of box.
const (
	WithListener    Listening = true
	WithoutListener Listening = false
)

// Open starts a box. Commands may open the terminal, and have it as their own.
// An error names the step that this machine refuses.
func Open(config backend.Config, terminal *os.File, listening Listening) (*Box, error) {
	box := &Box{
		plan: plan{
			Level:        config.Level,
			Listening:    listening,
			Shared:       config.Scratch.Shared(),
			Readable:     config.Readable,
			SeparateUser: SeparateUser(),
		},
		control:  -1,
		listener: -1,
		buffer:   make([]byte, 4096),
	}
	if err := box.open(config.Scratch, terminal); err != nil {
		box.Close()
		return nil, fmt.Errorf("sandbox: %w", err)
	}
	return box, nil
}

func (b *Box) open(scratch *folders.Scratch, terminal *os.File) error {
	dir, err := scratch.NewSandboxDir(folders.BinName, folders.WorkName, rootName)
	if err != nil {
		return err
	}
	b.plan.Dir = dir

	if b.plan.SeparateUser {
		terminal.Chown(nobodyID, nobodyID) // only a program that reopens its terminal needs this
	}
	if err := b.spawnHelper(terminal); err != nil {
		return fmt.Errorf("starting the helper: %w", err)
	}
	if err := send(b.control, b.plan); err != nil {
		return err
	}

	ready, fds, err := receive[answer](b.control, b.buffer)
	if err != nil {
		return fmt.Errorf("the helper did not answer: %w", err)
	}
	if ready.Failure != "" {
		return errors.New(ready.Failure)
	}
	return b.adopt(handoverFrom(fds))
}

// adopt takes over what the helper has opened inside the isolation.
func (b *Box) adopt(opened handover) error {
	defer closeAll(opened.work, opened.proc)

	b.listener = opened.listener
	if b.plan.Listening {
		if err := b.setUpListener(); err != nil {
			return err
		}
	}

	var err error
	b.work, err = folders.OpenWorking(pathOfDescriptor(opened.work))
	if err != nil {
		return err
	}
	b.proc, err = os.OpenRoot(pathOfDescriptor(opened.proc))
	if err != nil {
		return err
	}
	b.census = newCensus(b.proc, b.helperPID())
	return nil
}

func pathOfDescriptor(fd int) string {
	return "/proc/self/fd/" + strconv.Itoa(fd)
}

// Close ends everything in the box, and removes its files. The box may be only half open.
func (b *Box) Close() {
	closeAll(b.listener, b.control) // at which the helper kills the commands, and ends
	if b.helper != nil {
		b.helper.Wait()
	}
	if b.work != nil {
		b.work.Close()
	}
	if b.proc != nil {
		b.proc.Close()
	}
	if b.plan.Dir != "" {
		folders.RemoveTree(b.plan.Dir)
	}
}

// Install puts a file where commands can run it but not change it, and returns the path that they see.
func (b *Box) Install(name string, content []byte) (string, error) {
	err := folders.WriteExecutable(filepath.Join(b.plan.onHost().bin, name), content)
	return filepath.Join(b.plan.inside().bin, name), err
}

// Layout leaves the shared memory out.
func (b *Box) Layout() backend.Layout {
	inside := b.plan.inside()
	return backend.Layout{Work: b.work, WorkPath: inside.work, SharedPath: inside.shared}
}

// RequestDescriptor is readable when [Box.Serve] is due.
func (b *Box) RequestDescriptor() int { return b.listener }

// ExitDescriptor is readable when [Box.Wait] is due.
func (b *Box) ExitDescriptor() int { return b.control }

// Start starts a command in the working folder. The files become its descriptors from 3 on.
// It runs only as long as the owner serves its requests.
func (b *Box) Start(command backend.Command, streams backend.Streams, files ...int) error {
	start := order{
		Path:       command.Path,
		Args:       command.Args,
		Env:        command.Env,
		OnTerminal: command.Input == nil,
		LargeStack: command.LargeStack,
	}
	err := send(b.control, start, streams.Before(files)...)
	b.running = err == nil
	return err
}

// Wait returns once the command has ended and all that it started has been killed.
func (b *Box) Wait() (backend.Exit, error) {
	b.running = false
	ended, _, err := receive[answer](b.control, b.buffer)
	if err != nil {
		return backend.Exit{}, helperEnded(err)
	}
	if ended.Failure != "" {
		return backend.Exit{}, errors.New(ended.Failure)
	}
	return backend.ExitFrom(ended.Status, ended.PeakKiB<<10), nil
}

// Stop kills whatever runs in the box.
func (b *Box) Stop() error {
	if !b.running {
		return nil
	}
	if err := send(b.control, order{Kill: true}); err != nil {
		return helperEnded(err)
	}

	// The helper may itself be waiting for us, to allow the fork that starts the command.
	for {
		const exit, requests = 0, 1
		watched := []unix.PollFd{
			exit:     {Fd: int32(b.control), Events: unix.POLLIN},
			requests: {Fd: int32(b.listener), Events: unix.POLLIN},
		}
		_, err := unix.Poll(watched, -1)

		switch {
		case err != nil && err != unix.EINTR:
			return err
		case watched[exit].Revents != 0:
			b.Wait() // a command that could not start is as good as stopped
			return nil
		case watched[requests].Revents != 0:
			b.serve(func(backend.Request) decision { return refused })
		}
	}
}

func helperEnded(err error) error {
	return fmt.Errorf("sandbox: the helper ended: %w", err)
}
