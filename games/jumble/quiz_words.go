package jumble

import (
	"math/rand/v2"
	"slices"
	"strings"

	"playmark/games/jumble/internal/spelling"
	"playmark/games/jumble/internal/wordlist"
)

// consonants make words that no prompt holds. Y, N and Q are left out, since they answer questions.
const consonants = "BCDFGHJKLMPRSTVWXZ"

// A coiner makes up words, each with a set of letters that no other has.
type coiner struct {
	source *rand.PCG
	used   map[string]bool
}

func newCoiner(seed uint32) *coiner {
	return &coiner{source: rand.NewPCG(uint64(seed), 1), used: map[string]bool{}}
}

func (c *coiner) shuffled(word string) string {
	letters := []byte(word)
	wordlist.Shuffle(letters, c.source)
	return string(letters)
}

func (c *coiner) word(length int) string {
	repeats := max(length-len(consonants), 0)
	takesEveryLetter := length >= len(consonants) // so it cannot have a set of its own
	for {
		word := c.shuffled(consonants + consonants[:repeats])[:length]
		letters := string(spelling.SortedLetters(word))
		if takesEveryLetter || !c.used[letters] {
			c.used[letters] = true
			return word
		}
	}
}

// distinctiveWord returns one that cannot be an abbreviation in a prompt, however short it is.
func (c *coiner) distinctiveWord(length int) string {
	for {
		word := c.word(length)
		if length >= 4 || strings.ContainsAny(word, "JXZ") {
			return word
		}
	}
}

// words returns a sorted dictionary. Its words take the lengths in turn.
func (c *coiner) words(n int, lengths ...int) []string {
	var words []string
	for i := range n {
		words = append(words, c.word(lengths[i%len(lengths)]))
	}
	return wordlist.SortedSet(words)
}

// arrangements returns n different orders of a word's letters, none of them its own.
func (c *coiner) arrangements(word string, n int) []string {
	var found []string
	for len(found) < n {
		other := c.shuffled(word)
		if other != word && !slices.Contains(found, other) {
			found = append(found, other)
		}
	}
	return found
}

func (c *coiner) jumbled(word string) string { return c.arrangements(word, 1)[0] }
