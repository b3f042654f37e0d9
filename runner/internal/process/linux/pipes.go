//go:build linux

package linux

import (
	"fmt"
	"io"
	"os"
	"slices"

	"golang.org/x/sys/unix"
)

// A console is what a run reads from and prints to: the terminal, or pipes.
type console interface {
	Read(screen []byte, limit int) []byte
	Type(keys string) (rest string, err error)
	HasInput() bool
	OutputDescriptor() int
}

// pipes stand in for the terminal when a run's input is known beforehand, as in "program < file | cat".
// Like the terminal they serve one run after another, so that a fork server can keep them.
type pipes struct {
	// input is a file in memory. Programs get it as programInput, which only reads.
	input, programInput *os.File
	// Programs write to programOutput, and we read that from output.
	output, programOutput int
}

// openPipes returns pipes to be closed even after an error.
func openPipes() (*pipes, error) {
	p := &pipes{output: -1, programOutput: -1}
	fd, err := unix.MemfdCreate("stdin", unix.MFD_CLOEXEC)
	if err != nil {
		return p, err
	}
	p.input = os.NewFile(uintptr(fd), "stdin")
	p.programInput, err = os.Open(fmt.Sprint("/proc/self/fd/", fd))
	if err != nil {
		return p, err
	}

	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC|unix.O_NONBLOCK); err != nil {
		return p, err
	}
	p.output, p.programOutput = ends[0], ends[1]

	// A program runs as another user, and may open /dev/stdin or /dev/stdout.
	unix.Fchmod(fd, 0o444)
	unix.Fchmod(p.programOutput, 0o622)
	return p, nil
}

func (p *pipes) close() {
	p.input.Close()
	p.programInput.Close()
	unix.Close(p.output)
	unix.Close(p.programOutput)
}

// reset undoes what the last run did, and gives the next one its input.
func (p *pipes) reset(input string) error {
	if _, err := unix.FcntlInt(uintptr(p.programOutput), unix.F_SETFL, 0); err != nil {
		return err
	}
	for _, file := range []*os.File{p.input, p.programInput} {
		if _, err := file.Seek(0, io.SeekStart); err != nil {
			return err
		}
	}
	if _, err := p.input.WriteString(input); err != nil {
		return err
	}
	return p.input.Truncate(int64(len(input)))
}

func (p *pipes) Read(screen []byte, limit int) []byte {
	const leastRoom = 512
	for len(screen) <= limit {
		if cap(screen)-len(screen) < leastRoom {
			screen = slices.Grow(screen, max(leastRoom, len(screen)))
		}
		length, err := unix.Read(p.output, screen[len(screen):cap(screen)])
		if err == unix.EINTR {
			continue
		}
		if length <= 0 {
			break
		}
		screen = screen[:len(screen)+length]
	}
	return screen
}

// HasInput is always true, since a read of a file never waits. So nothing is ever typed.
func (p *pipes) HasInput() bool                   { return true }
func (p *pipes) Type(keys string) (string, error) { return "", nil }
func (p *pipes) OutputDescriptor() int            { return p.output }
