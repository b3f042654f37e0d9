//go:build linux || darwin

package channels

import (
	"os"

	"golang.org/x/sys/unix"
)

// A Memory is a file without a name, which we have mapped and a program can map too.
type Memory struct {
	Bytes []byte
	file  *os.File
}

func newMemory(size int) (*Memory, error) {
	file, err := newFileOfFixedSize(int64(size))
	if err != nil {
		return nil, err
	}
	bytes, err := unix.Mmap(int(file.Fd()), 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_SHARED)
	if err != nil {
		file.Close()
		return nil, err
	}
	return &Memory{Bytes: bytes, file: file}, nil
}

// Descriptor is what a command is given.
func (m *Memory) Descriptor() int {
	return int(m.file.Fd())
}

func (m *Memory) close() {
	unix.Munmap(m.Bytes)
	m.file.Close()
}
