package jumble

import (
	_ "embed"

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

// A WordList holds the words of a dictionary.
type WordList struct {
	words wordlist.List
}

// Bundled returns the bundled English word list.
func Bundled() *WordList {
	return &WordList{*wordlist.OfText(english)}
}

func newWordList(words []string) *WordList {
	return &WordList{*wordlist.Of(words)}
}

// ReadWordList reads a list as it comes: with or without a count line, in any case, order and
// common encoding. It may keep data, which must not change afterwards.
func ReadWordList(data []byte) (*WordList, error) {
	words, err := wordlist.Read(data)
	if err != nil {
		return nil, err
	}
	return &WordList{*words}, nil
}

// Sorted returns each word once, in the order of strcmp.
func (l *WordList) Sorted() []string {
	return l.words.Sorted()
}

// Warnings says what was wrong with the file of that name, although it could be read.
func (l *WordList) Warnings(name string) []string {
	return l.words.Warnings(name)
}

// A Flaw is one way in which a word list departs from the handout's format.
type Flaw struct {
	Description string
	Count       int
	FirstLine   int
	Example     string
}

// Audit returns what keeps a list from meeting the handout's format.
func Audit(data []byte) ([]Flaw, error) {
	found, err := wordlist.Audit(data)
	if err != nil {
		return nil, err
	}

	flaws := make([]Flaw, len(found))
	for i, flaw := range found {
		flaws[i] = Flaw(flaw)
	}
	return flaws, nil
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
