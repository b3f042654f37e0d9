package jumble

import (
	_ "embed"
	"io"
	"math/rand/v2"

	"playmark/games/jumble/internal/bulk"
	"playmark/games/jumble/internal/spelling"
	"playmark/games/jumble/internal/wordlist"
)

//go:generate go run ./english/generate.go

//go:embed english/words.txt
var english string

// EnglishNotice is the copyright and licence of the bundled word list.
//
//go:embed english/NOTICE
var EnglishNotice string

// A WordList holds the words of a dictionary. Sorted returns them,
// and Warnings says what was wrong with their file.
type WordList = wordlist.WordList

// A Flaw is one way in which a word list departs from the handout's format.
type Flaw = wordlist.Flaw

// A Stream answers puzzles in batches on all cores, and writes the handout's sentences in the order of the puzzles.
// Ask takes a puzzle from [ParsePuzzle], Flush answers those so far, and Close waits until all is written.
type Stream = bulk.Stream

// Bundled returns the bundled English word list.
func Bundled() *WordList {
	return wordlist.OfText(english)
}

// ReadWordList reads a list as it comes: with or without a count line, in any case, order and
// common encoding. It may keep data, which must not change afterwards.
func ReadWordList(data []byte) (*WordList, error) {
	return wordlist.Read(data)
}

// Audit returns what keeps a list from meeting the handout's format.
func Audit(data []byte) ([]Flaw, error) {
	return wordlist.Audit(data)
}

// HandoutWords returns those of the words that a student's program must cope with.
func HandoutWords(words []string) []string {
	return wordlist.HandoutWords(words)
}

// HandoutFormat returns sorted words as a dictionary file: the count, then a word a line.
func HandoutFormat(words []string) string {
	return wordlist.HandoutFormat(words)
}

// Sample picks n of the sorted words, taking all anagrams of a word or none.
// It returns fewer only if no family is small enough to fill the rest.
func Sample(words []string, n int, seed uint32) []string {
	return wordlist.Sample(words, n, seed)
}

// ParsePuzzle returns typed letters as the dictionary spells them.
// With wildcards, ? may stand for any letter.
func ParsePuzzle(typed string, wildcards bool) (string, error) {
	return spelling.ParsePuzzle(typed, wildcards)
}

// NewStream returns a stream that must be closed. With subwords, an answer may use any of a puzzle's letters.
func NewStream(list *WordList, subwords bool, out io.Writer) *Stream {
	return bulk.NewStream(list, subwords, appendAnswers, out)
}

// The examiner makes up its dictionaries with these.

func canSpell(puzzle, word string) bool          { return spelling.CanSpell(puzzle, word) }
func sortedLetters(word string) []rune           { return spelling.SortedLetters(word) }
func sortedSet(words []string) []string          { return wordlist.SortedSet(words) }
func shuffle[T any](items []T, source *rand.PCG) { wordlist.Shuffle(items, source) }
