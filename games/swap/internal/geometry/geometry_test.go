package geometry

import "testing"

func TestDistanceDoesNotWrapRoundTheEdge(t *testing.T) {
	for pair, want := range map[Pair]int{{7, 7}: 0, {7, 1}: 1, {0, 7}: 2, {5, 6}: 6, {35, 0}: 10, {5, 30}: 10} {
		if got := Distance(pair.From, pair.To); got != want {
			t.Errorf("%v: got %d, want %d", pair, got, want)
		}
	}
}

func TestNeighboursAreAllPairsOneStepApart(t *testing.T) {
	seen := map[Pair]bool{}
	for _, pair := range Neighbours() {
		if seen[pair] || pair.From >= pair.To || pair.To > 35 || Distance(pair.From, pair.To) != 1 {
			t.Errorf("got %v", pair)
		}
		seen[pair] = true
	}
	if len(seen) != 60 {
		t.Errorf("got %d pairs", len(seen))
	}
}
