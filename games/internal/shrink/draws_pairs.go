package shrink

// eachPair visits the draws that stand near each other.
func (s *drawSearch) eachPair(visit func(first, second int)) {
	for first := 0; s.has(first); first++ {
		for second := first + 1; second <= first+longestItem && s.has(second); second++ {
			visit(first, second)
		}
	}
}

// sortPairs brings the simpler of two values to the front.
func (s *drawSearch) sortPairs() {
	s.eachPair(func(first, second int) {
		if compareDraws(s.best[second], s.best[first]) < 0 {
			values := Values(s.best)
			values[first], values[second] = values[second], values[first]
			s.try(values)
		}
	})
}

// lowerPairs keeps the gap between two values, for a fault that needs neighbours.
func (s *drawSearch) lowerPairs() {
	s.eachPair(s.shift)
	s.eachPair(func(first, second int) { s.lower(first, second) })
}

// shift makes the first value the simplest, though the second may grow by it.
func (s *drawSearch) shift(first, second int) {
	if offset := s.best[first].Simplest() - s.best[first].Value; offset != 0 {
		values := Values(s.best)
		values[first] += offset
		values[second] += offset
		s.try(values)
	}
}

// mergePairs moves from one value to a later one, for a fault that needs a large sum.
func (s *drawSearch) mergePairs() {
	s.eachPair(func(first, second int) {
		giver, taker := s.best[first], s.best[second]
		room := uint64(taker.High - taker.Value)
		if giver.Value < giver.Simplest() {
			room = uint64(taker.Value - taker.Low)
		}
		steps := min(room, giver.distance())
		if steps == 0 || giver.Low != taker.Low || giver.High != taker.High {
			return
		}
		values := Values(s.best)
		values[first] = giver.nearer(steps)
		values[second] += giver.Value - values[first]
		s.try(values)
	})
}
