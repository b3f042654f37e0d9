package games

import (
	"io"
	"strings"
)

// A Content opens a text from its start, as often as asked. Texts may be too large to hold.
type Content = func() (io.ReadCloser, error)

// Inline returns a text that is in memory as a Content.
func Inline(text string) Content {
	return func() (io.ReadCloser, error) {
		return io.NopCloser(strings.NewReader(text)), nil
	}
}
