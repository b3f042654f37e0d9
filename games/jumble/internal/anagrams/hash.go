package anagrams

import "math/bits"

// letterHash is a sum, so all anagrams share it.
func letterHash(word string) (hash uint32) {
	for i := range len(word) {
		hash += byteHashes[word[i]]
	}
	return hash
}

var byteHashes = newByteHashes()

func newByteHashes() (hashes [256]uint32) {
	for i := range hashes {
		n := uint64(i + 1)
		high, low := bits.Mul64(n*0x9e3779b97f4a7c15, n*0xd1342543de82ef95)
		hashes[i] = uint32((high ^ low) >> 32)
	}
	return hashes
}
