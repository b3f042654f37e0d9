package swap

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

func (s *setup) play(console *games.Console) {
	board := s.boardFor(console.Clock)
	moves, refused := 0, 0
	console.Print(board.draw())
	for !board.sorted() {
		console.Print("Enter the two adjacent locations to swap: ")
		line, ok := console.ReadLine()
		if !ok {
			console.Print("\n")
			break
		}
		if strings.EqualFold(strings.TrimSpace(line), "q") {
			break
		}
		move, refusal := board.readMove(line)
		if refusal != "" {
			refused++
			console.Print(refusal + "\n")
			continue
		}
		board = board.after(move)
		moves++
		console.Print(board.draw())
	}
	if board.sorted() {
		console.Print("Congratulations! You sorted the board in " + games.Count(moves, "move") + ".\n")
	}
	console.SetFacts(facts(board, moves, refused))
}

func facts(last Board, moves, refused int) map[string]string {
	return map[string]string{
		"solved":  strconv.FormatBool(last.sorted()),
		"moves":   strconv.Itoa(moves),
		"refused": strconv.Itoa(refused),
	}
}

// readMove returns the legal move that a line asks for, or the message that refuses it.
func (b Board) readMove(line string) (Move, string) {
	numbers, err := parseNumbers(line)
	var at [2]int
	switch {
	case err == nil && len(numbers) == 4:
		for i := range at {
			row, column := numbers[2*i], numbers[2*i+1]
			if min(row, column) < 1 || max(row, column) > side {
				return Move{}, fmt.Sprintf("Row %d, column %d is off the board: rows and columns go from 1 to %d.", row, column, side)
			}
			at[i] = (row-1)*side + column - 1
		}
	case err == nil && len(numbers) == 2:
		for i, value := range numbers {
			if at[i] = slices.Index(b[:], value); at[i] < 0 {
				return Move{}, fmt.Sprintf("%d is not on the board.", value)
			} else if b.count(value) > 1 {
				return Move{}, fmt.Sprintf("%d is on the board more than once: give rows and columns instead.", value)
			}
		}
	default:
		return Move{}, "That is not a move: type row, column, row, column, or two numbers on the board, or q to quit."
	}
	move := Move{at[0], at[1]}
	switch rows, columns := move.offsets(); {
	case move.From == move.To:
		return Move{}, "That is the same cell twice: choose two different cells."
	case rows == 1 && columns == 1:
		return Move{}, "Diagonal swaps are not allowed."
	case !move.legal():
		return Move{}, "Those cells are not adjacent."
	}
	return move, ""
}
