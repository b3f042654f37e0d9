package anagrams

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"playmark/games/internal/large"
	"playmark/games/jumble/internal/spelling"
	"playmark/games/jumble/internal/wordlist"
)

// A summary rules most words out for a puzzle without reading them.
type summary struct {
	offset  uint32
	letters uint32
	length  uint8
}

func summarise(text string) []summary {
	summaries := large.Make[summary](strings.Count(text, "\n"))[:0]
	for offset, word := range wordlist.Words(text) {
		summaries = append(summaries, summary{
			offset:  uint32(offset),
			letters: letterSet(word),
			length:  uint8(utf8.RuneCountInString(word)),
		})
	}
	return summaries
}

// letterSet has a bit for each letter of the word. Letters outside A to Z share bits with others.
func letterSet(word string) (set uint32) {
	for _, r := range word {
		if r != spelling.Wildcard {
			set |= 1 << (r % 32)
		}
	}
	return set
}

// spelledFrom returns, in alphabetical order, the words of at least that length that the puzzle can spell.
func (x *Index) spelledFrom(puzzle string, shortest int) []string {
	longest := utf8.RuneCountInString(puzzle)
	wildcards := strings.Count(puzzle, string(spelling.Wildcard))
	letters := letterSet(puzzle)

	var found []string
	for _, s := range x.summaries() {
		lacking := bits.OnesCount32(s.letters &^ letters)
		if lacking > wildcards || int(s.length) > longest || int(s.length) < shortest {
			continue
		}

		word := x.wordAt(s.offset)
		if spelling.CanSpell(puzzle, word) {
			found = append(found, word)
		}
	}
	return wordlist.SortedSet(found)
}

func (x *Index) wordAt(offset uint32) string {
	rest := x.text[offset:]
	return rest[:strings.IndexByte(rest, '\n')]
}
