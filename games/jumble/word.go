package jumble

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	maxLetters = 19
	wildcard   = '?'
)

// ParsePuzzle returns typed letters as the dictionary spells them.
// With wildcards, ? may stand for any letter.
func ParsePuzzle(typed string, wildcards bool) (string, error) {
	typed = strings.TrimSpace(typed)
	if isAtoZ(typed) && len(typed) <= maxLetters {
		return typed, nil
	}
	puzzle := canonical(typed)
	for i, r := range puzzle {
		if !isLetter(r, i) && !(wildcards && r == wildcard) {
			return "", fmt.Errorf("%.40q has %q, which is no letter", typed, r)
		}
	}
	if n := utf8.RuneCountInString(puzzle); n == 0 || n > maxLetters {
		return "", fmt.Errorf("%.40q has %d letters; it must have 1 to %d", typed, n, maxLetters)
	}
	return puzzle, nil
}

// canonical gives each letter one spelling: upper case and composed. ß stays a letter of its own.
func canonical(text string) string {
	return norm.NFC.String(strings.ReplaceAll(strings.ToUpper(norm.NFC.String(text)), "ẞ", "ß"))
}

// isLetter accepts an accent that has no composed form, but not at the start of a word.
func isLetter(r rune, offset int) bool {
	return unicode.IsLetter(r) || offset > 0 && unicode.IsMark(r)
}

func isAtoZ(word string) bool {
	for i := range len(word) {
		if word[i]-'A' >= 26 {
			return false
		}
	}
	return word != ""
}
