// Package safefile replaces files atomically: a reader, or a crash, sees the old content or the new.
package safefile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"playmark/games/textfile"
)

// TempPrefix starts the name of a file that is not complete yet.
const TempPrefix = ".playmark-tmp-"

// Write replaces the file at path with data.
func Write(path string, data []byte) error {
	return Fill(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Fill replaces the file at path with what fill writes, unless that fails.
// It keeps the file's permissions, and writes through a link or to a device.
func Fill(path string, fill func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	old, _ := os.Stat(path)
	if old != nil && !old.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return Failure(path, err)
		}
		return cmp.Or(fillBuffered(path, device, fill), Failure(path, device.Close()))
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
		return Failure(path, err)
	}
	temp := filepath.Join(filepath.Dir(target), fmt.Sprintf("%s%x", TempPrefix, rand.Uint64()))
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return Failure(path, err)
	}
	defer os.Remove(temp)
	defer f.Close()
	if old != nil {
		f.Chmod(old.Mode() & fs.ModePerm) // some file systems have no permissions to keep
	}
	behind := newWriteBehind(f)
	if err := fillBuffered(path, behind, fill); err != nil {
		return err
	}
	if err := cmp.Or(behind.Sync(), f.Close()); err != nil {
		return Failure(path, err)
	}
	return Failure(path, os.Rename(temp, target))
}

func fillBuffered(path string, w io.Writer, fill func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	err := fill(buffered)
	return cmp.Or(Failure(path, buffered.Flush()), err)
}

// Failure words an error in writing to path. It returns nil for nil.
func Failure(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, textfile.Cause(err))
}
