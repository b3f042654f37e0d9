package swap

import (
	"math"
	"slices"
)

// The efforts that [Solve] takes. Each step doubles the time.
const (
	MinEffort     = 1
	DefaultEffort = 4
	MaxEffort     = 12
)

// Solve returns a short sequence of legal swaps that sorts the board. The same input gives the same moves.
func Solve(b Board, effort int) []Move {
	return route(b, b.inOrder(), 64<<min(max(effort, MinEffort), MaxEffort))
}

// LowerBound returns a number of swaps that no solution can undercut:
// a swap brings at most two numbers one step closer to their places.
func LowerBound(b Board) int {
	total := 0
	for cell, home := range assignHomes(b, b.inOrder(), distance) {
		total += distance(cell, int(home))
	}
	return (total + 1) / 2
}

func (b Board) inOrder() Board {
	slices.Sort(b[:])
	return b
}

func distance(from, to int) int {
	rows, columns := Move{from, to}.offsets()
	return rows + columns
}

// route returns swaps that turn b into goal, which holds the same numbers.
func route(b, goal Board, width int) []Move {
	homes := assignHomes(b, goal, strain)
	plain := rowByRow(homes)
	moves, ok := beamSearch(homes, width, len(plain))
	if !ok {
		moves = plain
	}
	// With repeated values, a move may exchange equals, and the goal may come early.
	var needed []Move
	for _, move := range moves {
		if b != goal && b[move.From] != b[move.To] {
			needed, b = append(needed, move), b.after(move)
		}
	}
	return needed
}

// An arrangement gives, for each cell, the cell where its number belongs.
type arrangement [cells]uint8

// rowByRow always succeeds, and so bounds the search.
func rowByRow(a arrangement) []Move {
	var moves []Move
	for home := range cells {
		for at := slices.Index(a[:], uint8(home)); at != home; {
			next := at - side
			if at%side < home%side {
				next = at + 1
			} else if at%side > home%side {
				next = at - 1
			}
			moves = append(moves, Move{min(at, next), max(at, next)})
			a[at], a[next], at = a[next], a[at], next
		}
	}
	return moves
}

// assignHomes decides which of several equal numbers goes where, at the least total cost.
// It is the Hungarian method; index 0 of each array stands for "none".
func assignHomes(b, goal Board, cost func(from, to int) int) arrangement {
	const forbidden = 1 << 20
	var cellPrice, homePrice, tenant, cameFrom [cells + 1]int
	for cell := 1; cell <= cells; cell++ {
		tenant[0] = cell
		var reached [cells + 1]bool
		slack := slices.Repeat([]int{math.MaxInt}, cells+1)
		home := 0
		for tenant[home] != 0 {
			reached[home] = true
			from, step, nearest := tenant[home], math.MaxInt, 0
			for h := 1; h <= cells; h++ {
				if reached[h] {
					continue
				}
				c := forbidden
				if b[from-1] == goal[h-1] {
					c = cost(from-1, h-1)
				}
				if c -= cellPrice[from] + homePrice[h]; c < slack[h] {
					slack[h], cameFrom[h] = c, home
				}
				if slack[h] < step {
					step, nearest = slack[h], h
				}
			}
			for h := range reached {
				if reached[h] {
					cellPrice[tenant[h]] += step
					homePrice[h] -= step
				} else {
					slack[h] -= step
				}
			}
			home = nearest
		}
		for ; home != 0; home = cameFrom[home] {
			tenant[home] = tenant[cameFrom[home]]
		}
	}
	var homes arrangement
	for home, cell := range tenant[1:] {
		homes[cell-1] = uint8(home)
	}
	return homes
}
