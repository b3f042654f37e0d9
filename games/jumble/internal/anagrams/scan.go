package anagrams

import (
	"math/bits"

	"playmark/games/jumble/internal/blocks"
	"playmark/games/jumble/internal/spelling"
)

// canScan says whether an answer, with the newlines before and after it, fits into a block.
func canScan(puzzle string) bool {
	return len(puzzle)+2 <= blocks.Size
}

func scanInHalves(text, puzzle string) []string {
	middle := blocks.Halve(text)
	second := make(chan []string)
	go func() { second <- scan(text[middle:], puzzle) }()

	first := scan(text[:middle], puzzle)
	return append(first, <-second...)
}

// scan looks only where two newlines are as far apart as the puzzle is long.
func scan(text, puzzle string) (found []string) {
	hash := letterHash(puzzle)
	span := len(puzzle) + 1
	endsBefore := uint64(1 << 63) // as if a newline stood before the text

	for block := 0; block < len(text); block += blocks.Size {
		ends := blocks.LineEnds(text[block:])
		spanAfterAnEnd := ends<<span | endsBefore>>(blocks.Size-span)
		for fits := ends & spanAfterAnEnd; fits != 0; fits &= fits - 1 {
			end := block + bits.TrailingZeros64(fits)
			word := text[end-len(puzzle) : end]
			if letterHash(word) == hash && spelling.CanSpell(puzzle, word) {
				found = append(found, word)
			}
		}
		endsBefore = ends
	}
	return found
}
