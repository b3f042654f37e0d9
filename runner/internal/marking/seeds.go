package marking

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
)

// firstSeed follows from the salt in the same way in every release. It stays below 32768, which even a short can hold.
func firstSeed(salt string) uint32 {
	if salt == "" {
		return 1
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%d:%s", len(salt), salt))
	return 1000 + binary.BigEndian.Uint32(sum[:])%31_000
}
