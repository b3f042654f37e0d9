package large

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// Make returns a zeroed slice. T must hold no pointer.
func Make[T any](length int) []T {
	size := length * int(unsafe.Sizeof(*new(T)))
	if size < hugePage {
		return make([]T, length)
	}
	memory := make([]byte, size+2*hugePage)
	memory = memory[-uintptr(unsafe.Pointer(&memory[0]))%hugePage:]
	syscall.Madvise(memory[:(size+hugePage-1)/hugePage*hugePage], syscall.MADV_HUGEPAGE) // only advice
	return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), length)
}
