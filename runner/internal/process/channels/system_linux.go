package channels

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const (
	getSettings, setSettings = unix.TCGETS, unix.TCSETS
	// noKey switches a special key off.
	noKey = 0
	// maxChunk is below the 4095 bytes that a terminal holds of one line.
	maxChunk = 2048
)

func dropInput(terminal int) error {
	return unix.IoctlSetInt(terminal, unix.TCFLSH, unix.TCIFLUSH)
}

// Await waits until one of the descriptors can be read, and says which can. It passes over a negative one.
func Await(timeout time.Duration, fds ...int) (Ready, error) {
	watched := make([]unix.PollFd, len(fds), maxAwaited)
	for i, fd := range fds {
		watched[i] = unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}
	}

	span := unix.NsecToTimespec(timeout.Nanoseconds())
	_, err := unix.Ppoll(watched, &span, nil)
	for err == unix.EINTR {
		_, err = unix.Ppoll(watched, &span, nil) // the kernel has left the remaining time in span
	}

	var ready Ready
	for i, fd := range watched {
		ready[i] = fd.Revents != 0
	}
	return ready, err
}

func newFileInMemory() (*os.File, error) {
	fd, err := unix.MemfdCreate("playmark", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "memory"), nil
}

func newFileOfFixedSize(size int64) (*os.File, error) {
	file, err := newFileInMemory()
	if err != nil {
		return nil, err
	}

	// Unsealed, a program could shrink the file, and our next look at it would crash playmark.
	const seals = unix.F_SEAL_SHRINK | unix.F_SEAL_GROW | unix.F_SEAL_SEAL
	err = file.Truncate(size)
	if err == nil {
		_, err = unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, seals)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// newInputFile opens a file without a name twice: for us to write, and for programs only to read.
func newInputFile() (ours, programs *os.File, err error) {
	ours, err = newFileInMemory()
	if err != nil {
		return nil, nil, err
	}
	programs, err = os.Open(fmt.Sprint("/proc/self/fd/", ours.Fd()))
	return ours, programs, err
}
