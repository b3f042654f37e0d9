package jumble

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"playmark/games/internal/large"
)

// scansBeforeHashing is about where hashing every word starts to cost less than scanning them again.
const scansBeforeHashing = 4

// prefetched is how many puzzles' words fit the processor's cache together.
const prefetched = 64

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
// It may use the room of found, which is empty.
func (x *index) anagrams(found []string, puzzle string) []string {
	if strings.IndexByte(puzzle, wildcard) >= 0 {
		return x.spelledFrom(puzzle, utf8.RuneCountInString(puzzle))
	}
	text := x.list.text
	if len(puzzle) < blockSize-1 && x.scans.Load() < scansBeforeHashing {
		x.scans.Add(1)
		middle, second := halve(text), make(chan []string)
		go func() { second <- scan(text[middle:], puzzle) }()
		return sortedSet(append(scan(text[:middle], puzzle), <-second...))
	}
	t, hash := x.table(), letterHash(puzzle)
	for i := t.heads[hash>>t.shift]; i != 0; i = t.entries[i].next {
		if from, to := int(t.entries[i].offset), int(t.entries[i].offset)+len(puzzle); t.entries[i].hash == hash &&
			to < len(text) && text[to] == '\n' && canSpell(puzzle, text[from:to]) {
			found = append(found, text[from:to])
		}
	}
	return sortedSet(found)
}

// prefetch follows the chains of several puzzles side by side, so that their waits for memory overlap.
func (x *index) prefetch(puzzles []string) {
	if len(puzzles) <= scansBeforeHashing {
		return
	}
	x.scans.Store(scansBeforeHashing)
	t, at := x.table(), make([]uint32, 0, prefetched)
	for _, puzzle := range puzzles {
		at = append(at, letterHash(puzzle)>>t.shift)
	}
	for i := range at {
		at[i] = t.heads[at[i]]
	}
	var touched byte
	for range 4 {
		for i := range at {
			e := t.entries[at[i]]
			touched, at[i] = touched+x.list.text[e.offset], e.next
		}
	}
	runtime.KeepAlive(touched)
}

// scan looks only where two newlines are as far apart as the puzzle is long.
func scan(text, puzzle string) (found []string) {
	hash, span := letterHash(puzzle), len(puzzle)+1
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
	return found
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
	middle := halve(l.text)
	first := strings.Count(l.text[:middle], "\n")
	count := first + strings.Count(l.text[middle:], "\n")
	size := bits.Len(uint(count))
	t := &hashTable{large.Make[uint32](1 << size), large.Make[entry](count + 1), 32 - size}
	var second sync.WaitGroup
	second.Go(func() { hashLines(t.entries[1+first:], l.text, middle) })
	hashLines(t.entries[1:], l.text[:middle], 0)
	second.Wait()
	for i := 1; i < len(t.entries); i++ {
		head := &t.heads[t.entries[i].hash>>t.shift]
		t.entries[i].next, *head = *head, uint32(i)
	}
	return t
}

// hashLines fills in an entry for each line from start on.
func hashLines(entries []entry, text string, start int) {
	// A word's hash is the difference of two running sums, which spares a loop of unknown length for each.
	var sums [blockSize]uint32
	var sum, sumAtStart uint32
	entries = entries[:0]
	for block := start; block < len(text); block += blockSize {
		for i, b := range []byte(text[block:min(block+blockSize, len(text))]) {
			sum += byteHashes[b]
			sums[i%blockSize] = sum
		}
		for ends := lineEnds(text[block:]); ends != 0; ends &= ends - 1 {
			i := bits.TrailingZeros64(ends) % blockSize
			entries = append(entries, entry{hash: sums[i] - sumAtStart - byteHashes['\n'], offset: uint32(start)})
			sumAtStart, start = sums[i], block+i+1
		}
	}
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
