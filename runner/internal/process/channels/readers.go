//go:build linux || darwin

package channels

import (
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// Linux lets one program at a time read a terminal. So a read of no bytes, which takes nothing away, tells whether
// another read is under way.

func (t *terminal) isBeingRead() bool {
	_, err := unix.Read(t.probe, nil)
	return err == unix.EAGAIN
}

func (t *terminal) HasReader() bool {
	return ShowsReaders() && t.isBeingRead()
}

// ShowsReaders says whether this system's terminals tell that a program waits in a read. It finds out by trying.
var ShowsReaders = sync.OnceValue(func() bool {
	t, err := openTerminal()
	if err != nil {
		return false
	}
	defer t.close()
	if t.reset() != nil || t.isBeingRead() {
		return false
	}

	var reading sync.WaitGroup
	reading.Go(func() {
		for {
			if _, err := unix.Read(t.slaveFD, make([]byte, 1)); err != unix.EINTR {
				return
			}
		}
	})
	defer reading.Wait()
	defer t.write("\n")

	const tries = 200
	for range tries {
		if t.isBeingRead() {
			return true
		}
		time.Sleep(time.Millisecond)
	}
	return false
})

// IsPolled says whether a program has set the terminal so that its reads do not wait, as a home-made kbhit does.
func (s *Set) IsPolled() bool {
	flags, _ := unix.FcntlInt(uintptr(s.terminal.slaveFD), unix.F_GETFL, 0)
	settings, err := unix.IoctlGetTermios(s.terminal.slaveFD, getSettings)
	returnsEmptyHanded := err == nil && settings.Lflag&unix.ICANON == 0 && settings.Cc[unix.VMIN] == 0
	return flags&unix.O_NONBLOCK != 0 || returnsEmptyHanded
}
