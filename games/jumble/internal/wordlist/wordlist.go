// Package wordlist reads dictionaries as they come, and writes them as the handout wants them.
//
// [Read] takes a list in any case, order and common encoding, and skips what the game cannot use.
// [Audit] says how a list departs from the handout's format, and [HandoutFormat] writes one that does not.
package wordlist

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"playmark/games/jumble/internal/blocks"
	"playmark/games/jumble/internal/spelling"
)

// A List holds the words of a dictionary.
type List struct {
	// text has each word in its canonical spelling with a newline after it, in any order and perhaps twice.
	// One string keeps loading a large list to a single pass with no allocation.
	text  string
	tally tally
}

// Of returns a list of words that are in their canonical spelling.
func Of(words []string) *List {
	if len(words) == 0 {
		return &List{}
	}
	return OfText(strings.Join(words, "\n") + "\n")
}

// OfText is the reverse of [List.Text]. It checks nothing.
func OfText(text string) *List {
	return &List{text: text}
}

// Text returns each word of the list with a newline after it, in any order and perhaps twice.
func (l *List) Text() string {
	return l.text
}

// Words yields each word in the text of a list, with its offset.
func Words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start := 0
		for block := 0; block < len(text); block += blocks.Size {
			for ends := blocks.LineEnds(text[block:]); ends != 0; ends &= ends - 1 {
				end := block + bits.TrailingZeros64(ends)
				if !yield(start, text[start:end]) {
					return
				}
				start = end + 1
			}
		}
	}
}

// Sorted returns each word once, in the order of strcmp.
func (l *List) Sorted() []string {
	words := make([]string, 0, strings.Count(l.text, "\n"))
	for _, word := range Words(l.text) {
		words = append(words, word)
	}
	return SortedSet(words)
}

// SortedSet sorts words in place, and returns each once.
func SortedSet(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}

// Warnings says what was wrong with the file of that name, although it could be read.
func (l *List) Warnings(name string) []string {
	var warnings []string
	t := l.tally
	if t.countIsWrong() {
		warnings = append(warnings, fmt.Sprintf(
			"%s: the count line says %d, but %d entries follow", name, t.statedCount, t.entries))
	}
	if t.skipped > 0 {
		warnings = append(warnings, fmt.Sprintf(
			"%s: skipped %d of %d entries that are not words of 1 to %d letters (the first on line %d)",
			name, t.skipped, t.entries, spelling.MaxLetters, t.firstSkippedLine))
	}
	return warnings
}
