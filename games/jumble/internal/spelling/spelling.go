// Package spelling says what a word of the Jumble game is: 1 to 19 letters of any alphabet,
// in upper case and composed. Puzzles and word lists are both brought into this one spelling,
// so that all other code can compare words byte by byte.
package spelling

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// MaxLetters is the length of the longest word that the handout allows.
	MaxLetters = 19
	// Wildcard stands for any letter in a puzzle.
	Wildcard = '?'
)

// ParsePuzzle returns typed letters as the dictionary spells them.
// With wildcards, ? may stand for any letter.
func ParsePuzzle(typed string, wildcards bool) (string, error) {
	typed = strings.TrimSpace(typed)
	if IsAtoZ(typed) && len(typed) <= MaxLetters {
		return typed, nil
	}

	puzzle := Canonical(typed)
	for offset, r := range puzzle {
		allowed := isLetter(r, offset) || wildcards && r == Wildcard
		if !allowed {
			return "", fmt.Errorf("%.40q has %q, which is no letter", typed, r)
		}
	}

	length := utf8.RuneCountInString(puzzle)
	if length == 0 || length > MaxLetters {
		return "", fmt.Errorf("%.40q has %d letters; it must have 1 to %d", typed, length, MaxLetters)
	}
	return puzzle, nil
}

// Canonical gives each letter one spelling: upper case and composed. ß stays a letter of its own.
func Canonical(text string) string {
	upper := strings.ToUpper(norm.NFC.String(text))
	return norm.NFC.String(strings.ReplaceAll(upper, "ẞ", "ß"))
}

// IsLetters says whether a word has a letter, and nothing else.
func IsLetters(word string) bool {
	for offset, r := range word {
		if !isLetter(r, offset) {
			return false
		}
	}
	return word != ""
}

// isLetter accepts an accent that has no composed form, but not at the start of a word.
func isLetter(r rune, offset int) bool {
	return unicode.IsLetter(r) || offset > 0 && unicode.IsMark(r)
}

// IsAtoZ says whether a word has one of the letters A to Z, and nothing else.
func IsAtoZ(word string) bool {
	for i := range len(word) {
		if word[i] < 'A' || word[i] > 'Z' {
			return false
		}
	}
	return word != ""
}

// IsTooLong says whether a word has more than [MaxLetters] letters.
func IsTooLong(word string) bool {
	return len(word) > MaxLetters && utf8.RuneCountInString(word) > MaxLetters
}

// HasWildcard says whether a puzzle leaves any of its letters open.
func HasWildcard(puzzle string) bool {
	return strings.IndexByte(puzzle, Wildcard) >= 0
}
