// Package anagrams finds the words of a list that a puzzle spells, fast enough for millions of puzzles.
//
// It has three ways, and builds what each needs only once that pays:
//   - for the first few puzzles it scans the list (scan.go);
//   - for more, it hashes every word by its letters (table.go);
//   - for wildcards and subwords it goes through a summary of each word (summary.go).
//
// The engine uses none of this: it permutes, as the handout asks.
package anagrams

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"playmark/games/jumble/internal/spelling"
	"playmark/games/jumble/internal/wordlist"
)

// scansBeforeHashing is about where hashing every word starts to cost less than scanning them again.
const scansBeforeHashing = 4

// PrefetchSize is how many puzzles' words fit the processor's cache together.
const PrefetchSize = 64

// An Index answers puzzles from [spelling.ParsePuzzle]. It is safe for concurrent use.
type Index struct {
	text      string
	scans     atomic.Int64
	table     func() *hashTable
	summaries func() []summary
}

// NewIndex returns an index at once, whatever the size of the list.
func NewIndex(list *wordlist.List) *Index {
	text := list.Text()
	return &Index{
		text:      text,
		table:     sync.OnceValue(func() *hashTable { return newHashTable(text) }),
		summaries: sync.OnceValue(func() []summary { return summarise(text) }),
	}
}

// Anagrams returns the words that use all the letters of a puzzle, in alphabetical order.
// It may use the memory of room, which is empty.
func (x *Index) Anagrams(room []string, puzzle string) []string {
	if spelling.HasWildcard(puzzle) {
		return x.spelledFrom(puzzle, utf8.RuneCountInString(puzzle))
	}
	if canScan(puzzle) && x.scans.Load() < scansBeforeHashing {
		x.scans.Add(1)
		return wordlist.SortedSet(scanInHalves(x.text, puzzle))
	}
	return wordlist.SortedSet(x.table().appendAnagrams(room, puzzle))
}

// Subwords returns the words that use any of the letters, longest first.
func (x *Index) Subwords(puzzle string) []string {
	words := x.spelledFrom(puzzle, 1)
	slices.SortStableFunc(words, func(a, b string) int {
		return cmp.Compare(utf8.RuneCountInString(b), utf8.RuneCountInString(a))
	})
	return words
}

// Prefetch prepares for up to [PrefetchSize] puzzles that are about to be asked. It changes no answer.
func (x *Index) Prefetch(puzzles []string) {
	if len(puzzles) <= scansBeforeHashing {
		return
	}
	x.scans.Store(scansBeforeHashing)
	x.table().prefetch(puzzles)
}
