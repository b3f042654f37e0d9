package sheet

import (
	"io"
	"strings"
	"unicode/utf8"

	"playmark/games/textfile"
)

// A source is a file's content in the form in which it is cut into cells.
//
// UTF-8, Latin-1, GBK, Shift-JIS and their like all write separators, quotes and digits as ASCII does. Such a file is
// cut and edited as bytes, so it comes back whole even if its encoding is not known. Only UTF-16 is converted.
type source struct {
	text     string
	encoding textfile.Encoding
	// mark is the byte-order mark, which the text leaves out.
	mark      string
	converted bool
}

func newSource(data []byte, unmarked textfile.Encoding) (source, error) {
	text, encoding, err := unmarked.Decode(data)
	if err != nil {
		return source{}, err
	}
	mark, _ := encoding.Encode(nil) // neither call can fail
	comma, _ := encoding.Encode([]byte(","))

	s := source{encoding: encoding, mark: string(mark), converted: len(comma) > len(mark)+1}
	if s.converted {
		s.text = string(text)
	} else {
		s.text = strings.TrimPrefix(string(data), s.mark)
	}
	return s, nil
}

// decode turns a part of the source into text.
func (s source) decode(part string) string {
	if s.converted || isASCII(part) {
		return part
	}
	if s.encoding.IsGuessed() {
		return string(textfile.ToUTF8([]byte(part)))
	}
	text, _ := io.ReadAll(s.encoding.NewReader(strings.NewReader(part))) // it replaces what it cannot decode
	return string(text)
}

// encode is the reverse of decode.
func (s source) encode(text string) (string, error) {
	if s.converted {
		return text, nil
	}
	part, err := s.encoding.Encode([]byte(text))
	return strings.TrimPrefix(string(part), s.mark), err
}

// file returns an edited copy of the text as it has to be saved.
func (s source) file(text string) ([]byte, error) {
	if s.converted {
		return s.encoding.Encode([]byte(text))
	}
	return []byte(s.mark + text), nil
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}
