//go:build linux || darwin

package portable

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
)

// A group is a launcher without isolation. Each command leads a process group, which is killed as one.
type group struct {
	dir    string
	layout backend.Layout

	// The warden kills the group whose number it was told last, should playmark die.
	warden   *exec.Cmd
	toWarden io.WriteCloser

	// leader is 0 between commands. When it has ended, a byte comes through the bell, and its exit through exits.
	leader         int
	bell, bellPull *os.File
	exits          chan backend.Exit
}

// OpenGroup is the [Opener] that needs nothing but POSIX.
func OpenGroup(config backend.Config, _ *os.File) (Launcher, error) {
	g := &group{exits: make(chan backend.Exit, 1)}
	if err := g.open(config.Scratch); err != nil {
		g.Close()
		return nil, fmt.Errorf("cannot prepare to run programs: %w", err)
	}
	return g, nil
}

func (g *group) open(scratch *folders.Scratch) (err error) {
	g.dir, err = scratch.NewSandboxDir(folders.BinName, folders.WorkName)
	if err != nil {
		return err
	}
	g.layout.SharedPath = scratch.Shared()
	// On macOS the temporary folder lies behind a link, and programs see where that leads.
	g.layout.WorkPath, err = filepath.EvalSymlinks(filepath.Join(g.dir, folders.WorkName))
	if err != nil {
		return err
	}
	g.layout.Work, err = folders.OpenWorking(g.layout.WorkPath)
	if err != nil {
		return err
	}
	g.bell, g.bellPull, err = os.Pipe()
	if err != nil {
		return err
	}

	const script = `while read -r told; do group=$told; done; [ -z "$group" ] || kill -s KILL -- "-$group"`
	g.warden, g.toWarden, err = folders.StartOutliving("playmark-warden", script)
	return err
}

// Close may be called on a group that is only half open.
func (g *group) Close() {
	g.Stop()
	if g.warden != nil {
		g.toWarden.Close()
		g.warden.Wait()
	}
	g.bell.Close()
	g.bellPull.Close()
	if g.layout.Work != nil {
		g.layout.Work.Close()
	}
	if g.dir != "" {
		folders.RemoveTree(g.dir)
	}
}

func (g *group) Layout() backend.Layout { return g.layout }
func (g *group) ExitDescriptor() int    { return int(g.bell.Fd()) }

func (g *group) Install(name string, content []byte) (string, error) {
	path := filepath.Join(g.dir, folders.BinName, name)
	return path, folders.WriteExecutable(path, content)
}

func (g *group) Start(command backend.Command, streams backend.Streams, files ...int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}

	// The terminal is not made the session's own: macOS would take it away from us too when the session ends.
	attributes := &syscall.ProcAttr{Dir: g.layout.WorkPath, Sys: &syscall.SysProcAttr{Setsid: true}}
	for _, fd := range streams.Before(files) {
		attributes.Files = append(attributes.Files, uintptr(fd))
	}
	g.leader, err = syscall.ForkExec(self, starterArguments(command), attributes)
	if err != nil {
		return fmt.Errorf("cannot start %s: %w", filepath.Base(command.Path), err)
	}

	fmt.Fprintln(g.toWarden, g.leader)
	go g.awaitExit(g.leader)
	return nil
}

func (g *group) awaitExit(pid int) {
	var status syscall.WaitStatus
	var usage syscall.Rusage
	for {
		if _, err := syscall.Wait4(pid, &status, 0, &usage); err != syscall.EINTR {
			break
		}
	}

	// Linux would count playmark's own memory here, from before the exec. Usage has to do there.
	var peakMemory int64
	if runtime.GOOS == "darwin" {
		peakMemory = int64(usage.Maxrss)
	}
	g.exits <- backend.ExitFrom(status, peakMemory)
	g.bellPull.WriteString("!")
}

func (g *group) Wait() (backend.Exit, error) {
	exit := <-g.exits
	_, readErr := g.bell.Read(make([]byte, 1))
	syscall.Kill(-g.leader, syscall.SIGKILL)
	g.leader = 0
	_, writeErr := fmt.Fprintln(g.toWarden)
	return exit, cmp.Or(readErr, writeErr)
}

func (g *group) Stop() error {
	if g.leader == 0 {
		return nil
	}
	syscall.Kill(-g.leader, syscall.SIGKILL)
	_, err := g.Wait()
	return err
}
