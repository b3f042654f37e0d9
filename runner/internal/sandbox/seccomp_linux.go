package sandbox

import (
	"slices"
	"strconv"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

var (
	// forbidden calls reach the network, the kernel's rarer corners, or state that would outlive a run.
	forbidden = []string{
		"socket", "connect", "bind", "io_uring_setup", "bpf", "perf_event_open", "userfaultfd", "unshare", "setns", "mount",
		"umount2", "pivot_root", "chroot", "open_tree", "fsopen", "move_mount", "keyctl", "add_key", "request_key",
		"shmget", "shmat", "semget", "msgget", "mq_open", "memfd_create", "process_vm_readv", "process_vm_writev",
		"pidfd_getfd", "pidfd_send_signal", "setpriority", "ioprio_set", "syslog", "setxattr", "lsetxattr", "fsetxattr",
	}
	forking = []string{"clone", "fork", "vfork"}

	// Without namespaces, aimed calls could reach another process of the user, and
	// marking calls any file of theirs, because Landlock covers neither.
	aimed   = []string{"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "prlimit64", "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr"}
	marking = []string{"chmod", "fchmodat", "fchmodat2", "chown", "lchown", "fchownat", "utime", "utimes", "utimensat", "futimesat", "truncate", "removexattr", "lremovexattr"}
)

func applySeccomp(level Level) (listener int, err error) {
	machine, err := arch.GetInfo("")
	if err != nil {
		return 0, err
	}
	group := func(action seccomp.Action, names ...string) seccomp.SyscallGroup {
		absent := func(name string) bool { _, known := machine.SyscallNames[name]; return !known }
		return seccomp.SyscallGroup{Action: action, Names: slices.DeleteFunc(slices.Clone(names), absent)}
	}
	groups := []seccomp.SyscallGroup{
		group(seccomp.ActionErrno, forbidden...),
		group(seccomp.ActionErrno|seccomp.Action(unix.ENOSYS), "clone3"), // the C library then uses clone
		group(seccomp.ActionUserNotify, forking...),
	}
	if level != Namespaces {
		groups = append(groups, group(seccomp.ActionUserNotify, aimed...), group(seccomp.ActionErrno, marking...))
	}
	// This rule has to be last: a condition that fails leaves its argument where the call's number was.
	groups = append(groups, seccomp.SyscallGroup{Action: seccomp.ActionUserNotify, NamesWithCondtions: []seccomp.NameWithConditions{
		{Name: "read", Conditions: seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.Equal, Value: 0}}},
	}})
	rules, err := (&seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: groups}).Assemble()
	if err != nil {
		return 0, err
	}
	// The library would give the calls of another architecture the default action.
	raw, err := bpf.Assemble(append([]bpf.Instruction{
		bpf.LoadAbsolute{Off: 4, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(machine.ID), SkipTrue: 1},
		bpf.RetConstant{Val: unix.SECCOMP_RET_KILL_PROCESS},
	}, rules...))
	if err != nil {
		return 0, err
	}
	program := unix.SockFprog{Len: uint16(len(raw)), Filter: (*unix.SockFilter)(unsafe.Pointer(&raw[0]))}
	flags := uintptr(unix.SECCOMP_FILTER_FLAG_NEW_LISTENER)
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return 0, errno
	}
	return int(fd), nil
}

// A Request is something that a command is waiting to do.
type Request int

// The requests.
const (
	ReadInput Request = iota
	NewTask           // a process or a thread
)

// A Decision answers a request.
type Decision int

// The decisions.
const (
	Allow Decision = iota
	Refuse
	// Ignore leaves the command waiting, for an owner that is about to stop it.
	Ignore
)

// These mirror the kernel's seccomp_notif and seccomp_notif_resp.
type (
	notification struct {
		id         uint64
		pid, flags uint32
		call       int32
		arch       uint32
		address    uint64
		args       [6]uint64
	}
	response struct {
		id    uint64
		value int64
		errno int32
		flags uint32
	}
)

// Serve handles one waiting request.
func (b *Box) Serve(decide func(Request) Decision) {
	var n notification
	if ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_RECV, unsafe.Pointer(&n)) != nil {
		return // the caller was interrupted or killed
	}
	machine, _ := arch.GetInfo("")
	decision := Refuse
	switch name := machine.SyscallNumbers[int(n.call)]; {
	case name == "read" && redirected(n.pid):
		decision = Allow
	case name == "read":
		decision = decide(ReadInput)
	case slices.Contains(forking, name):
		decision = decide(NewTask)
	case b.owns(int(int32(n.args[0]))):
		decision = Allow
	}
	r := response{id: n.id}
	switch decision {
	case Ignore:
		return
	case Allow:
		r.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	case Refuse:
		r.errno = -int32(unix.EPERM)
	}
	for ioctl(b.listener, unix.SECCOMP_IOCTL_NOTIF_SEND, unsafe.Pointer(&r)) == unix.EINTR {
	}
}

// redirected says whether a process's standard input is known to be a file or a pipe, not the terminal.
func redirected(pid uint32) bool {
	var stat unix.Stat_t
	return unix.Stat("/proc/"+strconv.Itoa(int(pid))+"/fd/0", &stat) == nil && stat.Mode&unix.S_IFMT != unix.S_IFCHR
}

// owns says whether a pid, where 0 is the caller or its group, is one of the box's commands.
func (b *Box) owns(pid int) bool {
	return pid == 0 || slices.ContainsFunc(b.processes(), func(p process) bool { return p.pid == pid })
}

func ioctl(fd int, request uintptr, argument unsafe.Pointer) error {
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(argument)); errno != 0 {
		return errno
	}
	return nil
}
