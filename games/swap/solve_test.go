package swap

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"playmark/games/crand"
)

// solvedIn has the engine confirm a solution, and returns its length.
func solvedIn(t rapid.TB, b Board, effort int) int {
	var lines []string
	for _, move := range Solve(b, effort) {
		lines = append(lines, move.String())
	}

	got := playBoard(b, lines...).Facts
	if !maps.Equal(got, factsOf(true, len(lines), 0)) || len(lines) < LowerBound(b) {
		t.Fatalf("%d moves, lower bound %d: %v", len(lines), LowerBound(b), got)
	}
	return len(lines)
}

func TestSolveWinsAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		top := rapid.SampledFrom([]int{1, 5, 40, 9999}).Draw(t, "top")
		numbers := rapid.SliceOfN(rapid.IntRange(-1, top), cells, cells).Draw(t, "board")
		solvedIn(t, Board(numbers), MinEffort)
	})
}

func TestSolveIsShort(t *testing.T) {
	const boards = 50
	total := 0
	for seed := range uint32(boards) {
		total += solvedIn(t, Deal(crand.Named("glibc"), seed+1), DefaultEffort)
	}
	if total > boards*80 {
		t.Errorf("a mean of %.1f swaps", float64(total)/boards)
	}
}

func TestAnEffortBelowTheLeastIsTheLeast(t *testing.T) {
	b := Deal(crand.Named("glibc"), 1)
	if got := Solve(b, -3); !slices.Equal(got, Solve(b, MinEffort)) {
		t.Errorf("got %v", got)
	}
}

func TestTheLowerBoundOfTheReversedBoard(t *testing.T) {
	reversed := ascending()
	slices.Reverse(reversed[:])
	if got := LowerBound(reversed); got != 108 {
		t.Errorf("got %d", got)
	}
	solvedIn(t, reversed, DefaultEffort)
}

func TestLowerBoundChoosesAmongEqualValues(t *testing.T) {
	var b Board
	for i := range b {
		b[i] = i / 12
	}
	b[6], b[12] = b[12], b[6]
	if LowerBound(b) != 1 || solvedIn(t, b, MinEffort) != 1 {
		t.Errorf("bound %d, moves %v", LowerBound(b), Solve(b, MinEffort))
	}
}
