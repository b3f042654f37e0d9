//go:build linux

package isolation

import (
	"fmt"
	"math"
	"slices"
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
	signalCalls     = []string{"kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"}
	schedulingCalls = []string{"prlimit64", "sched_setaffinity", "sched_setscheduler", "sched_setparam", "sched_setattr"}
	// Without namespaces, these could change any file of the user, because Landlock does not cover them.
	// The runtime does the common ones through a descriptor instead.
	callsOnFileAttributes = []string{
		"chmod", "fchmodat", "fchmodat2", "chown", "lchown", "fchownat",
		"utime", "utimes", "futimesat", "truncate", "removexattr", "lremovexattr",
	}
)

// The filter does one of these with a call that it does not just allow.
const (
	refuseCall    = seccomp.ActionErrno | seccomp.Action(unix.EPERM)
	pretendNoCall = seccomp.ActionErrno | seccomp.Action(unix.ENOSYS)
	askOwner      = seccomp.ActionUserNotify
)

// applySeccomp filters the system calls of the calling thread. The listener is -1 if the plan has none.
func (p plan) applySeccomp() (listener int, err error) {
	filter, err := p.assembleFilter()
	if err != nil {
		return -1, err
	}

	program := unix.SockFprog{Len: uint16(len(filter)), Filter: (*unix.SockFilter)(unsafe.Pointer(&filter[0]))}
	if p.Listening == WithoutListener {
		_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&program)))
		return -1, asError(errno)
	}

	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP,
		unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_NEW_LISTENER, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return -1, fmt.Errorf("no listener: %w", errno)
	}
	return int(fd), nil
}

func (p plan) assembleFilter() ([]bpf.RawInstruction, error) {
	processor, err := arch.GetInfo("")
	if err != nil {
		return nil, err
	}

	policy := seccomp.Policy{DefaultAction: seccomp.ActionAllow, Syscalls: p.filterRules(processor)}
	byName, err := policy.Assemble()
	if err != nil {
		return nil, err
	}

	instructions := killOtherArchitectures(processor)
	for _, rule := range p.argumentRules() {
		instructions = append(instructions, rule.instructions(processor)...)
	}
	return bpf.Assemble(append(instructions, byName...))
}

func (p plan) filterRules(processor *arch.Info) []seccomp.SyscallGroup {
	rules := []seccomp.SyscallGroup{
		rule(processor, refuseCall, forbiddenCalls...),
		// The filter cannot see their flags. The C library then uses clone and openat.
		rule(processor, pretendNoCall, "clone3", "openat2"),
	}
	if p.Listening {
		rules = append(rules, rule(processor, askOwner, newTaskCalls...))
	}
	if p.Level == backend.Namespaces {
		return rules
	}

	rules = append(rules, rule(processor, refuseCall, callsOnFileAttributes...))
	if p.Listening {
		rules = append(rules, rule(processor, askOwner, signalCalls...))
	}
	return rules
}

func (p plan) argumentRules() []argumentRule {
	var rules []argumentRule
	if p.Listening {
		rules = append(rules, argumentRule{call: "read", test: bpf.JumpEqual, value: 0, action: askOwner})
	}
	if p.Level == backend.Namespaces {
		return rules
	}

	onOtherProcess := refuseCall
	if p.Listening {
		onOtherProcess = askOwner
	}
	for _, call := range schedulingCalls {
		rules = append(rules, argumentRule{call: call, test: bpf.JumpNotEqual, value: 0, action: onOtherProcess})
	}

	const everyProcess = math.MaxUint32 // -1
	rules = append(rules, argumentRule{call: "kill", test: bpf.JumpEqual, value: everyProcess, action: refuseCall})
	return slices.Concat(rules, onlyThroughDescriptor("utimensat"), noTruncationWithoutWriting())
}

// onlyThroughDescriptor refuses a call whose second argument, a path, is not NULL.
func onlyThroughDescriptor(call string) []argumentRule {
	lower := argumentRule{call: call, argument: 1, test: bpf.JumpNotEqual, value: 0, action: refuseCall}
	upper := lower
	upper.upperHalf = true
	return []argumentRule{lower, upper}
}

// noTruncationWithoutWriting is for Landlock before ABI 3, which asks only whether a file is opened for writing.
func noTruncationWithoutWriting() []argumentRule {
	const neitherReadNorWrite = unix.O_ACCMODE
	var rules []argumentRule
	for _, mode := range []uint32{unix.O_RDONLY, neitherReadNorWrite} {
		open := argumentRule{
			call:     "open",
			argument: 1,
			ignored:  ^uint32(unix.O_ACCMODE | unix.O_TRUNC),
			test:     bpf.JumpEqual,
			value:    mode | unix.O_TRUNC,
			action:   refuseCall,
		}
		openAt := open
		openAt.call, openAt.argument = "openat", 2
		rules = append(rules, open, openAt)
	}
	return rules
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
