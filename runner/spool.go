package runner

import (
	"bufio"
	"io"
	"os"

	"playmark/reports"
	"playmark/runner/internal/safefile"
)

// spoolMemory is the most that one screen keeps in memory. A sweep over a million seeds prints 230 MB.
const spoolMemory = 4 << 20

// A spool gathers a text, and moves it to a temporary file when it grows large.
type spool struct {
	text  []byte
	file  *os.File
	spill *bufio.Writer
}

func (s *spool) add(text string) error {
	if s.file == nil && len(s.text)+len(text) <= spoolMemory {
		s.text = append(s.text, text...)
		return nil
	}
	if s.file == nil {
		file, err := os.CreateTemp("", "playmark-screen-")
		if err != nil {
			return safefile.Failure(os.TempDir(), err)
		}
		os.Remove(file.Name()) // where an open file may be removed, not even kill -9 leaves it behind
		s.file, s.spill = file, bufio.NewWriterSize(file, 256<<10)
		s.spill.Write(s.text) // its error stays with the writer
		s.text = nil
	}
	_, err := s.spill.WriteString(text)
	return safefile.Failure(s.file.Name(), err)
}

func (s *spool) open() (io.ReadCloser, error) {
	if s.file == nil {
		return reports.Inline(string(s.text))()
	}
	if err := s.spill.Flush(); err != nil {
		return nil, safefile.Failure(s.file.Name(), err)
	}
	return io.NopCloser(io.NewSectionReader(s.file, 0, 1<<62)), nil
}

func (s *spool) close() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}

func copyContent(w io.Writer, content reports.Content) error {
	r, err := content()
	if err != nil {
		return err
	}
	defer r.Close()
	_, err = io.Copy(w, r)
	return err
}
