// Package swap is the puzzle in which 36 numbers are sorted by swapping neighbours.
package swap

import (
	"errors"
	"strings"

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
		{Name: "convention", Choices: notationNames(), Help: "How a marked program must take a location; by default the examiner finds out."},
	},
	Moves: games.Key{Name: "swaps", Kind: games.List, Help: "The moves to type, or solve to play the board to the win."},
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

type setup struct {
	library crand.Library
	board   *Board
	boardAt games.Place
	// convention names a notation, or is empty.
	convention string
}

func configure(settings games.Settings) (games.Setup, error) {
	s := &setup{library: crand.Named(settings["libc"].Text), convention: settings["convention"].Text}
	var mistakes []error
	if v, ok := settings["board"]; ok {
		var rows []string
		for _, item := range v.Items {
			rows = append(rows, item.Text)
		}
		board, err := ParseBoard(strings.Join(rows, " "))
		if err != nil {
			mistakes = append(mistakes, v.At.Mistakef("%v", err))
		}
		s.board, s.boardAt = &board, v.At
	}
	return s, errors.Join(mistakes...)
}

func (s *setup) boardFor(seed uint32) Board {
	if s.board != nil {
		return *s.board
	}
	return Deal(s.library, seed)
}

func (s *setup) Engine() games.Program { return games.Engine(s.play) }

func (s *setup) Check(plan games.Plan) error {
	switch {
	case plan.HasSeed && s.board != nil:
		return plan.At.Mistakef("give a seed or a board, not both")
	case !plan.HasSeed && s.board == nil:
		return plan.At.Mistakef("a swap case needs seed, seeds or board")
	case plan.Moves != nil && plan.Moves.Text != "" && plan.Moves.Text != "solve":
		if _, err := parseNumbers(strings.ReplaceAll(plan.Moves.Text, ";", " ")); err != nil {
			return plan.Moves.At.Mistakef(`swaps must be a list of moves or "solve", not %.40q`, plan.Moves.Text)
		}
	}
	return nil
}

func (s *setup) Script(plan games.Plan, seed uint32) []string {
	var lines []string
	switch {
	case plan.Moves == nil:
	case plan.Moves.Text == "solve":
		for _, move := range Solve(s.boardFor(seed), DefaultEffort) {
			lines = append(lines, move.String())
		}
	default:
		for _, item := range plan.Moves.Items {
			lines = append(lines, splitRoute(item.Text)...)
		}
	}
	return lines
}

// splitRoute takes apart a line of the solve command, and leaves any other line as it was written.
func splitRoute(line string) []string {
	moves := strings.Split(line, "; ")
	for _, move := range moves {
		if numbers, err := parseNumbers(move); err != nil || len(numbers) != 4 {
			return []string{line}
		}
	}
	return moves
}

func (s *setup) Stage(*games.Launch) error {
	if s.board != nil {
		return s.boardAt.Mistakef("a real program deals its own board; give a seed in place of board")
	}
	return nil
}

func (s *setup) Warnings() []string { return nil }

// Observe counts a typed line as a move if the board changed, and as refused if it held numbers and did not.
func (s *setup) Observe(t games.Transcript) map[string]string {
	var last *Board
	moves, refused := 0, 0
	for i, response := range t.Responses() {
		boards := readBoards(response)
		switch changed := len(boards) > 0 && last != nil && boards[len(boards)-1].Board != *last; {
		case changed:
			moves++
		case last != nil && strings.ContainsAny(t.Typed[i-1].Line, "0123456789"):
			refused++
		}
		if len(boards) > 0 {
			last = &boards[len(boards)-1].Board
		}
	}
	if last == nil {
		return nil
	}
	return facts(*last, moves, refused)
}
