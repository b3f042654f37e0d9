// Package blocks finds the lines of a word list 64 bytes at a time.
//
// Word lists have millions of short lines, and a branch for each byte or line is most of the cost of
// reading them. So these functions look at eight bytes at once, and give a bit for each byte of a block:
// bit 0 stands for its first byte.
package blocks

import (
	"math/bits"
	"strings"

	"playmark/games/jumble/internal/spelling"
)

// Size is the number of bytes in a block.
const Size = 64

const (
	everyByte = 0x0101010101010101
	highBits  = 0x80 * everyByte
)

// LineEnds marks the newlines in the first block of text, which holds only letters and newlines.
func LineEnds(text string) (ends uint64) {
	if len(text) < Size {
		return lineEndsOneByOne(text)
	}

	for i := 0; i < Size; i += 8 {
		x := eightBytes(text[i : i+8])
		newlines := ^(x | x<<1) & highBits // each byte of a letter has bit 6 or 7 set
		ends = ends>>8 | gather(newlines)
	}
	return ends
}

func lineEndsOneByOne(text string) (ends uint64) {
	for i := range len(text) {
		if text[i] == '\n' {
			ends |= 1 << i
		}
	}
	return ends
}

// A Run is a stretch of whole lines.
type Run struct {
	Bytes int
	Lines int
}

// Plus returns the run that r makes with the one that follows it.
func (r Run) Plus(next Run) Run {
	return Run{Bytes: r.Bytes + next.Bytes, Lines: r.Lines + next.Lines}
}

// CleanRun measures clean lines at the start of text: those with 1 to 19 of the letters A to Z, and an LF.
// It may stop up to a block before the last of them.
func CleanRun(text string) Run {
	var run Run
	for len(text)-run.Bytes >= Size && isCapital(text[run.Bytes]) {
		block := cleanBlock(text[run.Bytes:])
		if block.Bytes == 0 {
			break
		}
		run = run.Plus(block)
	}
	return run
}

func isCapital(b byte) bool {
	return 'A' <= b && b <= 'Z'
}

// cleanBlock measures the whole lines in the first block, if all of the block is clean.
func cleanBlock(text string) Run {
	var ends, strays uint64
	for i := 0; i < Size; i += 8 {
		// Each sum carries into the high bit of the bytes that it picks, as long as all are ASCII.
		x := eightBytes(text[i : i+8])
		fromA := x + (0x80-'A')*everyByte
		pastZ := x + (0x7f-'Z')*everyByte
		capitals := fromA &^ pastZ
		newlines := ^((x ^ '\n'*everyByte) + 0x7f*everyByte) & highBits

		ends = ends>>8 | gather(newlines)
		strays |= x | ^(capitals | newlines)
	}

	blankLines := ends & (ends<<1 | 1)
	if strays&highBits|overlongLines(ends)|blankLines != 0 {
		return Run{}
	}
	return Run{Bytes: bits.Len64(ends), Lines: bits.OnesCount64(ends)}
}

// overlongLines marks each byte that starts more letters in a row than a word may have.
func overlongLines(ends uint64) uint64 {
	starts := ^ends
	starts &= starts >> 1 // of 2 letters
	starts &= starts >> 2
	starts &= starts >> 4
	starts &= starts >> 8 // of 16 letters
	return starts & (starts >> (spelling.MaxLetters + 1 - 16))
}

// Halve returns the start of the first line past the middle, or the end.
func Halve(text string) int {
	middle := len(text) / 2
	toLineEnd := strings.IndexByte(text[middle:], '\n')
	if toLineEnd < 0 {
		return len(text)
	}
	return middle + toLineEnd + 1
}

// eightBytes compiles to a single load.
func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// gather moves the high bit of each byte into the top byte.
func gather(flags uint64) uint64 {
	return flags * 0x0002040810204081 & (0xff << 56)
}
