package channels

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const (
	getSettings, setSettings = unix.TIOCGETA, unix.TIOCSETA
	// noKey switches a special key off.
	noKey = 0xff
	// maxChunk is below the 1024 bytes that a terminal holds of one line.
	maxChunk = 256
)

func dropInput(terminal int) error {
	const unreadInput = 1
	return unix.IoctlSetPointerInt(terminal, unix.TIOCFLUSH, unreadInput)
}

// Await waits until one of the descriptors can be read, and says which can.
// It uses select, because this system's poll does not work on devices.
func Await(timeout time.Duration, fds ...int) (Ready, error) {
	var ready Ready
	var watched unix.FdSet
	for _, fd := range fds {
		if fd >= unix.FD_SETSIZE {
			return ready, unix.EMFILE
		}
		watched.Set(fd)
	}

	span := unix.NsecToTimeval(timeout.Nanoseconds())
	_, err := unix.Select(unix.FD_SETSIZE, &watched, nil, nil, &span)
	if err == unix.EINTR {
		return Await(timeout, fds...)
	}
	for i, fd := range fds {
		ready[i] = watched.IsSet(fd)
	}
	return ready, err
}

func newFileOfFixedSize(size int64) (*os.File, error) {
	file, err := os.CreateTemp("", "playmark-")
	if err != nil {
		return nil, err
	}
	os.Remove(file.Name())
	if err := file.Truncate(size); err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// newInputFile opens a file without a name twice: for us to write, and for programs only to read.
func newInputFile() (ours, programs *os.File, err error) {
	ours, err = os.CreateTemp("", "playmark-")
	if err != nil {
		return nil, nil, err
	}
	defer os.Remove(ours.Name())
	programs, err = os.Open(ours.Name())
	return ours, programs, err
}
