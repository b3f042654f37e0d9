//go:build linux

package isolation

import (
	"encoding/json"
	"io"
	"syscall"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// The owner sends a plan, which the helper answers with a handover. Then the owner sends orders, and the helper answers
// each one that starts a command, when that has ended. A message is one packet of JSON, and may carry descriptors.

// The helper is started with this name and these descriptors.
const (
	helperName = "playmark-sandbox"
	controlFD  = 3
	terminalFD = 4
)

// A plan says how to isolate.
type plan struct {
	Level     backend.Level
	Listening Listening
	// Dir is the box's own folder on the host, and Shared the one that all boxes read.
	Dir, Shared  string
	Readable     []string
	SeparateUser bool
}

// An order starts a command, or kills whatever runs.
type order struct {
	Kill      bool
	Path      string
	Args, Env []string
	// OnTerminal says that the first of the order's descriptors, which is standard input, is the terminal.
	OnTerminal bool
	LargeStack bool
}

// An answer says what failed, or else how a command ended.
type answer struct {
	Failure string
	Status  syscall.WaitStatus
	PeakKiB int64
}

type message interface {
	plan | order | answer
}

// A handover holds the descriptors that the owner needs and that only the helper can open.
type handover struct {
	work, proc int
	// listener is -1 if there is none.
	listener int
}

func (h handover) descriptors() []int {
	if h.listener < 0 {
		return []int{h.work, h.proc}
	}
	return []int{h.work, h.proc, h.listener}
}

func handoverFrom(fds []int) handover {
	fds = append(fds, -1)
	return handover{work: fds[0], proc: fds[1], listener: fds[2]}
}

func send[M message](socket int, message M, fds ...int) error {
	packet, err := json.Marshal(message)
	if err != nil {
		return err
	}

	var rights []byte
	if len(fds) > 0 {
		rights = unix.UnixRights(fds...)
	}
	return uninterrupted(func() error { return unix.Sendmsg(socket, packet, rights, nil, unix.MSG_NOSIGNAL) })
}

// receive returns [io.EOF] once the other side has gone.
func receive[M message](socket int, buffer []byte) (message M, fds []int, err error) {
	const maxDescriptors, descriptorSize = 8, 4
	rights := make([]byte, unix.CmsgSpace(maxDescriptors*descriptorSize))

	var length, rightsLength int
	err = uninterrupted(func() (err error) {
		length, rightsLength, _, _, err = unix.Recvmsg(socket, buffer, rights, unix.MSG_CMSG_CLOEXEC)
		return err
	})
	if err != nil {
		return message, nil, err
	}
	if length == 0 {
		return message, nil, io.EOF
	}

	err = json.Unmarshal(buffer[:length], &message)
	return message, descriptorsIn(rights[:rightsLength]), err
}

func descriptorsIn(rights []byte) []int {
	parts, _ := unix.ParseSocketControlMessage(rights)
	if len(parts) == 0 {
		return nil
	}
	fds, _ := unix.ParseUnixRights(&parts[0])
	return fds
}

// uninterrupted repeats a system call until no signal breaks into it.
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
