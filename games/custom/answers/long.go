package answers

import "slices"

// longRun is the size from which a run is learnt from only if it has something to teach.
const longRun = 64 << 10

func (r Run) isLong() bool { return len(r.Screen) > longRun }

// A lexicon holds the words and symbols of a program's short runs. It is nil if those are too few to go by.
type lexicon map[string]bool

func lexiconOf(runs []Run) lexicon {
	short := slices.DeleteFunc(slices.Clone(runs), Run.isLong)
	if len(short) == len(runs) || CountOutputs(short) < EnoughOutputs {
		return nil
	}
	known := lexicon{}
	for _, run := range short {
		for t := range scan(run.Screen) {
			if t.kind != number {
				known[t.key] = true
			}
		}
	}
	return known
}

// covers is true of a long run that has only more numbers than the short ones.
func (known lexicon) covers(run Run) bool {
	if known == nil || !run.isLong() {
		return false
	}
	for t := range scan(run.Screen) {
		if t.kind != number && !known[t.key] {
			return false
		}
	}
	return true
}

// instructive leaves out the pairs in which neither program has anything to teach.
func instructive(pairs []Pair) []Pair {
	var expected, actual []Run
	for _, pair := range pairs {
		expected = append(expected, pair.Expected)
		actual = append(actual, pair.Actual)
	}
	reference, own := lexiconOf(expected), lexiconOf(actual)
	return slices.DeleteFunc(slices.Clone(pairs), func(pair Pair) bool {
		return reference.covers(pair.Expected) && own.covers(pair.Actual)
	})
}
