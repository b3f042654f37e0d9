package textfile

import (
	"bytes"
	"errors"
)

// ErrBinary is the error for data that is no text.
var ErrBinary = errors.New("this is a binary file, not text")

func isBinary(text []byte) bool {
	return hasNUL(text) || startsWithManyControls(text)
}

func hasNUL(text []byte) bool {
	return bytes.IndexByte(text, 0) >= 0
}

func startsWithManyControls(text []byte) bool {
	head := text[:min(len(text), 1024)]
	controls := 0
	for _, b := range head {
		if isStrayControl(b) {
			controls++
		}
	}
	return controls > 2 && controls > len(head)/20
}

// isStrayControl is true of the control characters that text has no use for.
func isStrayControl(b byte) bool {
	const escape = 0x1b
	isSpace := '\t' <= b && b <= '\r'
	return b < ' ' && !isSpace && b != escape
}
