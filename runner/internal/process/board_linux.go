package process

import (
	"cmp"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	boardMagic   = 0x6b72616d79616c70
	maxArguments = 6
	// argumentPad bytes lie on either side of an argument's memory, so that a stray index does no harm.
	argumentPad = 1024
	pattern     = 0xFE
)

// The outcomes that the runtime reports.
const (
	ranOutOfDraws = iota + 1
	sleptTooLong
	returned
)

// A board is the memory shared with the preloaded runtime; it mirrors the struct in runtime.c.
// The program can write to it, so it is trusted no further than the program.
type board struct {
	boardHeader
	memory [maxArguments][3 * argumentPad]byte
}

type boardHeader struct {
	magic, clock, drawBudget, compiled, fillHeap, function int64
	values, isPointer                                      [maxArguments]int64
	started, outcome, result, seedings, comparisons, slept int64
	standIn, missed                                        [256]byte
}

type sharedBoard struct {
	*board
	fd      int
	mapping []byte
}

func newSharedBoard() (s sharedBoard, err error) {
	const size = int(unsafe.Sizeof(board{}))
	if s.fd, err = unix.MemfdCreate("playmark", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING); err != nil {
		return s, err
	}
	truncateErr := unix.Ftruncate(s.fd, int64(size))
	// Unsealed, a program could shrink the file, and our next look at it would crash playmark.
	_, sealErr := unix.FcntlInt(uintptr(s.fd), unix.F_ADD_SEALS, unix.F_SEAL_SHRINK|unix.F_SEAL_GROW|unix.F_SEAL_SEAL)
	s.mapping, err = unix.Mmap(s.fd, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err = cmp.Or(truncateErr, sealErr, err); err != nil {
		s.close()
		return sharedBoard{}, err
	}
	s.board = (*board)(unsafe.Pointer(&s.mapping[0]))
	return s, nil
}

func (s sharedBoard) close() {
	unix.Munmap(s.mapping)
	unix.Close(s.fd)
}

func asNumber(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
