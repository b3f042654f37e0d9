package draw

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"playmark/games/internal/shrink"
)

const (
	// Cycle is the number of seeds after which draws are small again. A seed alone thus says how large they are.
	Cycle = 1000
	// fullSize is also the number of runs that it takes to grow to it.
	fullSize = 24
)

// A taste is how one run picks its values. Runs differ in taste, because a list that is all negative or all equal
// hardly ever comes from draws that know nothing of each other.
type taste struct {
	dice
	// size, of fullSize, is the share of a range's binary digits that a value may use.
	size int
	// The chances, in per cent, of a bound and of a value at or beside an earlier one.
	bounds, echoes uint64
	// side is -1 or 1 if the run keeps to one side of zero, or to one bound.
	side int
}

func newTaste(d dice, seed uint32) *taste {
	t := &taste{dice: d, size: int((seed-1)%Cycle) + 1, bounds: 10, echoes: 30}
	if t.size <= fullSize {
		t.bounds = 0
		return t
	}

	t.size = fullSize
	if d.chance(25) {
		t.size = 1 + int(d.upTo(fullSize-1))
	}
	switch d.upTo(9) {
	case 0:
		t.bounds = 60
	case 1:
		t.echoes = 80
	case 2, 3:
		t.echoes = 0
	}
	if d.chance(25) {
		t.side = 2*int(d.upTo(1)) - 1
	}
	return t
}

// freeAfter is the number of draws after which some ignore the taste. A script that draws until it has a value that
// it has not seen would otherwise never end.
const freeAfter = 40

func (t *taste) quantity(d shrink.Draw, earlier []shrink.Draw) int64 {
	if len(earlier) >= freeAfter && t.chance(25) {
		return t.between(d.Low, d.High)
	}
	if t.chance(t.bounds) {
		return t.bound(d)
	}
	echo, found := t.echo(d, earlier)
	if found {
		return t.beside(echo, d)
	}
	return t.fresh(d)
}

func (t *taste) index(d shrink.Draw, earlier []shrink.Draw) int64 {
	echo, found := t.echo(d, earlier)
	if found {
		return echo
	}
	return t.between(d.Low, d.High)
}

// bound returns an end of the range, or now and then the value beside it or the one nearest to zero.
func (t *taste) bound(d shrink.Draw) int64 {
	if t.chance(15) {
		return d.Simplest()
	}
	end := d.High
	if t.side < 0 || t.side == 0 && t.chance(50) {
		end = d.Low
	}
	return t.beside(end, d)
}

// echo returns, by chance, an earlier value that is within the bounds.
func (t *taste) echo(d shrink.Draw, earlier []shrink.Draw) (value int64, found bool) {
	if len(earlier) == 0 || !t.chance(t.echoes) {
		return 0, false
	}
	value = earlier[len(earlier)-1].Value
	if t.chance(60) {
		value = earlier[t.upTo(uint64(len(earlier)-1))].Value
	}
	return value, d.Low <= value && value <= d.High
}

// beside mostly returns the value itself, and otherwise a neighbour.
func (t *taste) beside(value int64, d shrink.Draw) int64 {
	roll := t.upTo(5)
	switch {
	case roll == 0 && value > d.Low:
		return value - 1
	case roll == 1 && value < d.High:
		return value + 1
	}
	return value
}

func (t *taste) fresh(d shrink.Draw) int64 {
	centre := d.Simplest()
	below, above := uint64(centre-d.Low), uint64(d.High-centre)
	switch {
	case t.side < 0 && below > 0:
		return t.between(centre-int64(t.within(below)), centre-1)
	case t.side > 0 && above > 0 && below > 0:
		return t.between(centre+1, centre+int64(t.within(above)))
	}
	return t.between(centre-int64(t.within(below)), centre+int64(t.within(above)))
}

// within returns as much of a distance as the run's size allows.
func (t *taste) within(distance uint64) uint64 {
	digits := (bits.Len64(distance)*t.size + fullSize - 1) / fullSize
	return min(distance, math.MaxUint64>>(64-digits))
}

// dice use only the generator's raw numbers, which no release of Go will change.
type dice struct{ *rand.ChaCha8 }

func (d dice) upTo(most uint64) uint64 {
	if most == math.MaxUint64 {
		return d.Uint64()
	}
	scaled, _ := bits.Mul64(d.Uint64(), most+1)
	return scaled
}

func (d dice) between(low, high int64) int64 { return low + int64(d.upTo(uint64(high-low))) }

func (d dice) chance(percent uint64) bool { return d.upTo(99) < percent }
