package swap

import (
	"strings"

	"playmark/games"
	"playmark/games/crand"
)

// playToTheWin stands in a case in place of a list of moves.
const playToTheWin = "solve"

// A setup is the game with the source of its boards.
type setup struct {
	library crand.Library
	// board is nil if boards are dealt from seeds.
	board   *Board
	boardAt games.Place
	// convention names a notation, or is empty.
	convention string
}

func configure(settings games.Settings) (games.Setup, error) {
	s := &setup{
		library:    crand.Named(settings["libc"].Text),
		convention: settings["convention"].Text,
	}
	written, ok := settings["board"]
	if !ok {
		return s, nil
	}

	var rows []string
	for _, item := range written.Items {
		rows = append(rows, item.Text)
	}
	board, err := ParseBoard(strings.Join(rows, " "))
	s.board = &board
	s.boardAt = written.At
	if err != nil {
		return s, written.At.Mistakef("%v", err)
	}
	return s, nil
}

func (s *setup) boardFor(seed uint32) Board {
	if s.board != nil {
		return *s.board
	}
	return Deal(s.library, seed)
}

func (s *setup) Engine() games.Program {
	return games.Engine(s.play)
}

func (s *setup) Check(plan games.Plan) error {
	hasBoard := s.board != nil
	if plan.HasSeed && hasBoard {
		return plan.At.Mistakef("give a seed or a board, not both")
	}
	if !plan.HasSeed && !hasBoard {
		return plan.At.Mistakef("a swap case needs seed, seeds or board")
	}
	if plan.Moves == nil || plan.Moves.Text == playToTheWin {
		return nil
	}

	// A list may hold anything, to try the refusals. A lone scalar that is no move is a slip.
	if _, err := parseNumberGroups(plan.Moves.Text); err != nil {
		return plan.Moves.At.Mistakef(`swaps must be a list of moves or "solve", not %.40q`, plan.Moves.Text)
	}
	return nil
}

func (s *setup) Script(plan games.Plan, seed uint32) []string {
	if plan.Moves == nil {
		return nil
	}

	var lines []string
	if plan.Moves.Text == playToTheWin {
		for _, move := range Solve(s.boardFor(seed), DefaultEffort) {
			lines = append(lines, move.String())
		}
		return lines
	}

	for _, item := range plan.Moves.Items {
		lines = append(lines, splitRoute(item.Text)...)
	}
	return lines
}

// splitRoute takes apart a line of the solve command, and leaves any other line as it was written.
func splitRoute(line string) []string {
	moves := strings.Split(line, "; ")
	for _, move := range moves {
		numbers, err := parseNumbers(move)
		if err != nil || len(numbers) != 4 {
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

func (s *setup) Warnings() []string {
	return nil
}

// Observe counts a typed line as a move if the board changed, and as refused if it held numbers and did not.
func (s *setup) Observe(t games.Transcript) map[string]string {
	var last *Board
	moves, refused := 0, 0
	responses := t.Responses()
	for turn, response := range responses {
		before := last
		boards := readBoards(response)
		if len(boards) > 0 {
			last = &boards[len(boards)-1].Board
		}

		switch {
		case before == nil: // the game had not begun
		case *last != *before:
			moves++
		case asksForRestOfMove(responses[turn-1], t.Typed[turn-1].Line, response):
		case strings.ContainsAny(t.Typed[turn-1].Line, "0123456789"):
			refused++
		}
	}

	if last == nil {
		return nil
	}
	return facts(*last, moves, refused)
}

// asksForRestOfMove says whether less than a whole move was answered with nothing but another prompt.
func asksForRestOfMove(before, typed, response string) bool {
	const wholeMove = 4
	numbers, _ := parseNumbers(typed)
	prompt := strings.TrimSpace(response)
	isNewPrompt := !strings.Contains(prompt, "\n") && !strings.HasSuffix(strings.TrimSpace(before), prompt)
	return len(numbers) < wholeMove && isNewPrompt
}
