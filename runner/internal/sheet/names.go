package sheet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// nameWords returns the words of a name as they survive in a file's name: "Zoë O'Neil-Li" gives zoe, oneil and li.
func nameWords(name string) []string {
	plain := strings.Map(func(r rune) rune {
		isAccent := '\u0300' <= r && r <= '\u036f'
		switch {
		case isAccent || strings.ContainsRune("'’`", r):
			return -1
		case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(name))
	return strings.Fields(plain)
}

// groupKey is the same for the ways to write one group's name.
func groupKey(name string) string {
	return strings.Join(nameWords(name), " ")
}

// personKey is also the same whichever name comes first, since each site chooses that.
func personKey(name string) string {
	return strings.Join(slices.Sorted(slices.Values(nameWords(name))), " ")
}

func shareAWord(a, b string) bool {
	words := nameWords(a)
	return slices.ContainsFunc(nameWords(b), func(word string) bool { return slices.Contains(words, word) })
}
