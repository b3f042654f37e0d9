//go:build linux

package linux

import "golang.org/x/sys/unix"

// A sealedMemory is a file in memory, of a size that cannot change, which we have mapped and a program can map too.
type sealedMemory struct {
	fd    int
	bytes []byte
}

func newSealedMemory(size int) (*sealedMemory, error) {
	fd, err := unix.MemfdCreate("playmark", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, err
	}

	bytes, err := sealAndMap(fd, size)
	if err != nil {
		unix.Close(fd)
		return nil, err
	}
	return &sealedMemory{fd: fd, bytes: bytes}, nil
}

func sealAndMap(fd, size int) ([]byte, error) {
	if err := unix.Ftruncate(fd, int64(size)); err != nil {
		return nil, err
	}

	// Unsealed, a program could shrink the file, and our next look at it would crash playmark.
	const seals = unix.F_SEAL_SHRINK | unix.F_SEAL_GROW | unix.F_SEAL_SEAL
	if _, err := unix.FcntlInt(uintptr(fd), unix.F_ADD_SEALS, seals); err != nil {
		return nil, err
	}
	return unix.Mmap(fd, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
}

func (m *sealedMemory) close() {
	unix.Munmap(m.bytes)
	unix.Close(m.fd)
}
