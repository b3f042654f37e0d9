//go:build linux

package isolation

import (
	"fmt"
	"os"
	"os/signal"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// A step is a part of setting up. It has a name, so that an error can say which one this machine refuses.
type step struct {
	name string
	run  func() error
}

func runSteps(steps ...step) error {
	for _, step := range steps {
		if err := step.run(); err != nil {
			return fmt.Errorf("%s: %w", step.name, err)
		}
	}
	return nil
}

func prctlStep(name string, option int, value uintptr) step {
	return step{name, func() error { return unix.Prctl(option, value, 0, 0, 0) }}
}

func openFolderStep(name, path string, fd *int) step {
	return step{name, func() (err error) {
		*fd, err = unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
		return err
	}}
}

// setUp isolates the helper, and so the commands that it will start.
func (h *helper) setUp() (handover, error) {
	surviveSignals()
	os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0) // if memory runs out, take these first
	unix.Umask(0o022)

	var opened handover
	err := runSteps(
		step{"making the file system", h.makeFileSystem},
		step{"setting limits", h.setResourceLimits},
		prctlStep("adopting orphans", unix.PR_SET_CHILD_SUBREAPER, 1),
		prctlStep("forbidding tracers", unix.PR_SET_DUMPABLE, 0),
		openFolderStep("opening the working folder", h.inside().work, &opened.work),
		openFolderStep("opening /proc", "/proc", &opened.proc),
		step{"reading /proc", h.openProc},
	)
	if err != nil {
		return handover{}, err
	}

	err = h.confined.run(func() (err error) {
		opened.listener, err = h.confineThread()
		return err
	})
	return opened, err
}

// surviveSignals is needed because a command can signal the first process of its namespace, and Go would end on these.
func surviveSignals() {
	unread := make(chan os.Signal, 1)
	signal.Notify(unread, unix.SIGHUP, unix.SIGINT, unix.SIGQUIT, unix.SIGTERM, unix.SIGABRT, unix.SIGSEGV)
}

func (h *helper) openProc() (err error) {
	h.proc, err = os.OpenRoot("/proc")
	return err
}

func (h *helper) setResourceLimits() error {
	if err := backend.LimitResources(); err != nil || h.Listening == WithListener {
		return err
	}

	// New processes are counted only once a tick, and this bounds what can happen in between.
	// The kernel counts all tasks of the user, so the limit lies above those that the machine has now.
	const roomForTasks = 1024
	var machine unix.Sysinfo_t
	if err := unix.Sysinfo(&machine); err != nil {
		return err
	}
	return backend.Limit(unix.RLIMIT_NPROC, uint64(machine.Procs)+roomForTasks)
}

// dropCapabilities takes back the right to mount, which the helper of a namespace was given.
func (h *helper) dropCapabilities() error {
	err := unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0)
	hasNone := err == unix.EINVAL // gVisor, and Linux before 4.3
	if hasNone {
		return nil
	}
	return err
}

// confineThread restricts the calling thread for good, and returns the seccomp listener or -1.
func (h *helper) confineThread() (listener int, err error) {
	const noRandomAddresses = 0x0040000
	unix.RawSyscall(unix.SYS_PERSONALITY, noRandomAddresses, 0, 0) // Docker refuses this, and the docs say so

	filterCalls := func() (err error) {
		listener, err = h.applySeccomp()
		isLastResort := h.Level == backend.None && h.Listening == WithoutListener
		if isLastResort {
			return nil
		}
		return err
	}
	err = runSteps(
		step{"dropping capabilities", h.dropCapabilities},
		prctlStep("forbidding new privileges", unix.PR_SET_NO_NEW_PRIVS, 1),
		step{"Landlock", h.applyLandlock},
		step{"seccomp", filterCalls},
	)
	return listener, err
}
