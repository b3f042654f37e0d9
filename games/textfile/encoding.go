package textfile

import (
	"bufio"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An Encoding is the way in which a file was saved.
type Encoding struct {
	Name string
	// mark is the byte-order mark, if the file has one.
	mark string
	// codec is nil for UTF-8.
	codec encoding.Encoding
}

const utf16Name = "UTF-16"

var (
	plainUTF8    = Encoding{Name: "UTF-8"}
	littleEndian = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	bigEndian    = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
)

// marked serves to name a file's encoding, and to write the file back as it was saved.
var marked = []Encoding{
	{Name: "UTF-8 with a byte-order mark", mark: "\xef\xbb\xbf"},
	{Name: utf16Name, mark: "\xff\xfe", codec: littleEndian},
	{Name: utf16Name, mark: "\xfe\xff", codec: bigEndian},
}

// decoder turns bytes into text. A byte-order mark wins over e, and UTF-8 passes unchecked.
func (e Encoding) decoder() transform.Transformer {
	var unmarked transform.Transformer = transform.Nop
	if e.codec != nil {
		unmarked = e.codec.NewDecoder()
	}
	return unicode.BOMOverride(unmarked)
}

// Detect tells the encoding from a file's first bytes. It takes whatever is not UTF-16 for UTF-8.
func Detect(head []byte) Encoding {
	// With no room for text, the decoder consumes the mark and nothing else.
	_, markLength, _ := plainUTF8.decoder().Transform(nil, head, true)
	for _, e := range marked {
		if e.mark == string(head[:markLength]) {
			return e
		}
	}
	return guessUnmarked(head)
}

// Bare says whether a C program can read the file's ASCII as it stands.
func (e Encoding) Bare() bool {
	return e.mark == "" && e.Name != utf16Name
}

// NewReader returns a file's content as UTF-8 without a byte-order mark.
// In a file that is not UTF-16, bytes that are no UTF-8 pass unchanged.
func NewReader(r io.Reader) io.Reader { return Encoding{}.NewReaderUnlessMarked(r) }

// NewReaderUnlessMarked is like [NewReader], but reads a file without a byte-order mark as e.
func (e Encoding) NewReaderUnlessMarked(r io.Reader) io.Reader {
	buffered := bufio.NewReader(r)
	head, _ := buffered.Peek(guessBytes) // a short file is no error, and a failure shows again on the next read
	return e.Detect(head).NewReader(buffered)
}

// NewReader returns r, from the start of the file, as UTF-8 without the mark.
func (e Encoding) NewReader(r io.Reader) io.Reader {
	if e == plainUTF8 {
		return r
	}
	return transform.NewReader(r, e.decoder())
}

// Decode returns data as UTF-8, with its line ends as they were. The result may share data's memory.
func Decode(data []byte) ([]byte, Encoding, error) { return Encoding{}.Decode(data) }

// Decode is like the function [Decode], but reads a file without a byte-order mark as e.
func (e Encoding) Decode(data []byte) ([]byte, Encoding, error) {
	e = e.Detect(data)
	text := data
	if e != plainUTF8 {
		text, _, _ = transform.Bytes(e.decoder(), data) // replaces what it cannot decode
	}

	if isBinary(text) {
		return nil, e, ErrBinary
	}
	if !utf8.Valid(text) {
		text, e = guessLatin1(text, e)
	}
	return text, e, nil
}

// Encode is the reverse of [Decode].
func (e Encoding) Encode(text []byte) ([]byte, error) {
	var err error
	if e.codec != nil {
		text, err = e.codec.NewEncoder().Bytes(text)
	}
	return append([]byte(e.mark), text...), err
}
