// Package syntax turns text into YAML nodes. It knows nothing of scenarios.
//
// yaml.v3 does the parsing. This package adds what a teacher needs on top of it: every refusal names its
// line and column, and a file that would take too long to walk is refused at once.
package syntax

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"playmark/games"
)

// Parse returns the root of each document that is not empty, up to the first that cannot be used.
// The text is UTF-8, and path names it in the error, which is a [games.Mistake].
func Parse(path string, text []byte) ([]*yaml.Node, error) {
	if err := checkCharacters(path, text); err != nil {
		return nil, err
	}

	roots, decodeErr := decode(text)
	for i, root := range roots {
		if err := checkExpansion(path, root); err != nil {
			return roots[:i], err
		}
	}
	if decodeErr != nil {
		return roots, explain(path, text, decodeErr)
	}
	return roots, nil
}

func decode(text []byte) ([]*yaml.Node, error) {
	var source io.Reader = bytes.NewReader(text)
	lastLineEnds := bytes.HasSuffix(text, []byte("\n")) || bytes.HasSuffix(text, []byte("\r"))
	if !lastLineEnds {
		// Otherwise a block on the last line would lose its own final newline.
		source = io.MultiReader(source, strings.NewReader("\n"))
	}

	decoder := yaml.NewDecoder(source)
	var roots []*yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if err == io.EOF {
			return roots, nil
		}
		if err != nil {
			return roots, err
		}
		if len(document.Content) == 1 && !IsEmpty(document.Content[0]) {
			roots = append(roots, document.Content[0])
		}
	}
}

// checkCharacters finds what yaml.v3 would refuse without saying where.
func checkCharacters(path string, text []byte) error {
	for i := 0; i < len(text); i++ {
		if isPlainASCII(text[i]) {
			continue
		}
		r, width := utf8.DecodeRune(text[i:])
		if !isAllowedBeyondASCII(r) {
			at := placeAfter(path, text[:i])
			return at.Mistakef(`YAML cannot hold the control character %U; write \u%04X inside double quotes`, r, r)
		}
		i += width - 1
	}
	return nil
}

func isPlainASCII(b byte) bool {
	printable := b >= ' ' && b <= '~'
	return printable || b == '\n' || b == '\r' || b == '\t'
}

func isAllowedBeyondASCII(r rune) bool {
	const nextLine, noBreakSpace = 0x85, 0xa0
	if r < noBreakSpace {
		return r == nextLine
	}
	return r != 0xfffe && r != 0xffff
}

// placeAfter returns the place of the character that follows the given start of a file.
func placeAfter(path string, start []byte) games.Place {
	lastLine := start[bytes.LastIndexByte(start, '\n')+1:]
	return games.Place{
		File:   path,
		Line:   bytes.Count(start, []byte("\n")) + 1,
		Column: utf8.RuneCount(lastLine) + 1,
	}
}
