//go:build linux

package isolation

import (
	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/net/bpf"
)

// An argumentRule acts on a call if 32 bits of one argument pass a test.
// The library has such rules too, but after one that fails it no longer knows which call it is looking at.
type argumentRule struct {
	call      string
	argument  uint32
	upperHalf bool
	// ignored holds the bits that are taken to be 0.
	ignored uint32
	test    bpf.JumpTest
	value   uint32
	action  seccomp.Action
}

// instructions go on to those after them unless the rule applies. There are none for a call that the processor lacks.
func (r argumentRule) instructions(processor *arch.Info) []bpf.Instruction {
	number, exists := processor.SyscallNames[r.call]
	if !exists {
		return nil
	}

	// These are places in the kernel's seccomp_data, on a little-endian processor.
	const numberOffset, argumentsOffset, argumentSize = 0, 16, 8
	offset := argumentsOffset + r.argument*argumentSize
	if r.upperHalf {
		offset += argumentSize / 2
	}

	return []bpf.Instruction{
		bpf.LoadAbsolute{Off: numberOffset, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpEqual, Val: uint32(number), SkipFalse: 4},
		bpf.LoadAbsolute{Off: offset, Size: 4},
		bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: ^r.ignored},
		bpf.JumpIf{Cond: r.test, Val: r.value, SkipFalse: 1},
		bpf.RetConstant{Val: uint32(r.action)},
	}
}
