package jumble

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// scansBeforeHashing is about where hashing every word starts to cost less than scanning them again.
const scansBeforeHashing = 2

// An Index answers puzzles in bulk. It is not safe for concurrent use.
type Index struct {
	list  *WordList
	scans int

	// slots is an open-addressed table. An entry is a word's offset + 1, under the low half of its hash.
	slots []uint64
	shift int

	summaries []summary
}

// A summary rules most words out for a puzzle without reading them.
type summary struct {
	offset  uint32
	letters uint32
	length  uint8
}

// NewIndex returns an index, which builds each of its tables once it pays.
func NewIndex(list *WordList) *Index { return &Index{list: list} }

// Anagrams returns the words that use all the letters of a parsed puzzle, in alphabetical order.
func (x *Index) Anagrams(puzzle string) []string {
	if strings.ContainsRune(puzzle, wildcard) {
		return x.spelledFrom(puzzle, utf8.RuneCountInString(puzzle))
	}
	var found []string
	hash := letterHash(puzzle)
	if x.scans++; x.scans <= scansBeforeHashing {
		for _, word := range x.list.all() {
			if len(word) == len(puzzle) && letterHash(word) == hash && canSpell(puzzle, word) {
				found = append(found, word)
			}
		}
		return sortedSet(found)
	}
	if x.slots == nil {
		x.hashWords()
	}
	for i := hash >> x.shift; x.slots[i] != 0; i = (i + 1) & uint64(len(x.slots)-1) {
		if slot := x.slots[i]; uint32(slot>>32) == uint32(hash) {
			if word := x.list.wordAt(int(uint32(slot)) - 1); len(word) == len(puzzle) && canSpell(puzzle, word) {
				found = append(found, word)
			}
		}
	}
	return sortedSet(found)
}

// Subwords returns the words that use any of the letters, longest first.
func (x *Index) Subwords(puzzle string) []string {
	words := x.spelledFrom(puzzle, 1)
	slices.SortStableFunc(words, func(a, b string) int {
		return cmp.Compare(utf8.RuneCountInString(b), utf8.RuneCountInString(a))
	})
	return words
}

func (x *Index) hashWords() {
	size := bits.Len(uint(strings.Count(x.list.text, "\n")*3/2 + 1))
	x.slots, x.shift = make([]uint64, 1<<size), 64-size
	mask := uint64(len(x.slots) - 1)
	for offset, word := range x.list.all() {
		hash := letterHash(word)
		i := hash >> x.shift
		for x.slots[i] != 0 && !(uint32(x.slots[i]>>32) == uint32(hash) && x.list.wordAt(int(uint32(x.slots[i]))-1) == word) {
			i = (i + 1) & mask
		}
		x.slots[i] = hash<<32 | uint64(offset+1)
	}
}

func (x *Index) spelledFrom(puzzle string, shortest int) []string {
	if x.summaries == nil {
		x.summaries = make([]summary, 0, strings.Count(x.list.text, "\n"))
		for offset, word := range x.list.all() {
			x.summaries = append(x.summaries, summary{uint32(offset), letterSet(word), uint8(utf8.RuneCountInString(word))})
		}
	}
	longest, wildcards, letters := utf8.RuneCountInString(puzzle), strings.Count(puzzle, "?"), letterSet(puzzle)
	var found []string
	for _, s := range x.summaries {
		if bits.OnesCount32(s.letters&^letters) <= wildcards && int(s.length) <= longest && int(s.length) >= shortest {
			if word := x.list.wordAt(int(s.offset)); canSpell(puzzle, word) {
				found = append(found, word)
			}
		}
	}
	return sortedSet(found)
}

func letterSet(word string) (set uint32) {
	for _, r := range word {
		if r != wildcard {
			set |= 1 << (r % 32)
		}
	}
	return set
}

// canSpell says whether the puzzle has each letter of the word, or a wildcard for it.
func canSpell(puzzle, word string) bool {
	var store [maxLetters]rune
	rack := store[:0]
	for _, r := range puzzle {
		rack = append(rack, r)
	}
	for _, r := range word {
		i := slices.Index(rack, r)
		if i < 0 {
			if i = slices.Index(rack, wildcard); i < 0 {
				return false
			}
		}
		rack[i] = 0
	}
	return true
}

// letterHash is a sum, so all anagrams share it.
func letterHash(word string) (hash uint64) {
	for i := range len(word) {
		hash += byteHashes[word[i]]
	}
	return hash
}

var byteHashes = func() (table [256]uint64) {
	for i := range table {
		high, low := bits.Mul64(uint64(i+1)*0x9e3779b97f4a7c15, uint64(i+1)*0xd1342543de82ef95)
		table[i] = high ^ low
	}
	return table
}()
