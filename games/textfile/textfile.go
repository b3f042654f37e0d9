// Package textfile reads text as people save it.
//
// [Read] and [Open] give a file's bytes, with errors that are fit to follow the file's name.
// [Decode] and [NewReader] turn bytes into UTF-8: a byte-order mark decides, and a file without one is
// taken for UTF-8, apart from the two guesses in guess.go. [EachEntry] streams a list with an entry a line.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"playmark/games/internal/large"
)

// MaxListMiB is the size limit of word lists and other files that a scenario names.
const MaxListMiB = 256

// Read returns a file's content. Its errors are fit to follow the file's name.
func Read(path string, maxMiB int) ([]byte, error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	limit := int64(maxMiB) << 20
	size := statedSize(file)
	if size > limit {
		return nil, tooLarge(maxMiB)
	}

	// A pipe states no size, so the limit also holds while reading.
	room := large.Make[byte](int(size) + bytes.MinRead)
	content := bytes.NewBuffer(room[:0])
	size, err = content.ReadFrom(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, Cause(err)
	}
	if size > limit {
		return nil, tooLarge(maxMiB)
	}
	return content.Bytes(), nil
}

func statedSize(file *os.File) int64 {
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

func tooLarge(maxMiB int) error {
	return fmt.Errorf("the file is larger than the limit of %d MiB", maxMiB)
}

// Open opens a file to read. Its errors are fit to follow the file's name.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Cause(err)
	}

	info, err := file.Stat()
	if err == nil && info.IsDir() {
		file.Close()
		return nil, errors.New("this is a folder, not a file")
	}
	return file, nil
}

// Cause strips the operation and the path from a file error.
func Cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err
	}
	return err
}
