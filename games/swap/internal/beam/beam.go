// Package beam finds a short sequence of swaps that brings each number of a board to its home.
//
// It is a beam search. A level holds the least strained arrangements that so many swaps can reach;
// the next level is made of the best of their children, until one has no strain.
// Nothing in it is random or timed, so the same input gives the same swaps.
package beam

import (
	"slices"

	"playmark/games/swap/internal/geometry"
)

// An Arrangement gives, for each cell, its number's home: the cell where that number belongs.
type Arrangement [geometry.Cells]uint8

// Route returns swaps of neighbours that bring each number home. A wider beam is slower, and finds fewer swaps.
func Route(start Arrangement, width int) []geometry.Pair {
	plain := rowByRow(start)
	s := newSearch(start, width)
	for s.best().strain > 0 {
		if len(s.trail) >= len(plain) {
			return plain
		}
		s.advance()
	}
	return s.swapsToBest()
}

type node struct {
	hash   uint64
	homes  Arrangement
	strain int32
}

// A link names a child: the index of its parent in the level before, and the edge that was swapped.
type link uint32

const edgeBits = 6

func newLink(parent, edge int) link { return link(parent<<edgeBits | edge) }
func (l link) parent() int          { return int(l >> edgeBits) }
func (l link) edge() int            { return int(l & (1<<edgeBits - 1)) }

// strainBuckets is the range of strains that one level's children can have. A uint8 indexes them.
const strainBuckets = 256

type search struct {
	*tables
	width int
	// level is in order of strain, and next is the room for the one after it.
	level, next []node
	// trail holds the links of every level but the first.
	trail [][]link
	// byStrain holds the level's children, by how far their strain is above the floor.
	byStrain [strainBuckets][]link
	seen     hashSet
}

func newSearch(start Arrangement, width int) *search {
	s := &search{tables: sharedTables(), width: width, seen: newHashSet(width)}
	root := node{homes: start}
	for cell, home := range start {
		root.hash ^= s.keys[cell][home]
		root.strain += int32(Strain(cell, int(home)))
	}
	s.level = []node{root}
	return s
}

func (s *search) best() *node  { return &s.level[0] }
func (s *search) worst() *node { return &s.level[len(s.level)-1] }

func (s *search) advance() {
	floor := s.best().strain - strainBuckets/2
	ceiling := floor + strainBuckets - 1

	// Children no better than the worst parent are rarely needed, and listing them is most of the work.
	s.listChildren(floor, min(ceiling, s.worst().strain-1))
	links := s.fillNext(floor)
	if len(links) < s.width {
		s.listChildren(floor, ceiling)
		links = s.fillNext(floor)
	}

	s.trail = append(s.trail, links)
	s.level, s.next = s.next, s.level
}

// listChildren sorts into byStrain the children whose strain is at most ceiling.
func (s *search) listChildren(floor, ceiling int32) {
	for i := range s.byStrain {
		s.byStrain[i] = s.byStrain[i][:0]
	}

	for i := range s.level {
		parent := &s.level[i]
		for j := range s.edges {
			strain := s.edges[j].strainAfterSwap(parent)
			if strain <= ceiling {
				bucket := &s.byStrain[uint8(strain-floor)]
				*bucket = append(*bucket, newLink(i, j))
			}
		}
	}
}

// fillNext makes the next level of the best different children, and returns their links.
func (s *search) fillNext(floor int32) []link {
	clear(s.seen)
	s.next = s.next[:0]
	links := make([]link, 0, s.width)

	for aboveFloor := range s.byStrain {
		for _, l := range s.byStrain[aboveFloor] {
			parent := &s.level[l.parent()]
			e := &s.edges[l.edge()]
			homeA, homeB := parent.homes[e.a], parent.homes[e.b]
			hash := parent.hash ^ s.hashChange(e.a, homeA, homeB) ^ s.hashChange(e.b, homeB, homeA)
			if !s.seen.add(hash) {
				continue
			}

			s.next = append(s.next, node{hash: hash, homes: parent.homes, strain: floor + int32(aboveFloor)})
			child := &s.next[len(s.next)-1]
			child.homes[e.a], child.homes[e.b] = homeB, homeA

			links = append(links, l)
			if len(links) == s.width {
				return links
			}
		}
	}
	return links
}

func (s *search) swapsToBest() []geometry.Pair {
	swaps := make([]geometry.Pair, len(s.trail))
	index := 0
	for depth, links := range slices.Backward(s.trail) {
		e := &s.edges[links[index].edge()]
		swaps[depth] = geometry.Pair{From: int(e.a), To: int(e.b)}
		index = links[index].parent()
	}
	return swaps
}
