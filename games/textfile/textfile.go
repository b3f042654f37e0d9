// Package textfile reads text as people save it: in any common encoding, with any line ends.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"playmark/games/internal/large"
)

// MaxListMiB is the size limit of word lists and other files that a scenario names.
const MaxListMiB = 256

// Read returns a file's content. Its errors are fit to follow the file's name.
func Read(path string, maxMiB int) ([]byte, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	limit := int64(maxMiB) << 20
	var size int64
	if info, err := f.Stat(); err == nil {
		size = info.Size()
	}
	if size <= limit {
		buffer := bytes.NewBuffer(large.Make[byte](int(size) + bytes.MinRead)[:0])
		if size, err = buffer.ReadFrom(io.LimitReader(f, limit+1)); err != nil {
			return nil, Cause(err)
		} else if size <= limit {
			return buffer.Bytes(), nil
		}
	}
	return nil, fmt.Errorf("the file is larger than the limit of %d MiB", maxMiB)
}

// Open opens a file to read. Its errors are fit to follow the file's name.
func Open(path string) (*os.File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, Cause(err)
	}
	if info, err := f.Stat(); err == nil && info.IsDir() {
		f.Close()
		return nil, errors.New("this is a folder, not a file")
	}
	return f, nil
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

// An Encoding is the way in which a file was saved.
type Encoding struct {
	Name  string
	mark  string
	codec encoding.Encoding
}

var (
	littleEndian = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian    = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

// Detect tells the encoding from a file's first bytes. It takes whatever is not UTF-16 for UTF-8.
func Detect(head []byte) Encoding {
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return Encoding{Name: "UTF-8 with a byte-order mark", mark: "\xef\xbb\xbf"}
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return Encoding{"UTF-16", "\xff\xfe", littleEndian}
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return Encoding{"UTF-16", "\xfe\xff", bigEndian}
	case mostlyASCII16(head, 0):
		return Encoding{"UTF-16", "", littleEndian}
	case mostlyASCII16(head, 1):
		return Encoding{"UTF-16", "", bigEndian}
	}
	return Encoding{Name: "UTF-8"}
}

// mostlyASCII16 recognises UTF-16 without a mark. low is the offset of each unit's low byte.
func mostlyASCII16(head []byte, low int) bool {
	units, ascii := min(len(head)/2, 200), 0
	for i := range units {
		if b := head[2*i+low]; head[2*i+1-low] == 0 && b >= '\t' {
			ascii++
		}
	}
	return units >= 2 && 5*ascii >= 4*units
}

// Bare says whether a C program can read the file's ASCII as it stands.
func (e Encoding) Bare() bool {
	return e.mark == "" && e.Name != "UTF-16"
}

// NewReader returns r, from the start of the file, as UTF-8 without the mark.
func (e Encoding) NewReader(r io.Reader) io.Reader {
	io.CopyN(io.Discard, r, int64(len(e.mark))) // a failure shows again on the next read
	if e.codec == nil {
		return r
	}
	return e.codec.NewDecoder().Reader(r)
}

// Encode is the reverse of [Decode].
func (e Encoding) Encode(text []byte) ([]byte, error) {
	var err error
	if e.codec != nil {
		text, err = e.codec.NewEncoder().Bytes(text)
	}
	return append([]byte(e.mark), text...), err
}

// ErrBinary is the error for data that is no text.
var ErrBinary = errors.New("this is a binary file, not text")

// Decode returns data as UTF-8, with its line ends as they were. The result may share data's memory.
func Decode(data []byte) ([]byte, Encoding, error) {
	e := Detect(data)
	text := data[len(e.mark):]
	if e.codec != nil {
		text, _ = e.codec.NewDecoder().Bytes(text) // replaces what it cannot decode
	}
	if bytes.IndexByte(text, 0) >= 0 || isMostlyControls(text) {
		return nil, e, ErrBinary
	}
	if utf8.Valid(text) {
		return text, e, nil
	}
	// Line by line, because lists get pasted together from files in both encodings.
	repaired := make([]byte, 0, len(text)+len(text)/8)
	for line := range bytes.Lines(text) {
		repaired = append(repaired, ToUTF8(line)...)
	}
	return repaired, Encoding{"Latin-1", e.mark, charmap.Windows1252}, nil
}

// ToUTF8 returns a line that is UTF-8 as it is, and reads any other as Windows' Latin-1.
func ToUTF8(line []byte) []byte {
	if utf8.Valid(line) {
		return line
	}
	out := make([]byte, 0, len(line)+8)
	for _, b := range line {
		out = utf8.AppendRune(out, charmap.Windows1252.DecodeByte(b))
	}
	return out
}

func isMostlyControls(text []byte) bool {
	head := text[:min(len(text), 1024)]
	controls := 0
	for _, b := range head {
		if b < '\t' || b > '\r' && b < ' ' && b != 0x1b {
			controls++
		}
	}
	return controls > 2 && controls > len(head)/20
}
