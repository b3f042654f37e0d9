package screen

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"
)

// HasControls says whether a terminal would show output otherwise than as its lines. It may say so needlessly.
func HasControls(output io.Reader) (bool, error) {
	chunk := make([]byte, 4096)
	for {
		length, err := output.Read(chunk)
		text := chunk[:length]
		for _, control := range []byte("\x1b\b\f\a") {
			if bytes.IndexByte(text, control) >= 0 {
				return true, nil
			}
		}
		if bytes.Count(text, []byte("\r")) != bytes.Count(text, []byte("\r\n")) {
			return true, nil
		}
		if err == io.EOF {
			return false, nil
		}
		if err != nil {
			return false, err
		}
	}
}

// NewReader reads what output draws, for comparing it. Unlike [Lines] it leaves tabs and bytes that are not UTF-8 as
// they are, and puts nothing where the screen was cleared. It holds only the lines that the cursor can still reach.
func NewReader(output io.Reader) io.Reader {
	return &reader{output: bufio.NewReader(output), display: display{isLiteral: true}}
}

type reader struct {
	output  *bufio.Reader
	display display
	// undrawn is the rest of the line that was read last.
	undrawn string
	// settled holds the lines that can no longer change.
	settled bytes.Buffer
	err     error
}

func (r *reader) Read(into []byte) (int, error) {
	d := &r.display
	for r.settled.Len() == 0 && (r.undrawn != "" || r.err == nil) {
		if r.undrawn == "" {
			r.undrawn, r.err = r.output.ReadString('\n')
			continue
		}
		r.undrawn = d.drawFirst(r.undrawn)
		r.settle(max(d.top, d.row-maxRow))
	}
	if r.settled.Len() == 0 {
		r.settle(len(d.lines))
	}
	if r.settled.Len() == 0 {
		return 0, r.err
	}
	return r.settled.Read(into)
}

// settle moves the first lines off the display.
func (r *reader) settle(count int) {
	d := &r.display
	count = min(count, len(d.lines))
	for _, line := range d.lines[:count] {
		for _, cell := range line {
			r.writeCell(cell)
		}
		r.settled.WriteByte('\n')
	}
	d.lines = d.lines[count:]
	d.top = max(d.top-count, 0)
	d.row = max(d.row-count, 0)
	d.savedRow = max(d.savedRow-count, 0)
}

// A literal display keeps a byte that is not UTF-8 as a cell above every character.
const firstRawByte = utf8.MaxRune + 1

func (r *reader) writeCell(cell rune) {
	if cell >= firstRawByte {
		r.settled.WriteByte(byte(cell - firstRawByte))
		return
	}
	r.settled.WriteRune(cell)
}
