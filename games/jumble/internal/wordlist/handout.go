package wordlist

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"playmark/games/jumble/internal/spelling"
)

// HandoutWords returns those of the words that a student's program must cope with.
func HandoutWords(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !spelling.IsAtoZ(word) })
}

// HandoutFormat returns sorted words as a dictionary file: the count, then a word a line.
func HandoutFormat(words []string) string {
	return strconv.Itoa(len(words)) + "\n" + Of(words).text
}

// Sample picks n of the sorted words, taking all anagrams of a word or none.
// It returns fewer only if no family is small enough to fill the rest.
func Sample(words []string, n int, seed uint32) []string {
	families := anagramFamilies(words)
	Shuffle(families, rand.NewPCG(uint64(seed), 0))

	var sample []string
	for _, family := range families {
		if len(sample)+len(family) <= n {
			sample = append(sample, family...)
		}
	}
	return SortedSet(sample)
}

// anagramFamilies groups words by their letters, in the order of each family's first word.
func anagramFamilies(words []string) [][]string {
	var families [][]string
	positions := map[string]int{}
	for _, word := range words {
		letters := string(spelling.SortedLetters(word))
		position, known := positions[letters]
		if !known {
			position = len(families)
			positions[letters] = position
			families = append(families, nil)
		}
		families[position] = append(families[position], word)
	}
	return families
}

// Shuffle draws straight from PCG, whose values are fixed, so that a seed means the same in every release.
func Shuffle[T any](items []T, source *rand.PCG) {
	for i := len(items) - 1; i > 0; i-- {
		j := source.Uint64() % uint64(i+1)
		items[i], items[j] = items[j], items[i]
	}
}
