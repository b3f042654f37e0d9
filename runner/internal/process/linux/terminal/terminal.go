//go:build linux

// Package terminal is a pty that serves one run after another.
//
// Programs get a terminal and not a pipe, because the C library then shows a prompt before it waits, as it did for the
// student. This terminal changes no byte in either direction, and echoes nothing: the dialogue puts each typed line
// into the transcript itself, so that it stands exactly where it was asked for.
package terminal

import (
	"fmt"
	"os"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

var size = unix.Winsize{Row: 50, Col: 120}

// A Terminal is a pty. We hold the master, and programs the slave.
type Terminal struct {
	master, slave     *os.File
	masterFD, slaveFD int
	// settings are those with which each run starts.
	settings *unix.Termios
	buffer   []byte
}

// Open makes a terminal. It must be reset before each run.
func Open() (*Terminal, error) {
	master, slave, err := pty.Open()
	if err != nil {
		return nil, fmt.Errorf("cannot open a pty: %w", err)
	}

	t := &Terminal{
		master:   master,
		slave:    slave,
		masterFD: int(master.Fd()),
		slaveFD:  int(slave.Fd()),
		buffer:   make([]byte, 4096),
	}
	if err := t.setUp(); err != nil {
		t.Close()
		return nil, fmt.Errorf("cannot set up a pty: %w", err)
	}
	return t, nil
}

func (t *Terminal) setUp() error {
	settings, err := unix.IoctlGetTermios(t.slaveFD, unix.TCGETS)
	if err != nil {
		return err
	}
	// Input comes in lines, but no byte is translated, erases another or sends a signal.
	settings.Lflag = unix.ICANON
	settings.Iflag = 0
	settings.Oflag = 0
	settings.Cc[unix.VERASE] = 0
	settings.Cc[unix.VKILL] = 0
	t.settings = settings

	if err := unix.SetNonblock(t.masterFD, true); err != nil {
		return err
	}
	return unix.IoctlSetWinsize(t.slaveFD, unix.TIOCSWINSZ, &size)
}

// Close releases the pty.
func (t *Terminal) Close() {
	t.slave.Close()
	t.master.Close()
}

// ProgramEnd returns what becomes a program's standard input, output and error.
func (t *Terminal) ProgramEnd() *os.File {
	return t.slave
}

// OutputDescriptor is readable when something has been printed.
func (t *Terminal) OutputDescriptor() int {
	return t.masterFD
}

// Reset undoes what the last run did to the terminal, and drops the input that it left.
func (t *Terminal) Reset() error {
	if _, err := unix.FcntlInt(uintptr(t.slaveFD), unix.F_SETFL, 0); err != nil {
		return err
	}
	if err := unix.IoctlSetInt(t.slaveFD, unix.TCFLSH, unix.TCIFLUSH); err != nil {
		return err
	}
	return unix.IoctlSetTermios(t.slaveFD, unix.TCSETS, t.settings)
}

// Read appends what has been printed, up to a little past limit.
// It misses nothing, because the kernel says EAGAIN only after it has passed on all that was written.
func (t *Terminal) Read(screen []byte, limit int) []byte {
	for len(screen) <= limit {
		length, err := unix.Read(t.masterFD, t.buffer)
		if err == unix.EINTR {
			continue
		}
		if length <= 0 {
			break
		}
		screen = append(screen, t.buffer[:length]...)
	}
	return screen
}

// HasInput says whether a program's read would find something.
func (t *Terminal) HasInput() bool {
	watched := []unix.PollFd{{Fd: int32(t.slaveFD), Events: unix.POLLIN}}
	for {
		ready, err := unix.Poll(watched, 0)
		if err != unix.EINTR {
			return ready > 0
		}
	}
}

// maxChunk is below the 4095 bytes that a terminal holds of one line.
const maxChunk = 2048

// Type types as much of keys as the terminal can hold, and returns the rest.
func (t *Terminal) Type(keys string) (rest string, err error) {
	settings, err := t.keepEchoOff()
	if err != nil {
		return "", err
	}

	chunk := keys[:min(len(keys), maxChunk)]
	rest = keys[len(chunk):]
	waitsForWholeLines := settings.Lflag&unix.ICANON != 0
	if rest != "" && waitsForWholeLines {
		chunk += backend.EndOfFile // after text, it only hands the text over
	}

	for {
		_, err = unix.Write(t.masterFD, []byte(chunk))
		if err != unix.EINTR {
			return rest, err
		}
	}
}

// keepEchoOff returns the settings now in force. A home-made getch turns the echo on when it is done.
func (t *Terminal) keepEchoOff() (*unix.Termios, error) {
	settings, err := unix.IoctlGetTermios(t.slaveFD, unix.TCGETS)
	if err != nil || settings.Lflag&unix.ECHO == 0 {
		return settings, err
	}
	settings.Lflag &^= unix.ECHO
	return settings, unix.IoctlSetTermios(t.slaveFD, unix.TCSETS, settings)
}
