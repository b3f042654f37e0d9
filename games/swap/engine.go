package swap

import (
	"strconv"
	"strings"

	"playmark/games"
)

// play is the reference program.
func (s *setup) play(console *games.Console) {
	board := s.boardFor(console.Clock)
	moves, refused := 0, 0
	console.Print(board.draw())

	for !board.sorted() {
		line, ok := promptForMove(console)
		if !ok {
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

// promptForMove returns false if the player quits, or the input ends.
func promptForMove(console *games.Console) (string, bool) {
	console.Print("Enter the two adjacent locations to swap: ")
	line, ok := console.ReadLine()
	if !ok {
		console.Print("\n")
		return "", false
	}

	quits := strings.EqualFold(strings.TrimSpace(line), "q")
	return line, !quits
}

func facts(last Board, moves, refused int) map[string]string {
	return map[string]string{
		"solved":  strconv.FormatBool(last.sorted()),
		"moves":   strconv.Itoa(moves),
		"refused": strconv.Itoa(refused),
	}
}
