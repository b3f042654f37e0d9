//go:build linux || darwin

package channels

import (
	"slices"

	"golang.org/x/sys/unix"
)

const maxAwaited = 4

// Ready says which of the descriptors that [Await] was given can be read.
type Ready [maxAwaited]bool

// appendFrom appends what a descriptor holds now, up to a little past limit.
func appendFrom(fd int, screen []byte, limit int) []byte {
	const leastRoom = 512
	for len(screen) <= limit {
		if cap(screen)-len(screen) < leastRoom {
			screen = slices.Grow(screen, max(2*leastRoom, len(screen)))
		}
		length, err := unix.Read(fd, screen[len(screen):cap(screen)])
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
