package beam

import "math/bits"

// A hashSet holds hashes by linear probing. Its length is a power of two, and 0 marks a free slot.
type hashSet []uint64

// newHashSet returns a set that is under half full with that many hashes.
func newHashSet(capacity int) hashSet {
	return make(hashSet, 2<<bits.Len(uint(capacity)))
}

// add says whether the hash is new.
func (s hashSet) add(hash uint64) bool {
	mask := uint64(len(s) - 1)
	slot := hash & mask
	for s[slot] != 0 {
		if s[slot] == hash {
			return false
		}
		slot = (slot + 1) & mask
	}
	s[slot] = hash
	return true
}
