package jumble

import (
	"math/bits"
	"strings"
)

// Word lists have millions of short lines, and a branch for each byte or line is most of the cost of
// reading them. These functions look at eight bytes at a time, and give a bit for each byte of a block.

const (
	blockSize = 64
	everyByte = 0x0101010101010101
	highBits  = 0x80 * everyByte
)

func eightBytes(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 | uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// lineEnds marks the newlines in the first block of a WordList's text, whose other bytes all have bit 6 or 7 set.
func lineEnds(text string) (ends uint64) {
	if len(text) < blockSize {
		for i := range len(text) {
			if text[i] == '\n' {
				ends |= 1 << i
			}
		}
		return ends
	}
	for i := 0; i < blockSize; i += 8 {
		x := eightBytes(text[i : i+8])
		ends = ends>>8 | gather(^(x|x<<1)&highBits)
	}
	return ends
}

// gather moves the high bit of each byte into the top byte.
func gather(flags uint64) uint64 { return flags * 0x0002040810204081 & (0xff << 56) }

// cleanBlock measures the whole lines in the first block, if all of it is as a WordList keeps its words.
func cleanBlock(text string) (length, lines int) {
	var ends, others uint64
	for i := 0; i < blockSize; i += 8 {
		x := eightBytes(text[i : i+8])
		letters := (x + (0x80-'A')*everyByte) &^ (x + (0x7f-'Z')*everyByte)
		newlines := ^((x ^ '\n'*everyByte) + 0x7f*everyByte) & highBits
		ends, others = ends>>8|gather(newlines), others|x|^(letters|newlines)
	}
	run := ^ends
	for _, shift := range [...]int{1, 2, 4, 8, maxLetters + 1 - 16} {
		run &= run >> shift
	}
	if blankLines := ends & (ends<<1 | 1); others&highBits|run|blankLines != 0 {
		return 0, 0
	}
	return bits.Len64(ends), bits.OnesCount64(ends)
}

// cleanLines measures the lines at the start of text that are already as a WordList keeps them.
func cleanLines(text string) (length, lines int) {
	for len(text)-length >= blockSize && text[length]-'A' < 26 {
		more, count := cleanBlock(text[length:])
		if more == 0 {
			break
		}
		length, lines = length+more, lines+count
	}
	return length, lines
}

// cutLine returns the first line, and its width with the LF, CRLF or CR that ends it.
func cutLine(text string) (string, int) {
	for i := range len(text) {
		if text[i] == '\r' && i+1 < len(text) && text[i+1] == '\n' {
			return text[:i], i + 2
		} else if text[i] == '\n' || text[i] == '\r' {
			return text[:i], i + 1
		}
	}
	return text, len(text)
}

// halve returns the start of the first line past the middle, or the end.
func halve(text string) int {
	if i := strings.IndexByte(text[len(text)/2:], '\n'); i >= 0 {
		return len(text)/2 + i + 1
	}
	return len(text)
}
