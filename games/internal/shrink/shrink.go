// Package shrink makes a failing input small enough to show to a student.
//
// An input is one or more lists: the puzzles and the words of a dictionary, say. The shrinker drops halves,
// then quarters and so on down to single items, and keeps each drop after which the failure still shows.
// It counts runs and never time, so the same failure always shrinks to the same input.
package shrink

import "slices"

// Lists returns the shortest lists that it finds for which fails is still true, within maxRuns calls of it.
// It shortens the lists in their order, never empties one, and leaves the caller's own unchanged.
// The result is the input of the last call that was true, so fails may keep its evidence from there.
func Lists[T any](lists [][]T, maxRuns int, fails func([][]T) (bool, error)) ([][]T, error) {
	s := search[T]{smallest: lists, runsLeft: maxRuns, fails: fails}
	for {
		before := s.size()
		if err := s.sweep(); err != nil {
			return s.smallest, err
		}
		if s.size() == before {
			return s.smallest, nil
		}
	}
}

type search[T any] struct {
	smallest [][]T
	runsLeft int
	fails    func([][]T) (bool, error)
}

func (s *search[T]) size() int {
	total := 0
	for _, list := range s.smallest {
		total += len(list)
	}
	return total
}

// sweep goes once through every list with every length of chunk.
func (s *search[T]) sweep() error {
	for which := range s.smallest {
		for chunk := len(s.smallest[which]) / 2; chunk > 0; chunk /= 2 {
			if err := s.dropChunks(which, chunk); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *search[T]) dropChunks(which, chunk int) error {
	for at := 0; s.runsLeft > 0; {
		list := s.smallest[which]
		if at >= len(list) || chunk >= len(list) {
			break
		}

		candidate := slices.Clone(s.smallest)
		candidate[which] = slices.Concat(list[:at], list[min(at+chunk, len(list)):])
		s.runsLeft--
		stillFails, err := s.fails(candidate)
		if err != nil {
			return err
		}

		if stillFails {
			s.smallest = candidate
		} else {
			at += chunk
		}
	}
	return nil
}
