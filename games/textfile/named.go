package textfile

import (
	"fmt"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/transform"
)

// Named returns the encoding that a browser knows by a name, such as gbk, shift_jis or windows-1251.
// For no name it returns the zero Encoding, which leaves a file to [Detect].
func Named(name string) (Encoding, error) {
	if name == "" {
		return Encoding{}, nil
	}
	codec, err := htmlindex.Get(name)
	if err != nil {
		return Encoding{}, fmt.Errorf("unknown encoding %q (some are utf-8, gbk, shift_jis and windows-1251)", name)
	}
	return Encoding{Name: name, codec: codec}, nil
}

// Detect returns e for a file without a byte-order mark, and otherwise the file's own encoding.
func (e Encoding) Detect(head []byte) Encoding {
	found := Detect(head)
	if e == (Encoding{}) || found.mark != "" {
		return found
	}
	return e
}

// Marked returns a file so that it is read rightly by whoever does not know e: as UTF-8 with a byte-order mark.
// The zero Encoding leaves it as it is.
func (e Encoding) Marked(data []byte) []byte {
	if e == (Encoding{}) {
		return data
	}
	text, _, _ := transform.Bytes(e.decoder(), data) // replaces what it cannot decode
	return append([]byte("\ufeff"), text...)
}

// LatinWarning is what to tell of a file whose encoding [Encoding.IsGuessed].
const LatinWarning = "this file is not UTF-8, so it is read as Latin-1; " +
	"if its letters come out wrong, name its encoding with --encoding"
