package anagrams

import (
	"math/bits"
	"runtime"
	"strings"
	"sync"

	"playmark/games/internal/large"
	"playmark/games/jumble/internal/blocks"
	"playmark/games/jumble/internal/spelling"
)

// A hashTable chains the words of a text by their [letterHash].
type hashTable struct {
	text string
	// heads holds, for each bucket, the index of its first entry. Entry 0 ends every chain.
	heads   []uint32
	entries []entry
	// shift takes a hash to its bucket.
	shift int
}

type entry struct {
	hash uint32
	// offset is where the word starts in the text.
	offset uint32
	next   uint32
}

func newHashTable(text string) *hashTable {
	middle := blocks.Halve(text)
	inFirstHalf := strings.Count(text[:middle], "\n")
	words := inFirstHalf + strings.Count(text[middle:], "\n")
	bucketBits := bits.Len(uint(words))
	t := &hashTable{
		text:    text,
		heads:   large.Make[uint32](1 << bucketBits),
		entries: large.Make[entry](words + 1),
		shift:   32 - bucketBits,
	}

	var secondHalf sync.WaitGroup
	secondHalf.Go(func() { hashLines(t.entries[1+inFirstHalf:], text, middle) })
	hashLines(t.entries[1:], text[:middle], 0)
	secondHalf.Wait()

	t.chainEntries()
	return t
}

// hashLines fills in an entry for each line from start on.
func hashLines(entries []entry, text string, start int) {
	// A word's hash is the difference of two running sums, which spares a loop of unknown length for each.
	var sums [blocks.Size]uint32
	var sum, sumAtStart uint32
	entries = entries[:0]

	for block := start; block < len(text); block += blocks.Size {
		blockEnd := min(block+blocks.Size, len(text))
		for i, b := range []byte(text[block:blockEnd]) {
			sum += byteHashes[b]
			sums[i%blocks.Size] = sum // the remainder spares a bounds check
		}

		for ends := blocks.LineEnds(text[block:]); ends != 0; ends &= ends - 1 {
			end := bits.TrailingZeros64(ends) % blocks.Size
			hash := sums[end] - sumAtStart - byteHashes['\n']
			entries = append(entries, entry{hash: hash, offset: uint32(start)})
			sumAtStart = sums[end]
			start = block + end + 1
		}
	}
}

func (t *hashTable) chainEntries() {
	for i := 1; i < len(t.entries); i++ {
		e := &t.entries[i]
		head := &t.heads[e.hash>>t.shift]
		e.next = *head
		*head = uint32(i)
	}
}

// appendAnagrams appends the puzzle's anagrams in any order, and perhaps twice.
func (t *hashTable) appendAnagrams(found []string, puzzle string) []string {
	hash := letterHash(puzzle)
	for i := t.heads[hash>>t.shift]; i != 0; i = t.entries[i].next {
		if t.entries[i].hash != hash {
			continue
		}

		start := int(t.entries[i].offset)
		end := start + len(puzzle)
		endsLine := end < len(t.text) && t.text[end] == '\n'
		if endsLine && spelling.CanSpell(puzzle, t.text[start:end]) {
			found = append(found, t.text[start:end])
		}
	}
	return found
}

// prefetch follows the chains of several puzzles side by side, so that their waits for memory overlap.
func (t *hashTable) prefetch(puzzles []string) {
	const depth = 4 // few chains are longer

	// Each cursor is first a bucket, and from then on an entry.
	cursors := make([]uint32, 0, PrefetchSize)
	for _, puzzle := range puzzles {
		cursors = append(cursors, letterHash(puzzle)>>t.shift)
	}
	for i, bucket := range cursors {
		cursors[i] = t.heads[bucket]
	}

	var touched byte
	for range depth {
		for i := range cursors {
			e := t.entries[cursors[i]]
			touched += t.text[e.offset]
			cursors[i] = e.next
		}
	}
	runtime.KeepAlive(touched)
}
