// Package align pairs the items of two sequences with the fewest replacements, insertions and deletions.
//
// Aligning "cart" with "cut" pairs c with c, a with u and t with t, and leaves r without a partner.
// The package sees only indexes, so the items may be lines, words or characters.
//
// It uses Ukkonen's method, which is exact. Heuristic diffs go astray on boards, whose lines repeat.
package align

import "slices"

// None stands for the missing partner of an item.
const None = -1

// A Pair holds an index into each sequence. One of them may be [None].
type Pair struct {
	Left, Right int
	// Differs is set unless there are two items, and they are the same.
	Differs bool
}

// maxEdits bounds the work by a count rather than a clock, so that a diff never depends on load.
const maxEdits = 400

// Sequences aligns two sequences of the given lengths. If they are too far apart, it pairs them by position.
func Sequences(leftLength, rightLength int, same func(left, right int) bool) []Pair {
	s := search{leftLength: leftLength, rightLength: rightLength, same: same}
	goal := rightLength - leftLength

	for edits := 0; edits <= maxEdits; edits++ {
		s.extend(edits)
		if s.reach(edits, goal) == leftLength {
			return s.traceBack(edits, goal)
		}
	}
	return s.byPosition()
}

// A search explores the table of edit distances along its diagonals.
// On diagonal d, the left item i faces the right item i + d.
type search struct {
	leftLength, rightLength int
	same                    func(left, right int) bool
	// reached holds a row for each number of edits; see reach.
	reached [][]int
}

const unreachable = -1

// reach returns how many left items can be dealt with in so many edits, ending on a diagonal.
func (s *search) reach(edits, diagonal int) int {
	if diagonal < -edits || diagonal > edits {
		return unreachable
	}
	return s.reached[edits][diagonal+edits]
}

// extend works out the reach on every diagonal with one more edit.
func (s *search) extend(edits int) {
	row := make([]int, 0, 2*edits+1)
	for diagonal := -edits; diagonal <= edits; diagonal++ {
		left, _ := s.lastEdit(edits, diagonal)
		if left != unreachable {
			left = s.skipMatches(left, diagonal)
		}
		row = append(row, left)
	}
	s.reached = append(s.reached, row)
}

func (s *search) skipMatches(left, diagonal int) int {
	for left < s.leftLength && left+diagonal < s.rightLength && s.same(left, left+diagonal) {
		left++
	}
	return left
}

// An edit takes an item from one sequence, or from both.
type edit struct{ left, right int }

var (
	deletion    = edit{left: 1}
	insertion   = edit{right: 1}
	replacement = edit{left: 1, right: 1}
)

// origin returns the diagonal from which the edit leads to the given one.
func (e edit) origin(diagonal int) int {
	return diagonal + e.left - e.right
}

// lastEdit chooses the edit that lands furthest along a diagonal, and returns where it lands.
func (s *search) lastEdit(edits, diagonal int) (landing int, best edit) {
	if edits == 0 {
		return 0, edit{}
	}

	landing = unreachable
	for _, e := range [...]edit{deletion, insertion, replacement} {
		start := s.reach(edits-1, e.origin(diagonal))
		if start == unreachable {
			continue
		}
		left := start + e.left
		inBounds := left <= s.leftLength && left+diagonal <= s.rightLength
		if inBounds && left > landing {
			landing = left
			best = e
		}
	}
	return landing, best
}

// traceBack follows the chosen edits from the end of both sequences to their start.
func (s *search) traceBack(edits, diagonal int) []Pair {
	var pairs []Pair
	for ; edits >= 0; edits-- {
		landing, last := s.lastEdit(edits, diagonal)
		for left := s.reach(edits, diagonal) - 1; left >= landing; left-- {
			pairs = append(pairs, Pair{Left: left, Right: left + diagonal})
		}
		if edits > 0 {
			pairs = append(pairs, last.pair(landing-1, landing-1+diagonal))
		}
		diagonal = last.origin(diagonal)
	}
	slices.Reverse(pairs)
	return pairs
}

// pair returns those of two items that the edit takes.
func (e edit) pair(left, right int) Pair {
	switch e {
	case deletion:
		right = None
	case insertion:
		left = None
	}
	return Pair{Left: left, Right: right, Differs: true}
}

func (s *search) byPosition() []Pair {
	pairs := make([]Pair, max(s.leftLength, s.rightLength))
	for i := range pairs {
		switch {
		case i >= s.leftLength:
			pairs[i] = insertion.pair(i, i)
		case i >= s.rightLength:
			pairs[i] = deletion.pair(i, i)
		default:
			pairs[i] = Pair{Left: i, Right: i, Differs: !s.same(i, i)}
		}
	}
	return pairs
}
