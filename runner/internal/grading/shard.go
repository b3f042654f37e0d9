package grading

import (
	"strconv"

	"playmark/runner/internal/store"
)

// A Shard is one of Count shares of a class, numbered from 1. The zero Shard is the whole class.
type Shard struct{ Number, Count int }

func (s Shard) isWholeClass() bool { return s.Count <= 0 }

// holds depends on the id alone, so that a student stays in one shard while the class grows, and in every release.
func (s Shard) holds(id string) bool {
	if s.isWholeClass() {
		return true
	}
	hash, _ := strconv.ParseUint(store.Digest(id)[:8], 16, 32) // a digest is hexadecimal
	return int(hash%uint64(s.Count))+1 == s.Number
}

// areCutAlike says whether two runs marked shards of one class, cut in one way, with one suite.
func areCutAlike(a, b store.Run) bool {
	return a.Suite == b.Suite && a.Roster == b.Roster && a.ShardCount == b.ShardCount
}
