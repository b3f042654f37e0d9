package sandbox

import (
	"encoding/json"
	"io"
	"syscall"

	"golang.org/x/sys/unix"
)

const (
	helperName = "playmark-sandbox"
	controlFD  = 3
	terminalFD = 4

	// nobody is the host's user for commands when playmark runs as root; insider is its name in a namespace.
	nobody  = 65534
	insider = 1000
)

// The owner sends a plan, and then orders. The helper answers the plan and each started command.
type (
	plan struct {
		Level Level
		// Dir is the box's own folder on the host.
		Dir      string
		Shared   string
		Readable []string
		DropUser bool
	}
	order struct {
		// Path is empty in the order to kill whatever runs.
		Path      string
		Args, Env []string
	}
	answer struct {
		Failure string
		Status  syscall.WaitStatus
		PeakKiB int64
	}
)

func send[T plan | order | answer](socket int, message T, fds ...int) error {
	data, err := json.Marshal(message)
	if err != nil {
		return err
	}
	var rights []byte
	if len(fds) > 0 {
		rights = unix.UnixRights(fds...)
	}
	return uninterrupted(func() error { return unix.Sendmsg(socket, data, rights, nil, unix.MSG_NOSIGNAL) })
}

func receive[T plan | order | answer](socket int, buffer []byte) (message T, fds []int, err error) {
	rights := make([]byte, unix.CmsgSpace(4*4))
	var n, rightsLength int
	err = uninterrupted(func() (err error) {
		n, rightsLength, _, _, err = unix.Recvmsg(socket, buffer, rights, unix.MSG_CMSG_CLOEXEC)
		return err
	})
	if err != nil {
		return message, nil, err
	} else if n == 0 {
		return message, nil, io.EOF
	}
	if parts, _ := unix.ParseSocketControlMessage(rights[:rightsLength]); len(parts) > 0 {
		fds, _ = unix.ParseUnixRights(&parts[0])
	}
	return message, fds, json.Unmarshal(buffer[:n], &message)
}

func uninterrupted(call func() error) error {
	for {
		if err := call(); err != unix.EINTR {
			return err
		}
	}
}

func closeAll(fds ...int) {
	for _, fd := range fds {
		unix.Close(fd)
	}
}
