package textfile

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// savedForms holds the ways to save "thé\r\n".
var savedForms = []struct {
	data string
	name string
	bare bool
}{
	{"th\xc3\xa9\r\n", "UTF-8", true},
	{"\xef\xbb\xbfth\xc3\xa9\r\n", "UTF-8 with a byte-order mark", false},
	{"\xff\xfet\x00h\x00\xe9\x00\r\x00\n\x00", "UTF-16", false},
	{"\xfe\xff\x00t\x00h\x00\xe9\x00\r\x00\n", "UTF-16", false},
	{"t\x00h\x00\xe9\x00\r\x00\n\x00", "UTF-16", false},
	{"\x00t\x00h\x00\xe9\x00\r\x00\n", "UTF-16", false},
	{"th\xe9\r\n", "Latin-1", true},
	{"\xef\xbb\xbfth\xe9\r\n", "Latin-1", false},
}

func TestEachFormIsReadAndWrittenBack(t *testing.T) {
	for _, form := range savedForms {
		text, encoding, err := Decode([]byte(form.data))
		if err != nil || string(text) != "thé\r\n" {
			t.Errorf("%q was read as %q, %v", form.data, text, err)
		}
		if encoding.Name != form.name || encoding.Bare() != form.bare {
			t.Errorf("%q is called %s, bare: %v", form.data, encoding.Name, encoding.Bare())
		}

		written, err := encoding.Encode(text)
		if err != nil || string(written) != form.data {
			t.Errorf("%q was written back as %q, %v", form.data, written, err)
		}
	}
}

func TestNewReaderDecodesAllButLatin1(t *testing.T) {
	for _, form := range savedForms {
		want := "thé\r\n"
		if form.name == "Latin-1" {
			want = "th\xe9\r\n"
		}

		got, err := io.ReadAll(NewReader(iotest.OneByteReader(strings.NewReader(form.data))))
		if err != nil || string(got) != want {
			t.Errorf("%q was read as %q, %v", form.data, got, err)
		}
	}
}

func TestNewReaderPassesOnAFailure(t *testing.T) {
	failure := errors.New("the disk is gone")
	if _, err := io.ReadAll(NewReader(iotest.ErrReader(failure))); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

func TestDecodeAtTheEdges(t *testing.T) {
	for data, want := range map[string]string{
		"":                           "",
		"a":                          "a",
		"\xef\xbb\xbf":               "",
		"\xff\xfe":                   "",
		"\xff\xfea":                  "\ufffd",
		"\xff\xfe\x2d\x4e\x87\x65":   "中文",
		"\xef\xbb\xbf\xef\xbb\xbfa":  "\ufeffa",
		"\xff\xfe\xff\xfea\x00":      "\ufeffa",
		"\xe9t\xe9\n\xc3\xa9\n\x80":  "été\né\n€",
		"\x1b[1ma\x1b[0m\x1b[2J\t\f": "\x1b[1ma\x1b[0m\x1b[2J\t\f",
	} {
		got, _, err := Decode([]byte(data))
		if err != nil || string(got) != want {
			t.Errorf("%q was read as %q, %v; want %q", data, got, err, want)
		}
	}
}

func TestBinaryDataIsRefused(t *testing.T) {
	for _, data := range []string{"\x7fELF\x02\x01\x00\x00\x00", "\x01\x02\x03 text", "a long line\x00of text"} {
		if _, _, err := Decode([]byte(data)); !errors.Is(err, ErrBinary) {
			t.Errorf("%q: got %v", data, err)
		}
	}
}

func TestPlainUTF8IsNotCopied(t *testing.T) {
	data := []byte("ACT\nCAT\nÉTÉ\n")
	text, _, err := Decode(data)
	if err != nil || &text[0] != &data[0] {
		t.Errorf("got a copy, or %v", err)
	}
}

func TestLatin1CannotHoldEveryLetter(t *testing.T) {
	_, encoding, _ := Decode([]byte("th\xe9"))
	if _, err := encoding.Encode([]byte("中")); err == nil {
		t.Error("a letter was lost without an error")
	}
}
