//go:build linux

package isolation

import (
	"fmt"
	"slices"
	"strconv"
	"unsafe"

	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// A notification is a system call that the filter holds for us. It mirrors the kernel's seccomp_notif.
type notification struct {
	id           uint64
	pid, flags   uint32
	callNumber   int32
	architecture uint32
	address      uint64
	args         [6]uint64
}

// A response mirrors the kernel's seccomp_notif_resp.
type response struct {
	id    uint64
	value int64
	errno int32
	flags uint32
}

// A decision is what becomes of a call that is held.
type decision int

const (
	allowed decision = iota
	refused
	// leftWaiting is for a command that is about to be killed, which then cannot react to a refusal.
	leftWaiting
)

func (b *Box) setUpListener() error {
	// Since Linux 6.6 this hands the processor straight over, in both directions.
	unix.IoctlSetInt(b.listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)

	// Before Linux 5.5 there are listeners, but they cannot let a call go on. A later one only misses the call.
	toNoCall := response{flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE}
	if err := b.respond(toNoCall); err != unix.ENOENT {
		return fmt.Errorf("the seccomp listener cannot let calls go on (Linux 5.5 or later): %w", err)
	}
	return nil
}

// Serve handles one call that is held. If allow refuses a request, the command goes on waiting.
func (b *Box) Serve(allow func(backend.Request) bool) {
	b.serve(func(request backend.Request) decision {
		if allow(request) {
			return allowed
		}
		return leftWaiting
	})
}

func (b *Box) serve(askOwner func(backend.Request) decision) {
	var call notification
	if err := ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&call)); err != nil {
		return // the caller was interrupted or killed
	}

	decision := b.decide(call, askOwner)
	switch decision {
	case allowed:
		b.respond(response{id: call.id, flags: unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE})
	case refused:
		b.respond(response{id: call.id, errno: -int32(unix.EPERM)})
	}
}

func (b *Box) decide(call notification, askOwner func(backend.Request) decision) decision {
	processor, _ := arch.GetInfo("") // it worked when the filter was made
	name := processor.SyscallNumbers[int(call.callNumber)]

	switch {
	case name == "read" && hasRedirectedInput(call.pid):
		return allowed
	case name == "read":
		return askOwner(backend.ReadInput)
	case slices.Contains(newTaskCalls, name):
		return askOwner(backend.NewTask)
	}

	// What is left is one of signalCalls or schedulingCalls.
	target := int(int32(call.args[0]))
	if b.contains(target) {
		return allowed
	}
	return refused
}

func (b *Box) respond(r response) error {
	return uninterrupted(func() error { return ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&r)) })
}

// hasRedirectedInput says whether a process's standard input is known to be a file or a pipe, not the terminal.
func hasRedirectedInput(pid uint32) bool {
	var stat unix.Stat_t
	err := unix.Stat("/proc/"+strconv.Itoa(int(pid))+"/fd/0", &stat)
	return err == nil && stat.Mode&unix.S_IFMT != unix.S_IFCHR
}

// contains says whether a pid is that of a process, thread or group of the box. 0 is the caller or its group, and a
// negative one the group of that process.
func (b *Box) contains(pid int) bool {
	return pid == 0 || slices.ContainsFunc(b.processes(), func(p process) bool {
		return p.pid == -pid || p.hasThread(b.proc, pid)
	})
}

func ioctl(fd int, request uintptr, argument unsafe.Pointer) error {
	_, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(argument))
	return asError(errno)
}
