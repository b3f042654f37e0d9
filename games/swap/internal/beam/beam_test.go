package beam

import (
	"math/rand/v2"
	"slices"
	"testing"

	"playmark/games/swap/internal/geometry"
)

func allAtHome() (homes Arrangement) {
	for cell := range homes {
		homes[cell] = uint8(cell)
	}
	return homes
}

func shuffled(seed uint64) Arrangement {
	homes := allAtHome()
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(homes), func(i, j int) { homes[i], homes[j] = homes[j], homes[i] })
	return homes
}

func checkRoute(t *testing.T, homes Arrangement, swaps []geometry.Pair) {
	t.Helper()
	for _, swap := range swaps {
		sideways := swap.To == swap.From+1 && swap.To%6 != 0
		if !sideways && swap.To != swap.From+6 {
			t.Fatalf("%v are no neighbours", swap)
		}
		homes[swap.From], homes[swap.To] = homes[swap.To], homes[swap.From]
	}
	if homes != allAtHome() {
		t.Fatalf("the route ends at %v", homes)
	}
}

func TestEvenTheNarrowestBeamArrives(t *testing.T) {
	for seed := range uint64(50) {
		start := shuffled(seed)
		plain := rowByRow(start)
		checkRoute(t, start, plain)

		for _, width := range []int{1, 2, 64} {
			swaps := Route(start, width)
			checkRoute(t, start, swaps)
			if len(swaps) > len(plain) {
				t.Errorf("seed %d, width %d: %d swaps, and %d row by row", seed, width, len(swaps), len(plain))
			}
		}
	}
}

func TestAWiderBeamFindsFewerSwaps(t *testing.T) {
	narrow, wide := 0, 0
	for seed := range uint64(10) {
		narrow += len(Route(shuffled(seed), 8))
		wide += len(Route(shuffled(seed), 256))
	}
	if wide >= narrow {
		t.Errorf("%d swaps against %d", wide, narrow)
	}
}

func TestTheReversedBoardBeatsRowByRow(t *testing.T) {
	start := allAtHome()
	slices.Reverse(start[:])
	swaps := Route(start, 1024)
	checkRoute(t, start, swaps)
	if len(swaps) >= len(rowByRow(start)) {
		t.Errorf("%d swaps", len(swaps))
	}
}

func TestOneSwapIsUndoneByOne(t *testing.T) {
	if swaps := Route(allAtHome(), 8); len(swaps) != 0 {
		t.Errorf("nothing to do: got %v", swaps)
	}

	for _, pair := range geometry.Neighbours() {
		start := allAtHome()
		start[pair.From], start[pair.To] = start[pair.To], start[pair.From]
		if swaps := Route(start, 8); !slices.Equal(swaps, []geometry.Pair{pair}) {
			t.Errorf("%v: got %v", pair, swaps)
		}
	}
}

func TestALevelIsSortedDistinctAndRightlyScored(t *testing.T) {
	s := newSearch(shuffled(1), 100)
	for range 20 {
		s.advance()
		seen := map[Arrangement]bool{}
		previous := 0
		for _, n := range s.level {
			strain := 0
			for cell, home := range n.homes {
				strain += Strain(cell, int(home))
			}
			if seen[n.homes] || strain != int(n.strain) || strain < previous {
				t.Fatalf("%+v has the strain %d, after one of %d; seen: %v", n, strain, previous, seen[n.homes])
			}
			seen[n.homes] = true
			previous = strain
		}
	}
}
