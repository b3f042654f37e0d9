package reports

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe makes control characters visible, so that nobody's text can command a terminal.
// It keeps newlines and tabs.
func Safe(text string) string {
	var out strings.Builder
	var previous rune
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if isPlainASCII(r) || joins(previous, r) {
			out.WriteRune(r)
		} else {
			out.WriteString(visible(text[:size]))
		}
		text, previous = text[size:], r
	}
	return out.String()
}

// joins is true of the invisible characters that Persian, the Indian scripts and emoji are spelt with.
func joins(previous, r rune) bool {
	return unicode.Is(unicode.Join_Control, r) && previous > unicode.MaxLatin1 && unicode.IsPrint(previous)
}

func isPlainASCII(r rune) bool {
	return r == '\n' || r == '\t' || (' ' <= r && r <= '~')
}

var oneLiner = strings.NewReplacer("\n", visible("\n"), "\t", tabSign)

// SafeLine is like [Safe] for text that must stay on one line.
func SafeLine(text string) string {
	return oneLiner.Replace(Safe(text))
}

// firstControlPicture begins Unicode's signs for the control characters, which are in the order of ASCII.
const firstControlPicture = '␀'

// visible returns one character, or a sign for it if it could not be seen or told from a blank.
func visible(char string) string {
	r, size := utf8.DecodeRuneInString(char)
	notUTF8 := r == utf8.RuneError && size == 1

	switch {
	case notUTF8:
		return fmt.Sprintf("‹%02X›", char[0])
	case r == '\t':
		return tabSign
	case r < ' ':
		return string(firstControlPicture + r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("‹%U›", r)
	}
	return char
}

// tagEscaper is for text that ends up between HTML tags, where quotes are harmless and are better left readable.
var tagEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
