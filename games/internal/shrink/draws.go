package shrink

import (
	"cmp"
	"slices"
)

// A Draw is one whole number that a script asked for, with the bounds that it gave.
type Draw struct{ Value, Low, High int64 }

// Simplest returns the value within the bounds that is nearest to zero.
func (d Draw) Simplest() int64 { return min(max(0, d.Low), d.High) }

// distance is unsigned, since the least int64 has no opposite.
func (d Draw) distance() uint64 {
	if d.Value < d.Simplest() {
		return uint64(d.Simplest() - d.Value)
	}
	return uint64(d.Value - d.Simplest())
}

// nearer returns the value after so many steps towards the simplest.
func (d Draw) nearer(steps uint64) int64 {
	if d.Value < d.Simplest() {
		return d.Value + int64(steps)
	}
	return d.Value - int64(steps)
}

// compareDraws puts the simpler first: 0, 1, -1, 2, -2 and so on.
func compareDraws(a, b Draw) int {
	return cmp.Or(cmp.Compare(a.distance(), b.distance()), cmp.Compare(b.Value, a.Value))
}

func isSimpler(a, b []Draw) bool {
	return cmp.Or(cmp.Compare(len(a), len(b)), slices.CompareFunc(a, b, compareDraws)) < 0
}

// Values returns what was drawn, without the bounds.
func Values(draws []Draw) []int64 {
	values := make([]int64, len(draws))
	for i, d := range draws {
		values[i] = d.Value
	}
	return values
}

// A Replay runs a script again with these values for its draws. If the failure still shows, it returns the draws
// that the script really made, which keep to its bounds whatever the values were.
type Replay func(values []int64) (drawn []Draw, fails bool, err error)

// Draws returns the fewest and smallest draws that it finds for which a failure still shows.
// It changes what a script draws and never the text that the script makes of it, so a shrunk input is still valid.
//
// It stops when no step helps, or when isSpent says so.
func Draws(failing []Draw, replay Replay, isSpent func() bool) ([]Draw, error) {
	s := drawSearch{best: failing, replay: replay, isSpent: isSpent}
	passes := []func(){s.dropRuns, s.lowerEach, s.lowerTies, s.dropRuns, s.lowerPairs, s.sortPairs, s.mergePairs}
	for {
		before := s.best
		for _, pass := range passes {
			pass()
		}
		if !isSimpler(s.best, before) {
			return s.best, s.err
		}
	}
}

type drawSearch struct {
	best    []Draw
	replay  Replay
	isSpent func() bool
	err     error
}

func (s *drawSearch) isOver() bool { return s.err != nil || s.isSpent() }

// has says whether the search goes on, and there is still a draw at that place.
func (s *drawSearch) has(at int) bool { return at < len(s.best) && !s.isOver() }

// try keeps the values if they fail, and are simpler than the best so far.
func (s *drawSearch) try(values []int64) bool {
	if s.isOver() {
		return false
	}
	drawn, fails, err := s.replay(values)
	s.err = err
	if err != nil || !fails || !isSimpler(drawn, s.best) {
		return false
	}
	s.best = drawn
	return true
}

// longestItem is the most draws that one item of a list is taken to have, as a name and a mark have several.
const longestItem = 8

// dropRuns drops neighbouring draws: long runs by halving, and then every short length at every place.
func (s *drawSearch) dropRuns() {
	for length := len(s.best) / 2; length > longestItem; length /= 2 {
		s.dropRunsOf(length, length)
	}
	for length := 1; length <= longestItem; length++ {
		s.dropRunsOf(length, 1)
	}
}

func (s *drawSearch) dropRunsOf(length, stride int) {
	for at := 0; s.has(at + length - 1); {
		if !s.drop(Values(s.best), at, length) {
			at += stride
		}
	}
}

// drop leaves out a run of values. Mostly an earlier draw says how many follow, so it lowers that one as well.
func (s *drawSearch) drop(values []int64, at, length int) bool {
	rest := slices.Concat(values[:at], values[at+length:])
	for _, count := range s.countsBefore(at) {
		for _, items := range slices.Compact([]uint64{uint64(length), 1}) {
			if s.best[count].distance() < items {
				continue
			}
			fewer := slices.Clone(rest)
			fewer[count] = s.best[count].nearer(items)
			if s.try(fewer) {
				return true
			}
		}
	}
	return s.try(rest)
}

// countsBefore returns the places of the draws that may say how many follow: the first few, and the nearest.
// Such a draw is small, and has other bounds than the one after it.
func (s *drawSearch) countsBefore(at int) []int {
	const fromEachEnd = 2
	var places []int
	for i, d := range s.best[:at] {
		next := s.best[i+1]
		startsAList := i < fromEachEnd || d.Low != next.Low || d.High != next.High
		if startsAList && d.Value > d.Simplest() && d.distance() < uint64(len(s.best)) {
			places = append(places, i)
		}
	}
	if len(places) > 2*fromEachEnd {
		places = slices.Delete(places, fromEachEnd, len(places)-fromEachEnd)
	}
	return places
}

func (s *drawSearch) lowerEach() {
	for at := 0; s.has(at); at++ {
		s.lower(at)
		s.flipSign(at)
	}
}

// flipSign tries the nearest simpler value on the other side of zero.
func (s *drawSearch) flipSign(at int) {
	if !s.has(at) {
		return
	}
	d := s.best[at]
	flipped := -d.Value
	if d.Value > 0 {
		flipped++
	}
	if d.distance() > 0 && d.Low <= flipped && flipped <= d.High {
		values := Values(s.best)
		values[at] = flipped
		s.try(values)
	}
}

// lowerTies lowers equal values together, since a fault that needs a tie goes if only one of them moves.
func (s *drawSearch) lowerTies() {
	for at := 0; s.has(at); at++ {
		var tied []int
		for i, d := range s.best {
			if d == s.best[at] {
				tied = append(tied, i)
			}
		}
		if len(tied) > 1 && tied[0] == at {
			s.lower(tied...)
			s.flipTies(tied)
		}
	}
}

func (s *drawSearch) flipTies(tied []int) {
	if !s.has(slices.Max(tied)) || s.best[tied[0]].Value >= 0 {
		return
	}
	values := Values(s.best)
	for _, at := range tied {
		values[at] = -values[at]
	}
	s.try(values)
}

// lower moves the draws at these places towards their simplest values, all by the same number of steps.
func (s *drawSearch) lower(places ...int) {
	if !s.has(slices.Max(places)) {
		return
	}
	from := s.best
	room := from[places[0]].distance()
	for _, at := range places {
		room = min(room, from[at].distance())
	}
	furthest(room, func(steps uint64) bool {
		values := Values(from)
		for _, at := range places {
			values[at] = from[at].nearer(steps)
		}
		return s.try(values)
	})
}

// furthest looks for the most steps that work, up to room. It tries the ends first, where the answer mostly is.
func furthest(room uint64, works func(steps uint64) bool) {
	const nearEnd = 3
	for left := uint64(0); left <= nearEnd && left < room; left++ {
		if works(room - left) {
			return
		}
	}
	if room <= nearEnd+1 {
		return
	}

	// A fault may need an even number, or a multiple of ten, so that one step fails where more would work.
	good, bad := uint64(0), room-nearEnd
	for _, steps := range []uint64{room - room/2, 1, 2, 10} {
		if steps < bad && works(steps) {
			good = steps
			break
		}
	}
	for good > 0 && bad-good > 1 {
		middle := good + (bad-good)/2
		if works(middle) {
			good = middle
		} else {
			bad = middle
		}
	}
}
