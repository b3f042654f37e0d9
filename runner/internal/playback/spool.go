package playback

import (
	"bufio"
	"bytes"
	"io"
	"math"
	"os"

	"playmark/runner/internal/safefile"
)

// MaxInMemory is the most that one screen keeps in memory. A sweep over a million seeds prints 230 MB.
const MaxInMemory = 4 << 20

// A spool gathers a text, and moves it to a temporary file when it grows large.
type spool struct {
	text   []byte
	file   *os.File
	writer *bufio.Writer
}

func (s *spool) add(text string) error {
	if s.file == nil && len(s.text)+len(text) <= MaxInMemory {
		s.text = append(s.text, text...)
		return nil
	}
	if s.file == nil {
		if err := s.moveToFile(); err != nil {
			return err
		}
	}
	_, err := s.writer.WriteString(text)
	return safefile.Failure(s.file.Name(), err)
}

func (s *spool) moveToFile() error {
	file, err := os.CreateTemp("", "playmark-screen-")
	if err != nil {
		return safefile.Failure(os.TempDir(), err)
	}
	os.Remove(file.Name()) // where an open file may be removed, not even kill -9 leaves it behind

	s.file = file
	s.writer = bufio.NewWriterSize(file, 256<<10)
	s.writer.Write(s.text) // its error stays with the writer
	s.text = nil
	return nil
}

// flush leaves nothing to write, after which several readers can share the spool.
func (s *spool) flush() error {
	if s.file == nil {
		return nil
	}
	return safefile.Failure(s.file.Name(), s.writer.Flush())
}

func (s *spool) open() (io.ReadCloser, error) {
	if s.file == nil {
		return io.NopCloser(bytes.NewReader(s.text)), nil
	}
	return io.NopCloser(io.NewSectionReader(s.file, 0, math.MaxInt64)), s.flush()
}

// holds says, without reading anything, that the spool is this very text. It may miss that a large one is.
func (s *spool) holds(text string) bool {
	return text != "" && string(s.text) == text
}

func (s *spool) close() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}
