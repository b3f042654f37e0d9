//go:build linux

package isolation

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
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
		step{"setting limits", setResourceLimits},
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

var resourceLimits = []struct {
	resource int
	most     uint64
	mayRaise bool
}{
	{resource: unix.RLIMIT_CORE, most: 0},
	{resource: unix.RLIMIT_FSIZE, most: maxWorkBytes},
	{resource: unix.RLIMIT_NOFILE, most: 1024},
	{resource: unix.RLIMIT_STACK, most: 8 << 20, mayRaise: true}, // gcc raises its own
}

func setResourceLimits() error {
	for _, wanted := range resourceLimits {
		var limit syscall.Rlimit
		if err := syscall.Getrlimit(wanted.resource, &limit); err != nil {
			return err
		}

		limit.Cur = min(wanted.most, limit.Max)
		if !wanted.mayRaise {
			limit.Max = limit.Cur
		}
		if err := syscall.Setrlimit(wanted.resource, &limit); err != nil {
			return err
		}
	}
	return nil
}

// confineThread restricts the calling thread for good, and returns the seccomp listener.
func (h *helper) confineThread() (listener int, err error) {
	const noRandomAddresses = 0x0040000
	unix.RawSyscall(unix.SYS_PERSONALITY, noRandomAddresses, 0, 0) // Docker refuses this, and the docs say so

	filterCalls := func() (err error) {
		listener, err = applySeccomp(h.Level)
		return err
	}
	err = runSteps(
		prctlStep("dropping capabilities", unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL),
		prctlStep("forbidding new privileges", unix.PR_SET_NO_NEW_PRIVS, 1),
		step{"Landlock", h.applyLandlock},
		step{"seccomp with notification (Linux 5.5 or later)", filterCalls},
	)
	return listener, err
}
