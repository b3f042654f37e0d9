package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// A Config describes a box.
type Config struct {
	Level    Level
	Scratch  *Scratch
	Readable []string
	// Terminal becomes each command's standard input, output and error.
	Terminal *os.File
}

// A Box runs one command at a time in isolation. It is not safe for concurrent use.
type Box struct {
	Work *Folder

	plan     plan
	helper   *exec.Cmd
	control  int
	listener int
	proc     *os.Root
	running  bool
	buffer   []byte
}

// Open starts a box. Its errors name the step that this machine refuses.
func Open(config Config) (*Box, error) {
	b := &Box{control: -1, listener: -1, buffer: make([]byte, 4096)}
	b.plan = plan{Level: config.Level, Shared: config.Scratch.Shared(), Readable: config.Readable, DropUser: SeparateUser()}
	if err := b.open(config); err != nil {
		b.Close()
		return nil, fmt.Errorf("sandbox: %w", err)
	}
	return b, nil
}

func (b *Box) open(config Config) (err error) {
	if b.plan.Dir, err = makePrivateDir(config.Scratch.dir, "box-", "bin", "work", "root"); err != nil {
		return err
	}
	if b.plan.DropUser {
		config.Terminal.Chown(nobody, nobody) // only a program that reopens its terminal needs this
	}
	if err := b.startHelper(config.Terminal); err != nil {
		return fmt.Errorf("starting the helper: %w", err)
	}
	if err := send(b.control, b.plan); err != nil {
		return err
	}
	ready, fds, err := receive[answer](b.control, b.buffer)
	if err != nil {
		return fmt.Errorf("the helper did not answer: %w", err)
	} else if ready.Failure != "" {
		return errors.New(ready.Failure)
	}
	b.listener = fds[0]
	// Since Linux 6.6 this hands the processor straight over, in both directions.
	unix.IoctlSetInt(b.listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	defer unix.Close(fds[2])
	if b.Work, err = openFolder(fds[1]); err != nil {
		return err
	}
	b.proc, err = rootAt(fds[2])
	return err
}

func (b *Box) startHelper(terminal *os.File) error {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	b.control = pair[0]
	theirs := os.NewFile(uintptr(pair[1]), "control")
	defer theirs.Close()
	// In a session of its own, Ctrl-C does not reach the helper; it ends when its socket closes.
	attributes := &syscall.SysProcAttr{Setsid: true}
	if b.plan.Level == Namespaces {
		attributes.Cloneflags = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWNET | unix.CLONE_NEWIPC | unix.CLONE_NEWUTS
		if b.plan.DropUser {
			ids := []syscall.SysProcIDMap{{Size: 1}, {ContainerID: insider, HostID: nobody, Size: 1}}
			attributes.UidMappings, attributes.GidMappings, attributes.GidMappingsEnableSetgroups = ids, ids, true
		} else {
			attributes.UidMappings = []syscall.SysProcIDMap{{ContainerID: insider, HostID: os.Geteuid(), Size: 1}}
			attributes.GidMappings = []syscall.SysProcIDMap{{ContainerID: insider, HostID: os.Getegid(), Size: 1}}
			attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN}
		}
	}
	b.helper = &exec.Cmd{
		Path: "/proc/self/exe", Args: []string{helperName}, Env: []string{"GOMAXPROCS=1", "GODEBUG=asyncpreemptoff=1"},
		Dir: "/", ExtraFiles: []*os.File{theirs, terminal}, SysProcAttr: attributes,
	}
	return b.helper.Start()
}

// Close ends everything in the box, and removes its files.
func (b *Box) Close() {
	closeAll(b.listener, b.control)
	if b.helper != nil && b.helper.Process != nil {
		b.helper.Wait()
	}
	if b.Work != nil {
		b.Work.close()
	}
	if b.proc != nil {
		b.proc.Close()
	}
	if b.plan.Dir != "" {
		removeTree(b.plan.Dir)
	}
}

// Install puts a file where commands can run it but not change it, and returns the path that they see.
func (b *Box) Install(name string, content []byte) (string, error) {
	// A process that another goroutine forks meanwhile would keep the file open, and so not executable.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	path := filepath.Join(b.plan.Dir, "bin", name)
	err := os.WriteFile(path, content, 0o755)
	if err == nil {
		err = os.Chmod(path, 0o755)
	}
	return filepath.Join(b.plan.inside().bin, name), err
}

// Shared returns the path under which commands see [Scratch.Shared].
func (b *Box) Shared() string { return b.plan.inside().shared }

// WorkPath returns the path under which commands see the working folder.
func (b *Box) WorkPath() string { return b.plan.inside().work }

type layout struct{ work, bin, shared string }

func (p plan) onHost() layout {
	return layout{filepath.Join(p.Dir, "work"), filepath.Join(p.Dir, "bin"), p.Shared}
}

func (p plan) inside() layout {
	if p.Level == Namespaces {
		return layout{"/playmark/work", "/playmark/bin", "/playmark/shared"}
	}
	return p.onHost()
}

// Start starts a command in the working folder. The files become its descriptors from 3 on.
// It runs only while the owner calls [Box.Serve].
func (b *Box) Start(path string, args, env []string, files ...int) error {
	b.running = true
	return send(b.control, order{path, args, env}, files...)
}

// Descriptors returns what to poll: the first is readable when Serve is due, the second when Wait is.
func (b *Box) Descriptors() (requests, exit int) { return b.listener, b.control }

// An Exit is how a process ended.
type Exit struct {
	Status  syscall.WaitStatus
	PeakKiB int64
}

// Wait returns once the command has ended and all that it started has been killed.
func (b *Box) Wait() (Exit, error) {
	b.running = false
	a, _, err := receive[answer](b.control, b.buffer)
	if err != nil {
		return Exit{}, fmt.Errorf("sandbox: the helper ended: %w", err)
	} else if a.Failure != "" {
		return Exit{}, errors.New(a.Failure)
	}
	return Exit{a.Status, a.PeakKiB}, nil
}

// Stop kills whatever runs in the box.
func (b *Box) Stop() error {
	if !b.running {
		return nil
	}
	if err := send(b.control, order{}); err != nil {
		return fmt.Errorf("sandbox: the helper ended: %w", err)
	}
	for {
		fds := []unix.PollFd{{Fd: int32(b.control), Events: unix.POLLIN}, {Fd: int32(b.listener), Events: unix.POLLIN}}
		if _, err := unix.Poll(fds, -1); err != nil && err != unix.EINTR {
			return err
		}
		if fds[0].Revents != 0 {
			b.Wait() // a command that could not start is as good as stopped
			return nil
		}
		if fds[1].Revents != 0 {
			b.Serve(func(Request) Decision { return Refuse })
		}
	}
}
