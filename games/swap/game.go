// Package swap is the puzzle in which 36 numbers are sorted by swapping neighbours.
//
// The engine deals a [Board] from a seed and takes a [Move] a line.
// The examiner finds out how anyone else's program wants its moves typed, and then plays against it.
// Both win with the search behind [Solve], which is tuned for speed and lives under internal/.
package swap

import (
	"playmark/games"
	"playmark/games/crand"
)

// Game is the swap puzzle.
var Game = &games.Game{
	Name:    "swap",
	Summary: "sort a 6×6 board by swapping neighbours",
	Seeded:  true,
	Pauses:  func(t games.Transcript) bool { return t.Facts["solved"] == "true" },
	Settings: []games.Key{
		crand.Key,
		{Name: "board", Kind: games.List, Help: "36 integers, row by row, in place of a seed."},
		{
			Name:    "convention",
			Choices: notationNames(),
			Help:    "How a marked program must take a location; by default the examiner finds out.",
		},
	},
	Moves: games.Key{
		Name: "swaps",
		Kind: games.List,
		Help: "The moves to type, or solve to play the board to the win.",
	},
	Facts: []games.Key{
		{Name: "solved", Kind: games.Flag, Help: "Whether the board ends up sorted."},
		{Name: "moves", Kind: games.Number, Help: "How many swaps were made."},
		{Name: "refused", Kind: games.Number, Help: "How many moves were refused."},
	},
	Rules: map[string]string{
		sameBoard:      "The game starts with 36 random numbers, unsorted, and different every time.",
		noBoxes:        "Each number is shown inside a box.",
		acceptsIllegal: "Only horizontal and vertical neighbours may be swapped.",
		refusesLegal:   "Any two horizontal or vertical neighbours may be swapped.",
		noErrorMessage: "A move that is not allowed gets an error message.",
		wrongSwap:      "A swap exchanges the two chosen numbers, and changes nothing else.",
		missesWin:      "The game notices when the numbers are in ascending order.",
		falseWin:       "The game is won only when all the numbers are in ascending order.",
	},
	Configure: configure,
}

// The game's own finding codes.
const (
	sameBoard      = "swap/same-board"
	noBoxes        = "swap/no-boxes"
	acceptsIllegal = "swap/accepts-illegal"
	refusesLegal   = "swap/refuses-legal"
	noErrorMessage = "swap/no-error-message"
	wrongSwap      = "swap/wrong-swap"
	missesWin      = "swap/misses-win"
	falseWin       = "swap/false-win"
)
