//go:build linux

package isolation

import (
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

const everyNamespace = unix.CLONE_NEWUSER | unix.CLONE_NEWNS | unix.CLONE_NEWPID |
	unix.CLONE_NEWNET | unix.CLONE_NEWIPC | unix.CLONE_NEWUTS

// spawnHelper starts playmark again, under the name that makes it a helper.
func (b *Box) spawnHelper(terminal *os.File) error {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_SEQPACKET|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	b.control = pair[0]
	helpersEnd := os.NewFile(uintptr(pair[1]), "control")
	defer helpersEnd.Close()

	helper := &exec.Cmd{
		Path:        "/proc/self/exe",
		Args:        []string{helperName},
		Env:         []string{"GOMAXPROCS=1", "GODEBUG=asyncpreemptoff=1"},
		Dir:         "/",
		ExtraFiles:  []*os.File{helpersEnd, terminal}, // controlFD and terminalFD
		SysProcAttr: b.plan.helperAttributes(),
	}
	if err := helper.Start(); err != nil {
		return err
	}
	b.helper = helper
	return nil
}

func (p plan) helperAttributes() *syscall.SysProcAttr {
	// In a session of its own, Ctrl-C does not reach the helper; it ends when its socket closes.
	attributes := &syscall.SysProcAttr{Setsid: true}
	if p.Level != backend.Namespaces {
		return attributes
	}
	attributes.Cloneflags = everyNamespace

	if p.SeparateUser {
		// The helper stays root, and commands become nobody.
		ids := []syscall.SysProcIDMap{mapID(0, 0), mapID(insiderID, nobodyID)}
		attributes.UidMappings = ids
		attributes.GidMappings = ids
		attributes.GidMappingsEnableSetgroups = true
		return attributes
	}

	// There is only our own user. The helper keeps the right to mount, which its commands do not get.
	attributes.UidMappings = []syscall.SysProcIDMap{mapID(insiderID, os.Geteuid())}
	attributes.GidMappings = []syscall.SysProcIDMap{mapID(insiderID, os.Getegid())}
	attributes.AmbientCaps = []uintptr{unix.CAP_SYS_ADMIN}
	return attributes
}

func mapID(inside, onHost int) syscall.SysProcIDMap {
	return syscall.SysProcIDMap{ContainerID: inside, HostID: onHost, Size: 1}
}
