package playback

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"playmark/games"
)

// ScreenFile is the name under which a screen is saved.
const ScreenFile = "screen.txt"

// Copy writes all of a content.
func Copy(w io.Writer, content games.Content) error {
	r, err := content()
	if err != nil {
		return err
	}
	defer r.Close()
	_, err = io.Copy(w, r)
	return err
}

// Head returns the first bytes of a content.
func Head(content games.Content, limit int64) (string, error) {
	r, err := content()
	if err != nil {
		return "", err
	}
	defer r.Close()
	head, err := io.ReadAll(io.LimitReader(r, limit))
	return string(head), err
}

// Head returns the start of an expected text, which is all of it unless it is very long.
func (e ExpectedText) Head() (string, error) {
	return Head(e.content, MaxInMemory)
}

// WriteUnder saves a content in a folder that no name or link can lead out of.
func WriteUnder(root *os.Root, name string, content games.Content) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	f, err := root.Create(name)
	if err != nil {
		return err
	}
	return cmp.Or(Copy(f, content), f.Close())
}
