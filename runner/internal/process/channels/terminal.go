//go:build linux || darwin

package channels

import (
	"fmt"
	"os"
	"strings"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

var size = unix.Winsize{Row: 50, Col: 120}

// These are the only keys that mean something to the terminal.
const (
	endOfFile = "\x04"
	quoteNext = "\x16"
)

var quoting = strings.NewReplacer(endOfFile, quoteNext+endOfFile, quoteNext, quoteNext+quoteNext)

// A terminal is a pty. We hold the master, and programs the slave.
//
// Programs get a terminal and not a pipe, because the C library then shows a prompt before it waits, as it did for the
// student. This terminal changes no byte in either direction, and echoes nothing: the dialogue puts each typed line
// into the transcript itself, so that it stands exactly where it was asked for.
type terminal struct {
	master, slave     *os.File
	masterFD, slaveFD int
	// probe is the slave, opened again so that a read of it never waits.
	probe int
	// settings are those with which each run starts.
	settings *unix.Termios
}

func openTerminal() (*terminal, error) {
	master, slave, err := pty.Open()
	if err != nil {
		return nil, fmt.Errorf("cannot open a pty: %w", err)
	}

	t := &terminal{master: master, slave: slave, masterFD: int(master.Fd()), slaveFD: int(slave.Fd()), probe: -1}
	if err := t.setUp(); err != nil {
		t.close()
		return nil, fmt.Errorf("cannot set up a pty: %w", err)
	}
	return t, nil
}

func (t *terminal) setUp() error {
	settings, err := unix.IoctlGetTermios(t.slaveFD, getSettings)
	if err != nil {
		return err
	}
	// Input comes in lines, but no byte is translated, erases another or sends a signal.
	settings.Lflag = unix.ICANON | unix.IEXTEN
	settings.Iflag = 0
	settings.Oflag = 0
	for key := range settings.Cc {
		if key != unix.VMIN && key != unix.VTIME {
			settings.Cc[key] = noKey
		}
	}
	settings.Cc[unix.VEOF] = endOfFile[0]
	settings.Cc[unix.VLNEXT] = quoteNext[0]
	t.settings = settings

	t.probe, err = unix.Open(t.slave.Name(), unix.O_RDONLY|unix.O_NONBLOCK|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	if err := unix.SetNonblock(t.masterFD, true); err != nil {
		return err
	}
	return unix.IoctlSetWinsize(t.slaveFD, unix.TIOCSWINSZ, &size)
}

func (t *terminal) close() {
	unix.Close(t.probe)
	t.slave.Close()
	t.master.Close()
}

func (t *terminal) streams() backend.Streams {
	return backend.Streams{Input: t.slaveFD, Output: t.slaveFD, Errors: t.slaveFD}
}

func (t *terminal) OutputDescriptor() int {
	return t.masterFD
}

// reset also drops the input that the last run left.
func (t *terminal) reset() error {
	if _, err := unix.FcntlInt(uintptr(t.slaveFD), unix.F_SETFL, 0); err != nil {
		return err
	}
	if err := dropInput(t.slaveFD); err != nil {
		return err
	}
	return unix.IoctlSetTermios(t.slaveFD, setSettings, t.settings)
}

// Read misses nothing, because the kernel says EAGAIN only after it has passed on all that was written.
func (t *terminal) Read(screen []byte, limit int) []byte {
	return appendFrom(t.masterFD, screen, limit)
}

func (t *terminal) HasInput() bool {
	ready, _ := Await(0, t.slaveFD)
	return ready[0]
}

func (t *terminal) Type(keys string) (rest string, err error) {
	settings, err := t.keepEchoOff()
	if err != nil {
		return "", err
	}

	chunk := keys[:min(len(keys), maxChunk)]
	rest = keys[len(chunk):]
	waitsForWholeLines := settings.Lflag&unix.ICANON != 0
	if waitsForWholeLines && settings.Lflag&unix.IEXTEN != 0 {
		chunk = quoting.Replace(chunk)
	}
	if waitsForWholeLines && !strings.HasSuffix(chunk, "\n") {
		chunk += endOfFile // after text, it only hands the text over
	}
	return rest, t.write(chunk)
}

func (t *terminal) EndInput() error {
	if _, err := t.keepEchoOff(); err != nil {
		return err
	}
	return t.write(endOfFile)
}

// write goes on where a signal has cut a write short.
func (t *terminal) write(keys string) error {
	for keys != "" {
		length, err := unix.Write(t.masterFD, []byte(keys))
		if err != nil && err != unix.EINTR {
			return err
		}
		keys = keys[max(length, 0):]
	}
	return nil
}

// keepEchoOff returns the settings now in force. A home-made getch turns the echo on when it is done.
func (t *terminal) keepEchoOff() (*unix.Termios, error) {
	settings, err := unix.IoctlGetTermios(t.slaveFD, getSettings)
	if err != nil || settings.Lflag&unix.ECHO == 0 {
		return settings, err
	}
	settings.Lflag &^= unix.ECHO
	return settings, unix.IoctlSetTermios(t.slaveFD, setSettings, settings)
}
