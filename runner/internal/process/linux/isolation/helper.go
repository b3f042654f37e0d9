//go:build linux

package isolation

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// Any binary that imports this package, a test's too, can be its own helper.
func init() {
	if len(os.Args) == 1 && os.Args[0] == helperName {
		runHelper()
		os.Exit(0)
	}
}

// A helper is the process that starts a box's commands, and reaps them.
type helper struct {
	plan
	proc *os.Root
	// confined is the one thread that carries the restrictions, which the commands that it starts inherit.
	confined *thread
}

func runHelper() {
	unix.CloseOnExec(controlFD)
	unix.CloseOnExec(terminalFD)

	buffer := make([]byte, 256<<10)
	plan, _, err := receive[plan](controlFD, buffer)
	if err != nil {
		return
	}

	h := &helper{plan: plan, confined: startThread()}
	opened, err := h.setUp()
	if err != nil {
		send(controlFD, answer{Failure: err.Error()})
		return
	}
	send(controlFD, answer{}, opened.descriptors()...)
	closeAll(opened.descriptors()...)

	h.obeyOrders(buffer)
	h.killAndReapAll()
}

// obeyOrders returns when the owner has gone, by whatever means.
func (h *helper) obeyOrders(buffer []byte) {
	for {
		order, files, err := receive[order](controlFD, buffer)
		switch {
		case err != nil:
			return
		case order.Kill:
			h.killAll()
		default:
			h.start(order, files)
		}
	}
}

// start does not wait for the command, so that an order to kill it can be heard.
func (h *helper) start(command order, files []int) {
	attributes := &syscall.ProcAttr{
		Dir: h.inside().work,
		Env: command.Env,
		Sys: &syscall.SysProcAttr{Setsid: true, Setctty: command.OnTerminal, Credential: h.commandUser()},
	}
	for _, fd := range files {
		attributes.Files = append(attributes.Files, uintptr(fd))
	}

	var pid int
	err := h.confined.run(func() (err error) {
		if err := backend.SizeStack(command.LargeStack); err != nil {
			return err
		}
		pid, err = syscall.ForkExec(command.Path, command.Args, attributes)
		return err
	})
	closeAll(files...)
	if err != nil {
		send(controlFD, answer{Failure: fmt.Sprintf("cannot start %s: %v", filepath.Base(command.Path), err)})
		return
	}

	go func() {
		ended := awaitCommand(pid)
		h.killAndReapAll()
		send(controlFD, ended)
	}()
}

const anyChild = -1

// awaitCommand also reaps the orphans that end meanwhile.
func awaitCommand(pid int) answer {
	var status syscall.WaitStatus
	var usage syscall.Rusage
	for {
		ended, err := syscall.Wait4(anyChild, &status, unix.WALL, &usage)
		if ended == pid || err == unix.ECHILD {
			return answer{Status: status, PeakKiB: int64(usage.Maxrss)}
		}
	}
}

// killAndReapAll returns when no process is left.
func (h *helper) killAndReapAll() {
	for {
		ended, err := syscall.Wait4(anyChild, nil, unix.WALL|unix.WNOHANG, nil)
		if err == unix.ECHILD {
			return
		}

		allStillRun := ended == 0
		if allStillRun {
			h.killAll()
			syscall.Wait4(anyChild, nil, unix.WALL, nil)
		}
	}
}

func (h *helper) killAll() {
	isFirstOfNamespace := h.Level == backend.Namespaces && os.Getpid() == 1
	if isFirstOfNamespace {
		unix.Kill(-1, unix.SIGKILL) // all of the namespace but its first process
		return
	}
	for _, process := range newCensus(h.proc, os.Getpid()).descendants() {
		unix.Kill(-process.pid, unix.SIGKILL) // if it leads a group, this also gets what has been forked meanwhile
		unix.Kill(process.pid, unix.SIGKILL)
	}
}
