package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Files of format 1 may be UTF-16 or Latin-1 without saying so, and they have to keep their meaning.
// That is the only reason for the two guesses here. Do not refine them, and do not add a third.

// guessBytes is how much of a file the guess at UTF-16 looks at.
const guessBytes = 400

const latin1Name = "Latin-1"

// IsGuessed says whether a file was read as Latin-1 only because it is no UTF-8.
func (e Encoding) IsGuessed() bool { return e.Name == latin1Name }

// guessUnmarked tells UTF-16 from UTF-8 in a file that has no byte-order mark.
func guessUnmarked(head []byte) Encoding {
	switch {
	case mostlyASCII16(head, 0):
		return Encoding{Name: utf16Name, codec: littleEndian}
	case mostlyASCII16(head, 1):
		return Encoding{Name: utf16Name, codec: bigEndian}
	}
	return plainUTF8
}

// mostlyASCII16 says whether four in five 16-bit units hold text in their low byte alone.
// lowOffset is the place of that byte in a unit.
func mostlyASCII16(head []byte, lowOffset int) bool {
	units := min(len(head), guessBytes) / 2
	ascii := 0
	for i := range units {
		low := head[2*i+lowOffset]
		high := head[2*i+1-lowOffset]
		if high == 0 && low >= '\t' {
			ascii++
		}
	}
	return units >= 2 && 5*ascii >= 4*units
}

// guessLatin1 mends text that was taken for UTF-8 and is not.
// It goes line by line, because lists get pasted together from files in both encodings.
func guessLatin1(text []byte, taken Encoding) ([]byte, Encoding) {
	mended := make([]byte, 0, len(text)+len(text)/8)
	for line := range bytes.Lines(text) {
		mended = append(mended, ToUTF8(line)...)
	}
	return mended, Encoding{Name: latin1Name, mark: taken.mark, codec: charmap.Windows1252}
}

// ToUTF8 returns a line that is UTF-8 as it is, and reads any other as Windows' Latin-1.
func ToUTF8(line []byte) []byte {
	if utf8.Valid(line) {
		return line
	}

	text := make([]byte, 0, len(line)+8)
	for _, b := range line {
		text = utf8.AppendRune(text, charmap.Windows1252.DecodeByte(b))
	}
	return text
}
