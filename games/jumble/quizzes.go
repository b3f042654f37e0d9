package jumble

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// consonants make words that no prompt holds. Y, N and Q are left out, since they answer questions.
const consonants = "BCDFGHJKLMPRSTVWXZ"

// A coiner makes up words, each with a set of letters that no other has.
type coiner struct {
	source *rand.PCG
	used   map[string]bool
}

func newCoiner(seed uint32) *coiner {
	return &coiner{rand.NewPCG(uint64(seed), 1), map[string]bool{}}
}

func (c *coiner) word(length int) string {
	for {
		letters := []byte(consonants + consonants[:max(length-len(consonants), 0)])
		shuffle(letters, c.source)
		word := string(letters[:length])
		if key := string(sortedLetters(word)); !c.used[key] || length >= len(consonants) {
			c.used[key] = true
			return word
		}
	}
}

func (c *coiner) words(n int, lengths ...int) (words []string) {
	for i := range n {
		words = append(words, c.word(lengths[i%len(lengths)]))
	}
	return sortedSet(words)
}

// arrangements returns n different orders of a word's letters, none of them its own.
func (c *coiner) arrangements(word string, n int) (found []string) {
	for len(found) < n {
		letters := []byte(word)
		if shuffle(letters, c.source); string(letters) != word && !slices.Contains(found, string(letters)) {
			found = append(found, string(letters))
		}
	}
	return found
}

func (c *coiner) jumbled(word string) string { return c.arrangements(word, 1)[0] }

type namedQuiz struct {
	name string
	quiz
}

const (
	noAnswerProbe = "no-answer"
	roundsProbe   = "rounds"
	ownWordProbe  = "own-word"
	longProbe     = "long-words"
	largeProbe    = "large-dictionary"
)

// makeQuizzes starts with a puzzle for each word of a dictionary of seven, which tells the
// faults of a binary search apart. Puzzles stay within 7 letters, as the handout's method needs.
func makeQuizzes(seed uint32) (all []namedQuiz) {
	c := newCoiner(seed)
	add := func(name string, words []string, puzzles ...string) {
		all = append(all, namedQuiz{name, quiz{sortedSet(slices.Clone(words)), puzzles}})
	}
	seven := c.words(7, 5)
	with := func(more ...string) []string { return slices.Concat(seven, more) }
	for i, word := range seven {
		add("word-"+strconv.Itoa(i+1), seven, c.jumbled(word))
	}
	add(noAnswerProbe, seven, c.word(5))
	for _, size := range []int{1, 2, 8} {
		words := c.words(size, 5, 4, 6)
		for _, word := range words {
			add("size-"+strconv.Itoa(size), words, c.jumbled(word))
		}
		add("size-"+strconv.Itoa(size), words, c.word(4))
	}
	// The first and the last permutation, whether a program goes by the alphabet or by position.
	family := c.arrangements(c.word(5), 3)
	low := string(sortedLetters(family[0]))
	for slices.Contains([]string{low, reversed(low)}, family[0]) {
		family[0] = c.jumbled(low)
	}
	puzzle := family[0]
	add("several-answers", with(family[1], family[2], low, reversed(low), reversed(puzzle), puzzle[:3]+reversed(puzzle[3:]), puzzle[4:]+puzzle[1:4]+puzzle[:1]), puzzle)

	stem := c.word(3)
	twice := c.arrangements(stem+stem[:2], 3)
	add("repeated-letters", with(twice[1], twice[2], stem+stem[2:]+stem[:1]), twice[0])
	near := c.arrangements(c.word(5), 4)
	add("near-misses", with(near[1]+"A", near[2][:4], near[3][:4]+"E"), near[0])
	for _, length := range []int{2, 3, 7} {
		word := c.word(length)
		for length < 4 && !strings.ContainsAny(word, "JXZ") { // or it could be an abbreviation in a prompt
			word = c.word(length)
		}
		add("length-"+strconv.Itoa(length), with(word), c.jumbled(word))
	}
	own := c.arrangements(c.word(5), 2)
	add(ownWordProbe, with(own...), own[0])
	add(roundsProbe, seven, c.jumbled(seven[3]), c.word(6), c.jumbled(seven[1]), c.jumbled(seven[5]), c.word(4))
	add(longProbe, with("A"+c.word(18), c.word(19), "Z"+c.word(18)), c.jumbled(seven[6]))
	large := c.words(1500, 6, 7, 8, 9)
	target := c.word(5)
	add(largeProbe, append(large, target), c.jumbled(target))
	return all
}

func reversed(word string) string {
	letters := []byte(word)
	slices.Reverse(letters)
	return string(letters)
}
