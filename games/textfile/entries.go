package textfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	maxLineBytes = 1 << 20
	bufferBytes  = 64 << 10

	// dosEndOfFile is the Ctrl-Z that old editors leave after the last line.
	dosEndOfFile = "\x1a"
)

// EachEntry calls visit for each line of a list, without the blanks round it, and skips
// blank lines and # comments. It streams, and calls idle, if not nil, before each read from r.
func EachEntry(r io.Reader, idle func(), visit func(line int, entry string) error) error {
	return Encoding{}.EachEntry(r, idle, visit)
}

// EachEntry is like the function [EachEntry], but reads a list without a byte-order mark as e.
func (e Encoding) EachEntry(r io.Reader, idle func(), visit func(line int, entry string) error) error {
	lines := e.scanLines(idleReader{r, idle})
	number := 0
	for lines.Scan() {
		number++
		if hasNUL(lines.Bytes()) {
			return ErrBinary
		}

		entry := entryOf(lines.Bytes())
		if entry == "" || entry == dosEndOfFile {
			continue
		}
		if err := visit(number, entry); err != nil {
			return err
		}
	}

	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than the limit of 1 MiB", number+1)
	}
	return Cause(lines.Err())
}

// scanLines tells the encoding from the first read alone, because r may be a person who waits for an answer.
func (e Encoding) scanLines(r io.Reader) *bufio.Scanner {
	buffered := bufio.NewReaderSize(r, bufferBytes)
	buffered.Peek(1) // a failure shows again on the next read
	head, _ := buffered.Peek(buffered.Buffered())

	lines := bufio.NewScanner(e.Detect(head).NewReader(buffered))
	lines.Buffer(make([]byte, bufferBytes), maxLineBytes)
	lines.Split(splitAtAnyLineEnd())
	return lines
}

func entryOf(line []byte) string {
	entry, _, _ := strings.Cut(string(ToUTF8(line)), "#")
	entry = strings.TrimPrefix(entry, "\ufeff") // left where files were joined
	return strings.TrimSpace(entry)
}

type idleReader struct {
	io.Reader
	idle func()
}

func (r idleReader) Read(p []byte) (int, error) {
	if r.idle != nil {
		r.idle()
	}
	return r.Reader.Read(p)
}

// splitAtAnyLineEnd ends a line at CR without waiting to see whether LF follows.
func splitAtAnyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}

		for i := start; i < len(data); i++ {
			if data[i] == '\n' || data[i] == '\r' {
				afterCR = data[i] == '\r'
				return i + 1, data[start:i], nil
			}
		}

		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
