package spelling

import (
	"slices"
	"unicode/utf8"
)

// SortedLetters returns what all anagrams of a word have in common.
func SortedLetters(word string) []rune {
	letters := []rune(word)
	slices.Sort(letters)
	return letters
}

// CanSpell says whether the puzzle has each letter of the word, or a wildcard for it.
// It counts bytes without a branch, and starts again by letters if they were not all ASCII.
func CanSpell(puzzle, word string) bool {
	var spare [utf8.RuneSelf]int8
	var allBits byte
	for i := range len(puzzle) {
		spare[puzzle[i]%utf8.RuneSelf]++
		allBits |= puzzle[i]
	}

	lacking := 0
	for i := range len(word) {
		letter := word[i] % utf8.RuneSelf
		spare[letter]--
		lacking += signBit(spare[letter])
		allBits |= word[i]
	}

	if allBits >= utf8.RuneSelf {
		return canSpellRunes(puzzle, word)
	}
	return lacking <= int(spare[Wildcard])
}

func signBit(n int8) int {
	return int(uint8(n) >> 7)
}

func canSpellRunes(puzzle, word string) bool {
	const used = 0
	rack := make([]rune, 0, MaxLetters)
	for _, letter := range puzzle {
		rack = append(rack, letter)
	}

	for _, letter := range word {
		i := slices.Index(rack, letter)
		if i < 0 {
			i = slices.Index(rack, Wildcard)
		}
		if i < 0 {
			return false
		}
		rack[i] = used
	}
	return true
}
