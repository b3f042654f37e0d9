package large

import (
	"slices"
	"testing"
)

func TestSlicesAreZeroedAndOfTheRightLength(t *testing.T) {
	type entry [3]uint32
	for _, length := range []int{0, 1, 174_762, 174_763, 500_000} { // 2 MiB lies between the third and fourth
		entries := Make[entry](length)
		if len(entries) != length || cap(entries) != length {
			t.Errorf("asked for %d, got %d with room for %d", length, len(entries), cap(entries))
		}
		if slices.ContainsFunc(entries, func(e entry) bool { return e != entry{} }) {
			t.Errorf("%d entries are not all zero", length)
		}
	}
}
