//go:build linux || darwin

package channels

import (
	"io"
	"os"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// pipes stand in for the terminal when a run's input is known beforehand, as in "program < file | cat".
type pipes struct {
	// input is a file. Programs get it as programInput, which only reads.
	input, programInput *os.File
	// Programs write to programOutput, and we read that from output.
	output, programOutput *os.File
	outputFD              int
}

// openPipes returns pipes to be closed even after an error.
func openPipes() (p *pipes, err error) {
	p = &pipes{}
	p.input, p.programInput, err = newInputFile()
	if err != nil {
		return p, err
	}
	p.output, p.programOutput, err = os.Pipe()
	if err != nil {
		return p, err
	}

	// A program runs as another user, and may open /dev/stdin or /dev/stdout.
	p.input.Chmod(0o444)
	p.programOutput.Chmod(0o622)

	p.outputFD = int(p.output.Fd())
	return p, unix.SetNonblock(p.outputFD, true)
}

func (p *pipes) close() {
	for _, file := range []*os.File{p.input, p.programInput, p.output, p.programOutput} {
		file.Close()
	}
}

func (p *pipes) streams() backend.Streams {
	output := int(p.programOutput.Fd())
	return backend.Streams{Input: int(p.programInput.Fd()), Output: output, Errors: output}
}

// reset also gives the next run its input.
func (p *pipes) reset(input string) error {
	if _, err := unix.FcntlInt(p.programOutput.Fd(), unix.F_SETFL, 0); err != nil {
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

func (p *pipes) Read(screen []byte, limit int) []byte { return appendFrom(p.outputFD, screen, limit) }
func (p *pipes) OutputDescriptor() int                { return p.outputFD }

// HasInput is always true, since a read of a file never waits. So nothing is ever typed.
func (p *pipes) HasInput() bool                   { return true }
func (p *pipes) HasReader() bool                  { return false }
func (p *pipes) Type(keys string) (string, error) { return "", nil }
func (p *pipes) EndInput() error                  { return nil }
