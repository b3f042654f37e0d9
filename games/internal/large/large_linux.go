package large

import (
	"syscall"
	"unsafe"
)

const hugePage = 2 << 20

// Make returns a zeroed slice. T must hold no pointer.
func Make[T any](length int) []T {
	var element T
	size := length * int(unsafe.Sizeof(element))
	if size < hugePage {
		return make([]T, length)
	}

	// One spare page lets the start move up to a page boundary, and one lets the end do so.
	memory := make([]byte, size+2*hugePage)
	toBoundary := -uintptr(unsafe.Pointer(&memory[0])) % hugePage
	pages := (size + hugePage - 1) / hugePage
	aligned := memory[toBoundary:][:pages*hugePage]

	syscall.Madvise(aligned, syscall.MADV_HUGEPAGE) // only advice
	return unsafe.Slice((*T)(unsafe.Pointer(&aligned[0])), length)
}
