package swap

import (
	"playmark/games/swap/internal/beam"
	"playmark/games/swap/internal/geometry"
	"playmark/games/swap/internal/matching"
)

// The efforts that [Solve] takes. Each step doubles the time.
const (
	MinEffort     = 1
	DefaultEffort = 4
	MaxEffort     = 12
)

// Solve returns a short sequence of legal swaps that sorts the board. The same input gives the same moves.
func Solve(b Board, effort int) []Move {
	effort = min(max(effort, MinEffort), MaxEffort)
	return route(b, b.inOrder(), 64<<effort)
}

// LowerBound returns a number of swaps that no solution can undercut:
// a swap brings at most two numbers one step closer to their places.
func LowerBound(b Board) int {
	steps := 0
	for cell, home := range assignHomes(b, b.inOrder(), geometry.Distance) {
		steps += geometry.Distance(cell, int(home))
	}
	return (steps + 1) / 2
}

// route returns swaps that turn b into goal, which holds the same numbers. width is that of the beam.
func route(b, goal Board, width int) []Move {
	homes := assignHomes(b, goal, beam.Strain)

	// With repeated values, the goal may come early, and a swap may exchange equals.
	var moves []Move
	for _, pair := range beam.Route(homes, width) {
		if b == goal {
			break
		}
		if b[pair.From] != b[pair.To] {
			moves = append(moves, Move(pair))
			b = b.after(Move(pair))
		}
	}
	return moves
}

// assignHomes gives each number a cell where goal has the same number, at the least total cost.
func assignHomes(b, goal Board, cost matching.Cost) beam.Arrangement {
	const forbidden = 1 << 20
	return matching.Cheapest(func(cell, home int) int {
		if b[cell] != goal[home] {
			return forbidden
		}
		return cost(cell, home)
	})
}
