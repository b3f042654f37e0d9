package swap

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
)

// strain scores a number that is away from its home. It grows faster than the distance, so that
// far numbers move first, and less for a diagonal offset, which leaves a choice of routes.
// The weights were tuned on random boards.
func strain(from, to int) int {
	if from == to {
		return 0
	}
	byOffset := [side]int{0, 6, 17, 30, 45, 62}
	rows, columns := Move{from, to}.offsets()
	return 2 + byOffset[rows] + byOffset[columns] - 2*min(rows, columns)
}

const edgeCount = 2 * side * (side - 1)

// beamTables holds what the search would otherwise compute for every move.
// Rows have 64 entries so that a masked index needs no bounds check.
type beamTables struct {
	edges [edgeCount]edge
	keys  [cells][64]uint64 // Zobrist keys, by cell and home
}

type edge struct {
	a, b uint8
	// change is what the strain gains when a number with that home goes from a to b.
	change [64]int8
}

var tables = sync.OnceValue(newTables)

func newTables() *beamTables {
	t := &beamTables{}
	keys := rand.NewPCG(1, 2)
	for cell := range t.keys {
		for home := range cells {
			t.keys[cell][home] = keys.Uint64()
		}
	}
	for i, move := range legalMoves() {
		t.edges[i] = edge{a: uint8(move.From), b: uint8(move.To)}
		for home := range cells {
			t.edges[i].change[home] = int8(strain(move.To, home) - strain(move.From, home))
		}
	}
	return t
}

// legalMoves returns each pair of neighbours once.
func legalMoves() []Move {
	var moves []Move
	for from := range cells {
		for _, to := range []int{from + 1, from + side} {
			if move := (Move{from, to}); to < cells && move.legal() {
				moves = append(moves, move)
			}
		}
	}
	return moves
}

type node struct {
	hash   uint64
	homes  arrangement
	strain int32
}

// A link is a parent's index in the level before, above the six bits of the edge that was swapped.
type link uint32

type beam struct {
	*beamTables
	width       int
	level, next []node
	trail       [][]link
	byStrain    [256][]link // children, by how far their strain is above the floor
	seen        []uint64
}

// beamSearch keeps the least strained arrangements at each depth, and gives up at maxDepth.
func beamSearch(start arrangement, width, maxDepth int) ([]Move, bool) {
	s := beam{beamTables: tables(), width: width, seen: make([]uint64, 2<<bits.Len(uint(width)))}
	root := node{homes: start}
	for cell, home := range start {
		root.hash ^= s.keys[cell][home]
		root.strain += int32(strain(cell, int(home)))
	}
	s.level = []node{root}
	for s.level[0].strain > 0 {
		if len(s.trail) >= maxDepth {
			return nil, false
		}
		s.advance()
	}
	moves := make([]Move, len(s.trail))
	index := link(0)
	for depth, links := range slices.Backward(s.trail) {
		e := &s.edges[links[index]&63]
		moves[depth], index = Move{int(e.a), int(e.b)}, links[index]>>6
	}
	return moves, true
}

func (s *beam) advance() {
	floor := s.level[0].strain - int32(len(s.byStrain)/2)
	// Children no better than the worst parent are rarely needed, and listing them is most of the work.
	links := s.choose(floor, s.level[len(s.level)-1].strain-1)
	if len(links) < s.width {
		links = s.choose(floor, floor+int32(len(s.byStrain))-1)
	}
	s.trail = append(s.trail, links)
	s.level, s.next = s.next, s.level
}

// choose fills the next level with the best different children whose strain is at most ceiling.
func (s *beam) choose(floor, ceiling int32) []link {
	s.listChildren(floor, min(ceiling, floor+int32(len(s.byStrain))-1))
	clear(s.seen)
	s.next = s.next[:0]
	links := make([]link, 0, s.width)
	for above, children := range s.byStrain {
		for _, l := range children {
			parent, e := &s.level[l>>6], &s.edges[l&63]
			x, y := parent.homes[e.a], parent.homes[e.b]
			hash := parent.hash ^ s.keys[e.a][x&63] ^ s.keys[e.b][y&63] ^ s.keys[e.a][y&63] ^ s.keys[e.b][x&63]
			if !s.isNew(hash) {
				continue
			}
			s.next = append(s.next, node{hash, parent.homes, floor + int32(above)})
			child := &s.next[len(s.next)-1]
			child.homes[e.a], child.homes[e.b] = y, x
			if links = append(links, l); len(links) == s.width {
				return links
			}
		}
	}
	return links
}

func (s *beam) listChildren(floor, ceiling int32) {
	for i := range s.byStrain {
		s.byStrain[i] = s.byStrain[i][:0]
	}
	for i := range s.level {
		parent := &s.level[i]
		for j := range s.edges {
			e := &s.edges[j]
			if strain := parent.strain + int32(e.change[parent.homes[e.a]&63]) - int32(e.change[parent.homes[e.b]&63]); strain <= ceiling {
				bucket := &s.byStrain[uint8(strain-floor)]
				*bucket = append(*bucket, link(i<<6|j))
			}
		}
	}
}

func (s *beam) isNew(hash uint64) bool {
	mask := uint64(len(s.seen) - 1)
	i := hash & mask
	for ; s.seen[i] != 0; i = (i + 1) & mask {
		if s.seen[i] == hash {
			return false
		}
	}
	s.seen[i] = hash
	return true
}
