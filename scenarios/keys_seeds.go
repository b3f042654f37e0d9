package scenarios

import (
	"iter"
	"math"
	"strconv"
	"strings"
)

const maxSeeds = 10_000_000

// Seeds is a list of inclusive ranges.
type Seeds [][2]uint32

// All yields each seed, or 0 once if there is none.
func (s Seeds) All() iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		if len(s) == 0 {
			yield(0)
			return
		}
		for _, span := range s {
			// A uint32 would wrap round after the largest seed.
			for seed := uint64(span[0]); seed <= uint64(span[1]); seed++ {
				if !yield(uint32(seed)) {
					return
				}
			}
		}
	}
}

// Len returns how many seeds All yields.
func (s Seeds) Len() int {
	count := 0
	for _, span := range s {
		count += int(span[1]-span[0]) + 1
	}
	return max(count, 1)
}

// seedFields stand in the cases of a game that is seeded.
var seedFields = fields[Case]{
	{
		name:  "seed",
		help:  "The seed, in decimal, from 0 to 4294967295.",
		shape: "seed",
		role:  changesFindings,
		read:  readSeed,
	},
	{
		name:  "seeds",
		help:  "A range such as 1..1000, or a list of seeds and ranges. The transcripts follow each other.",
		shape: "seeds",
		role:  changesFindings,
		read:  readSeeds,
	},
}

func readSeed(l *loader, c *Case, p pair) {
	seed := l.wholeNumber(p, 0, math.MaxUint32)
	l.setSeeds(c, p, Seeds{{seed, seed}})
}

func readSeeds(l *loader, c *Case, p pair) {
	items := l.list(p).Items
	if len(items) == 0 {
		l.wrong(p.key, "seeds needs at least one seed")
	}

	var seeds Seeds
	for _, item := range items {
		span, ok := parseSpan(item.Text)
		if !ok {
			l.wrongAt(item.At,
				"seeds must be whole numbers from 0 to 4294967295 or rising ranges such as 1..1000, not %q", item.Text)
			continue
		}
		seeds = append(seeds, span)
	}

	if seeds.Len() > maxSeeds {
		l.wrong(p.value, "%d seeds are more than the limit of %d for a case", seeds.Len(), maxSeeds)
	}
	l.setSeeds(c, p, seeds)
}

// parseSpan reads "1..1000", or "7" as the range from 7 to 7.
func parseSpan(text string) (span [2]uint32, ok bool) {
	from, to, isRange := strings.Cut(text, "..")
	if !isRange {
		to = from
	}

	first, firstErr := strconv.ParseUint(strings.TrimSpace(from), 10, 32)
	last, lastErr := strconv.ParseUint(strings.TrimSpace(to), 10, 32)
	if firstErr != nil || lastErr != nil {
		return span, false
	}
	return [2]uint32{uint32(first), uint32(last)}, first <= last
}

func (l *loader) setSeeds(c *Case, p pair, seeds Seeds) {
	if c.Plan.HasSeed {
		l.wrong(p.key, "give seed or seeds, not both")
	}
	c.Seeds = seeds
	c.Plan.HasSeed = true
}
