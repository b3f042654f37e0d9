//go:build linux

package isolation

import (
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

var (
	// forbiddenCalls reach the network, the kernel's rarer corners, or state that would outlive a run.
	forbiddenCalls = []string{
		"socket", "connect", "bind",
		"io_uring_setup", "bpf", "perf_event_open", "userfaultfd",
		"unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "open_tree", "fsopen", "move_mount",
		"keyctl", "add_key", "request_key",
		"shmget", "shmat", "semget", "msgget", "mq_open", "memfd_create",
		"process_vm_readv", "process_vm_writev", "pidfd_getfd", "pidfd_send_signal",
		"setpriority", "ioprio_set", "syslog",
		"setxattr", "lsetxattr", "fsetxattr",
	}
	newTaskCalls = []string{"clone", "fork", "vfork"}

	// Without namespaces, these could reach any process of the user. Each takes a pid first.
	callsOnProcesses = []string{
		"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "prlimit64",
		"sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr",
	}
	// Without namespaces, these could change any file of the user, because Landlock does not cover them.
	callsOnFileAttributes = []string{
		"chmod", "fchmodat", "fchmodat2", "chown", "lchown", "fchownat",
		"utime", "utimes", "utimensat", "futimesat", "truncate", "removexattr", "lremovexattr",
	}
)

// The filter does one of these with a call that it does not just allow.
const (
	refuseCall    = seccomp.ActionErrno
	pretendNoCall = seccomp.ActionErrno | seccomp.Action(unix.ENOSYS)
	askOwner      = seccomp.ActionUserNotify
)

// applySeccomp filters the system calls of the calling thread. Requests for the owner come on the listener.
func applySeccomp(level backend.Level) (listener int, err error) {
	filter, err := assembleFilter(level)
	if err != nil {
		return 0, err
	}

	program := unix.SockFprog{Len: uint16(len(filter)), Filter: (*unix.SockFilter)(unsafe.Pointer(&filter[0]))}
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP,
		unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER, uintptr(unsafe.Pointer(&program)))
	return int(fd), asError(errno)
}

func assembleFilter(level backend.Level) ([]bpf.RawInstruction, error) {
	processor, err := arch.GetInfo("")
	if err != nil {
		return nil, err
	}

	policy := seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: filterRules(level, processor)}
	instructions, err := policy.Assemble()
	if err != nil {
		return nil, err
	}
	return bpf.Assemble(append(killOtherArchitectures(processor), instructions...))
}

func filterRules(level backend.Level, processor *arch.Info) []seccomp.SyscallGroup {
	rules := []seccomp.SyscallGroup{
		rule(processor, refuseCall, forbiddenCalls...),
		rule(processor, pretendNoCall, "clone3"), // the C library then uses clone
		rule(processor, askOwner, newTaskCalls...),
	}
	if level != backend.Namespaces {
		rules = append(rules,
			rule(processor, askOwner, callsOnProcesses...),
			rule(processor, refuseCall, callsOnFileAttributes...),
		)
	}

	// This rule has to be last: a condition that fails leaves its argument where the call's number was.
	readOfStandardInput := seccomp.NameWithConditions{
		Name:       "read",
		Conditions: seccomp.ArgumentConditions{{Argument: 0, Operation: seccomp.Equal, Value: 0}},
	}
	return append(rules, seccomp.SyscallGroup{
		Action:             askOwner,
		NamesWithCondtions: []seccomp.NameWithConditions{readOfStandardInput},
	})
}

// rule leaves out the calls that this processor does not have.
func rule(processor *arch.Info, action seccomp.Action, calls ...string) seccomp.SyscallGroup {
	group := seccomp.SyscallGroup{Action: action}
	for _, name := range calls {
		if _, exists := processor.SyscallNames[name]; exists {
			group.Names = append(group.Names, name)
		}
	}
	return group
}

// killOtherArchitectures goes before the rules, because the library would give such calls the default action.
func killOtherArchitectures(processor *arch.Info) []bpf.Instruction {
	const architectureOffset = 4 // in the kernel's seccomp_data
	return []bpf.Instruction{
		bpf.LoadAbsolute{Off: architectureOffset, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(processor.ID), SkipTrue: 1},
		bpf.RetConstant{Val: unix.SECCOMP_RET_KILL_PROCESS},
	}
}
