package matching

import (
	"math"
	"math/rand/v2"
	"testing"

	"playmark/games/swap/internal/geometry"
)

// groupSize cells share as many homes, which is few enough to try every way.
const groupSize = 6

type costs [geometry.Cells][geometry.Cells]int

func randomCosts(random *rand.Rand) *costs {
	var c costs
	for cell := range c {
		for home := range c {
			c[cell][home] = 1 << 20
			if cell/groupSize == home/groupSize {
				c[cell][home] = random.IntN(20)
			}
		}
	}
	return &c
}

// byTrial returns the least cost of housing the cells from this one to the end of its group.
func (c *costs) byTrial(cell int, taken uint64) int {
	first := cell / groupSize * groupSize
	least := math.MaxInt
	for home := first; home < first+groupSize; home++ {
		if taken&(1<<home) != 0 {
			continue
		}
		total := c[cell][home]
		if cell+1 < first+groupSize {
			total += c.byTrial(cell+1, taken|1<<home)
		}
		least = min(least, total)
	}
	return least
}

func TestNoMatchingIsCheaper(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 100 {
		c := randomCosts(random)
		want := 0
		for cell := 0; cell < geometry.Cells; cell += groupSize {
			want += c.byTrial(cell, 0)
		}

		got := 0
		used := map[uint8]bool{}
		for cell, home := range Cheapest(func(cell, home int) int { return c[cell][home] }) {
			got += c[cell][home]
			used[home] = true
		}
		if got != want || len(used) != geometry.Cells {
			t.Fatalf("round %d: %d homes at a cost of %d, want %d", round, len(used), got, want)
		}
	}
}
