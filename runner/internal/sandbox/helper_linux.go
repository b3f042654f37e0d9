package sandbox

import (
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"syscall"

	"golang.org/x/sys/unix"
)

// Any binary that imports this package, a test's too, can be its own helper.
func init() {
	if len(os.Args) == 1 && os.Args[0] == helperName {
		runHelper()
		os.Exit(0)
	}
}

type helper struct {
	plan
	proc *os.Root
	// confined runs a function on the one thread that carries the restrictions, which commands inherit.
	confined func(func())
}

func runHelper() {
	unix.CloseOnExec(controlFD)
	unix.CloseOnExec(terminalFD)
	buffer := make([]byte, 256<<10)
	p, _, err := receive[plan](controlFD, buffer)
	if err != nil {
		return
	}
	h := &helper{plan: p, confined: dedicatedThread()}
	fds, err := h.setUp()
	if err != nil {
		send(controlFD, answer{Failure: err.Error()})
		return
	}
	send(controlFD, answer{}, fds...)
	closeAll(fds...)
	for {
		o, files, err := receive[order](controlFD, buffer)
		switch {
		case err != nil:
			h.sweep() // the owner has gone, by whatever means
			return
		case o.Path == "":
			h.killAll()
		default:
			h.start(o, files)
		}
	}
}

func dedicatedThread() func(func()) {
	jobs, done := make(chan func()), make(chan struct{})
	go func() {
		runtime.LockOSThread()
		for job := range jobs {
			job()
			done <- struct{}{}
		}
	}()
	return func(job func()) {
		jobs <- job
		<-done
	}
}

type step struct {
	name string
	run  func() error
}

func runSteps(steps ...step) error {
	for _, s := range steps {
		if err := s.run(); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}

// setUp returns the descriptors of the seccomp listener, the working folder and /proc.
func (h *helper) setUp() (fds []int, err error) {
	// A command can signal the first process of its namespace, and Go would end on many of these.
	signal.Notify(make(chan os.Signal, 1), unix.SIGHUP, unix.SIGINT, unix.SIGQUIT, unix.SIGTERM, unix.SIGABRT, unix.SIGSEGV)
	os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0) // if memory runs out, take these first
	unix.Umask(0o022)
	fds = make([]int, 3)
	openDir := func(i int, path string) func() error {
		return func() (err error) {
			fds[i], err = unix.Open(path, unix.O_RDONLY|unix.O_DIRECTORY|unix.O_CLOEXEC, 0)
			return err
		}
	}
	err = runSteps(
		step{"making the file system", h.enterRoot},
		step{"setting limits", setLimits},
		step{"adopting orphans", func() error { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }},
		step{"forbidding tracers", func() error { return unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) }},
		step{"opening the working folder", openDir(1, h.inside().work)},
		step{"opening /proc", openDir(2, "/proc")},
		step{"reading /proc", func() (err error) { h.proc, err = os.OpenRoot("/proc"); return err }},
	)
	if err == nil {
		h.confined(func() { fds[0], err = h.confineThread() })
	}
	return fds, err
}

func setLimits() error {
	for resource, most := range map[int]uint64{unix.RLIMIT_CORE: 0, unix.RLIMIT_FSIZE: workBytes, unix.RLIMIT_NOFILE: 1024, unix.RLIMIT_STACK: 8 << 20} {
		var limit syscall.Rlimit
		if err := syscall.Getrlimit(resource, &limit); err != nil {
			return err
		}
		if limit.Cur = min(most, limit.Max); resource != unix.RLIMIT_STACK { // gcc raises its own
			limit.Max = limit.Cur
		}
		if err := syscall.Setrlimit(resource, &limit); err != nil {
			return err
		}
	}
	return nil
}

func (h *helper) confineThread() (listener int, err error) {
	const noRandomAddresses = 0x0040000
	unix.RawSyscall(unix.SYS_PERSONALITY, noRandomAddresses, 0, 0) // Docker refuses this, and the docs say so
	err = runSteps(
		step{"dropping capabilities", func() error { return unix.Prctl(unix.PR_CAP_AMBIENT, unix.PR_CAP_AMBIENT_CLEAR_ALL, 0, 0, 0) }},
		step{"forbidding new privileges", func() error { return unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) }},
		step{"Landlock", h.applyLandlock},
		step{"seccomp with notification (Linux 5.5 or later)", func() (err error) { listener, err = applySeccomp(h.Level); return err }},
	)
	return listener, err
}

func (h *helper) start(o order, files []int) {
	attributes := &syscall.ProcAttr{
		Dir: h.inside().work, Env: o.Env, Files: []uintptr{terminalFD, terminalFD, terminalFD},
		Sys: &syscall.SysProcAttr{Setsid: true, Setctty: true},
	}
	for _, fd := range files {
		attributes.Files = append(attributes.Files, uintptr(fd))
	}
	if h.DropUser {
		attributes.Sys.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		if h.Level == Namespaces {
			attributes.Sys.Credential = &syscall.Credential{Uid: insider, Gid: insider}
		}
	}
	var pid int
	var err error
	h.confined(func() { pid, err = syscall.ForkExec(o.Path, o.Args, attributes) })
	closeAll(files...)
	if err != nil {
		send(controlFD, answer{Failure: fmt.Sprintf("cannot start %s: %v", filepath.Base(o.Path), err)})
		return
	}
	go func() { send(controlFD, h.await(pid)) }()
}

func (h *helper) await(pid int) (a answer) {
	var usage syscall.Rusage
	for {
		if ended, err := syscall.Wait4(-1, &a.Status, unix.WALL, &usage); ended == pid || err == unix.ECHILD {
			break
		}
	}
	a.PeakKiB = int64(usage.Maxrss)
	h.sweep()
	return a
}

// sweep kills and reaps until no process is left.
func (h *helper) sweep() {
	for {
		ended, err := syscall.Wait4(-1, nil, unix.WALL|unix.WNOHANG, nil)
		if err == unix.ECHILD {
			return
		}
		if ended == 0 {
			h.killAll()
			syscall.Wait4(-1, nil, unix.WALL, nil)
		}
	}
}

func (h *helper) killAll() {
	if h.Level == Namespaces && os.Getpid() == 1 {
		unix.Kill(-1, unix.SIGKILL) // all of the namespace but its first process, which is this one
		return
	}
	for _, p := range descendants(h.proc, os.Getpid()) {
		unix.Kill(p.pid, unix.SIGKILL)
	}
}
