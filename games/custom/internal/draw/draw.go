// Package draw gives a script its random numbers, and remembers them so that they can be shrunk.
//
// Every draw is a whole number between two bounds. A [Source] either makes them up from a case's name and a seed,
// or replays given values. Saved findings name their seeds, so a seed must draw the same in every release.
package draw

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"

	"playmark/games/internal/shrink"
)

// ErrOverdrawn ends a replay that needs more draws than the run that it should be simpler than.
var ErrOverdrawn = errors.New("the replay needs too many draws")

// A Source is the draws of one run.
type Source struct {
	Drawn []shrink.Draw

	// taste is nil in a replay.
	taste    *taste
	replayed []int64
	most     int
}

// Seeded returns the draws of one run of a case.
func Seeded(name string, seed uint32) *Source {
	key := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, name))
	return &Source{taste: newTaste(dice{rand.NewChaCha8(key)}, seed)}
}

// Replaying returns a source that gives these values, each moved within its bounds, and then the simplest ones.
// It gives at most so many in all.
func Replaying(values []int64, most int) *Source {
	return &Source{replayed: values, most: most}
}

// Quantity draws a number whose size matters: it is small in early runs, and often a bound or near an earlier one.
func (s *Source) Quantity(low, high int64) (int64, error) {
	return s.draw(low, high, (*taste).quantity)
}

// Index draws a place in a list of this length. No place is larger than another, but one often comes again.
func (s *Source) Index(length int) (int, error) {
	index, err := s.draw(0, int64(length)-1, (*taste).index)
	return int(index), err
}

func (s *Source) draw(low, high int64, pick func(*taste, shrink.Draw, []shrink.Draw) int64) (int64, error) {
	d := shrink.Draw{Low: low, High: high}
	at := len(s.Drawn)
	switch {
	case s.taste != nil:
		d.Value = pick(s.taste, d, s.Drawn)
	case at >= s.most:
		return 0, ErrOverdrawn
	case at < len(s.replayed):
		d.Value = min(max(s.replayed[at], low), high)
	default:
		d.Value = d.Simplest()
	}
	s.Drawn = append(s.Drawn, d)
	return d.Value, nil
}
