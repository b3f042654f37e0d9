package jumble

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"playmark/games/internal/large"
)

// scansBeforeHashing is about where hashing every word starts to cost less than scanning them again.
const scansBeforeHashing = 4

// An index answers puzzles in bulk. It is safe for concurrent use.
type index struct {
	list      *WordList
	scans     atomic.Int64
	table     func() *hashTable
	summaries func() []summary
}

type hashTable struct {
	// heads holds, for each bucket, the index of its first entry. Entry 0 ends every chain.
	heads   []uint32
	entries []entry
	shift   int
}

type entry struct{ hash, offset, next uint32 }

// A summary rules most words out for a puzzle without reading them.
type summary struct {
	offset  uint32
	letters uint32
	length  uint8
}

// newIndex returns an index, which builds each of its tables once it pays.
func newIndex(list *WordList) *index {
	return &index{list: list, table: sync.OnceValue(list.hashWords), summaries: sync.OnceValue(list.summarise)}
}

// anagrams returns the words that use all the letters of a parsed puzzle, in alphabetical order.
func (x *index) anagrams(puzzle string) []string {
	if strings.IndexByte(puzzle, wildcard) >= 0 {
		return x.spelledFrom(puzzle, utf8.RuneCountInString(puzzle))
	}
	if len(puzzle) < blockSize-1 && x.scans.Load() < scansBeforeHashing {
		x.scans.Add(1)
		return x.scan(puzzle)
	}
	var found []string
	t, hash, text := x.table(), letterHash(puzzle), x.list.text
	for i := t.heads[hash>>t.shift]; i != 0; i = t.entries[i].next {
		if from, to := int(t.entries[i].offset), int(t.entries[i].offset)+len(puzzle); t.entries[i].hash == hash &&
			to < len(text) && text[to] == '\n' && canSpell(puzzle, text[from:to]) {
			found = append(found, text[from:to])
		}
	}
	return sortedSet(found)
}

// scan looks only where two newlines are as far apart as the puzzle is long.
func (x *index) scan(puzzle string) (found []string) {
	text, hash, span := x.list.text, letterHash(puzzle), len(puzzle)+1
	for block, before := 0, uint64(1<<63); block < len(text); block += blockSize {
		ends := lineEnds(text[block:])
		for fits := ends & (ends<<span | before>>(blockSize-span)); fits != 0; fits &= fits - 1 {
			end := block + bits.TrailingZeros64(fits)
			if word := text[end-len(puzzle) : end]; letterHash(word) == hash && canSpell(puzzle, word) {
				found = append(found, word)
			}
		}
		before = ends
	}
	return sortedSet(found)
}

// subwords returns the words that use any of the letters, longest first.
func (x *index) subwords(puzzle string) []string {
	words := x.spelledFrom(puzzle, 1)
	slices.SortStableFunc(words, func(a, b string) int {
		return cmp.Compare(utf8.RuneCountInString(b), utf8.RuneCountInString(a))
	})
	return words
}

func (l *WordList) hashWords() *hashTable {
	text := l.text
	count := strings.Count(text, "\n")
	size := bits.Len(uint(count))
	t := &hashTable{large.Make[uint32](1 << size), large.Make[entry](count + 1)[:1], 32 - size}
	// A word's hash is the difference of two running sums, which spares a loop of unknown length for each.
	var sums [blockSize]uint32
	var sum, sumAtStart, start uint32
	for block := 0; block < len(text); block += blockSize {
		for i, b := range []byte(text[block:min(block+blockSize, len(text))]) {
			sum += byteHashes[b]
			sums[i%blockSize] = sum
		}
		for ends := lineEnds(text[block:]); ends != 0; ends &= ends - 1 {
			i := bits.TrailingZeros64(ends) % blockSize
			t.entries = append(t.entries, entry{hash: sums[i] - sumAtStart - byteHashes['\n'], offset: start})
			sumAtStart, start = sums[i], uint32(block+i+1)
		}
	}
	for i := 1; i < len(t.entries); i++ {
		head := &t.heads[t.entries[i].hash>>t.shift]
		t.entries[i].next, *head = *head, uint32(i)
	}
	return t
}

func (l *WordList) summarise() []summary {
	summaries := large.Make[summary](strings.Count(l.text, "\n"))[:0]
	for offset, word := range l.all() {
		summaries = append(summaries, summary{uint32(offset), letterSet(word), uint8(utf8.RuneCountInString(word))})
	}
	return summaries
}

func (x *index) spelledFrom(puzzle string, shortest int) []string {
	longest, wildcards, letters := utf8.RuneCountInString(puzzle), strings.Count(puzzle, "?"), letterSet(puzzle)
	var found []string
	for _, s := range x.summaries() {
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
	var spare [utf8.RuneSelf]int8
	var seen byte
	for i := range len(puzzle) {
		spare[puzzle[i]%utf8.RuneSelf]++
		seen |= puzzle[i]
	}
	lacking := 0
	for i := range len(word) {
		spare[word[i]%utf8.RuneSelf]--
		seen, lacking = seen|word[i], lacking+int(uint8(spare[word[i]%utf8.RuneSelf])>>7)
	}
	if seen < utf8.RuneSelf {
		return lacking <= int(spare[wildcard])
	}
	return canSpellRunes(puzzle, word)
}

func canSpellRunes(puzzle, word string) bool {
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
func letterHash(word string) (hash uint32) {
	for i := range len(word) {
		hash += byteHashes[word[i]]
	}
	return hash
}

var byteHashes = func() (table [256]uint32) {
	for i := range table {
		high, low := bits.Mul64(uint64(i+1)*0x9e3779b97f4a7c15, uint64(i+1)*0xd1342543de82ef95)
		table[i] = uint32((high ^ low) >> 32)
	}
	return table
}()
