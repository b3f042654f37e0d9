package terminal

import (
	"fmt"
	"os"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// A Terminal is a pty that serves one run after another.
type Terminal struct {
	// Slave is the programs' end.
	Slave *os.File

	masterFile    *os.File
	master, slave int
	settings      *unix.Termios
	buffer        []byte
}

// Open returns a terminal that changes no byte in either direction. Typed lines
// are put into the transcript by us, so that they stand exactly where they were asked for.
func Open() (*Terminal, error) {
	master, slave, err := pty.Open()
	if err != nil {
		return nil, fmt.Errorf("cannot open a pty: %w", err)
	}
	t := &Terminal{Slave: slave, masterFile: master, master: int(master.Fd()), slave: int(slave.Fd()), buffer: make([]byte, 4096)}
	if t.settings, err = unix.IoctlGetTermios(t.slave, unix.TCGETS); err == nil {
		t.settings.Iflag, t.settings.Oflag, t.settings.Lflag = 0, 0, unix.ICANON
		t.settings.Cc[unix.VERASE], t.settings.Cc[unix.VKILL] = 0, 0
		err = unix.SetNonblock(t.master, true)
	}
	if err == nil {
		err = unix.IoctlSetWinsize(t.slave, unix.TIOCSWINSZ, &unix.Winsize{Row: 50, Col: 120})
	}
	if err != nil {
		t.Close()
		return nil, fmt.Errorf("cannot set up a pty: %w", err)
	}
	return t, nil
}

// Close releases the pty.
func (t *Terminal) Close() {
	t.Slave.Close()
	t.masterFile.Close()
}

// Reset undoes what the last run did to the terminal, and drops the input that it left.
func (t *Terminal) Reset() error {
	if _, err := unix.FcntlInt(uintptr(t.slave), unix.F_SETFL, 0); err != nil {
		return err
	}
	if err := unix.IoctlSetInt(t.slave, unix.TCFLSH, unix.TCIFLUSH); err != nil {
		return err
	}
	return unix.IoctlSetTermios(t.slave, unix.TCSETS, t.settings)
}

// drain appends what has been printed, up to a little past limit.
// The kernel says EAGAIN only after it has passed on all that was written.
func (t *Terminal) drain(screen []byte, limit int) []byte {
	for len(screen) <= limit {
		n, err := unix.Read(t.master, t.buffer)
		if n > 0 {
			screen = append(screen, t.buffer[:n]...)
		} else if err != unix.EINTR {
			break
		}
	}
	return screen
}

func (t *Terminal) hasInput() bool {
	fds := []unix.PollFd{{Fd: int32(t.slave), Events: unix.POLLIN}}
	for {
		if n, err := unix.Poll(fds, 0); err != unix.EINTR {
			return n > 0
		}
	}
}

// maxChunk is below the 4095 bytes that a terminal holds of one line.
const maxChunk = 2048

// press types as much of keys as the terminal can hold, and returns the rest.
func (t *Terminal) press(keys string) (string, error) {
	now, err := unix.IoctlGetTermios(t.slave, unix.TCGETS)
	if err != nil {
		return "", err
	}
	if now.Lflag&unix.ECHO != 0 { // a home-made getch turns it on when it is done
		now.Lflag &^= unix.ECHO
		if err := unix.IoctlSetTermios(t.slave, unix.TCSETS, now); err != nil {
			return "", err
		}
	}
	chunk, rest := keys[:min(len(keys), maxChunk)], keys[min(len(keys), maxChunk):]
	if rest != "" && now.Lflag&unix.ICANON != 0 {
		chunk += endOfFile // after text, it only hands the text over
	}
	for {
		if _, err := unix.Write(t.master, []byte(chunk)); err != unix.EINTR {
			return rest, err
		}
	}
}

const endOfFile = "\x04"
