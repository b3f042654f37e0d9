package swap

import (
	"fmt"
	"slices"

	"playmark/games/swap/internal/geometry"
)

// A Move swaps two cells, given as indexes into a [Board].
type Move struct{ From, To int }

// String gives the move as the engine takes it: row, column, row, column, from 1.
func (m Move) String() string {
	return fmt.Sprintf("%d %d %d %d", m.From/side+1, m.From%side+1, m.To/side+1, m.To%side+1)
}

func (m Move) offsets() (rows, columns int) {
	return geometry.Offsets(m.From, m.To)
}

func (m Move) legal() bool {
	return geometry.Distance(m.From, m.To) == 1
}

// legalMoves returns each pair of neighbours once.
func legalMoves() []Move {
	var moves []Move
	for _, pair := range geometry.Neighbours() {
		moves = append(moves, Move(pair))
	}
	return moves
}

// readMove returns the legal move that a line asks the engine for, or the message that refuses it.
func (b Board) readMove(line string) (move Move, refusal string) {
	numbers, err := parseNumbers(line)
	switch {
	case err == nil && len(numbers) == 4:
		move, refusal = moveByPlaces(numbers)
	case err == nil && len(numbers) == 2:
		move, refusal = b.moveByValues(numbers)
	default:
		refusal = "That is not a move: type row, column, row, column, or two numbers on the board, or q to quit."
	}

	if refusal != "" {
		return Move{}, refusal
	}
	if !move.legal() {
		return Move{}, move.whyIllegal()
	}
	return move, ""
}

// moveByPlaces takes row, column, row, column.
func moveByPlaces(numbers []int) (move Move, refusal string) {
	var ends [2]int
	for i := range ends {
		row, column := numbers[2*i], numbers[2*i+1]
		if min(row, column) < 1 || max(row, column) > side {
			return Move{}, fmt.Sprintf(
				"Row %d, column %d is off the board: rows and columns go from 1 to %d.", row, column, side)
		}
		ends[i] = (row-1)*side + column - 1
	}
	return Move{ends[0], ends[1]}, ""
}

// moveByValues takes two numbers that are on the board.
func (b Board) moveByValues(values []int) (move Move, refusal string) {
	var ends [2]int
	for i, value := range values {
		ends[i] = slices.Index(b[:], value)
		if ends[i] < 0 {
			return Move{}, fmt.Sprintf("%d is not on the board.", value)
		}
		if b.count(value) > 1 {
			return Move{}, fmt.Sprintf("%d is on the board more than once: give rows and columns instead.", value)
		}
	}
	return Move{ends[0], ends[1]}, ""
}

func (m Move) whyIllegal() string {
	rows, columns := m.offsets()
	switch {
	case m.From == m.To:
		return "That is the same cell twice: choose two different cells."
	case rows == 1 && columns == 1:
		return "Diagonal swaps are not allowed."
	}
	return "Those cells are not adjacent."
}
