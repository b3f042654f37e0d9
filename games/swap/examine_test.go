package swap

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/games/internal/examtest"
)

// A student is a correct program, but for the fields that are set.
type student struct {
	deal func(clock uint32) Board
	// box is the format of one number.
	box string
	// read takes a move. Its default wants row and column from 1, all on one line.
	read   func(*games.Console, Board) (attempt, bool)
	allows func(attempt) bool
	swap   func(Board, attempt) Board
	hasWon func(Board) bool

	complaint, praise string
	// question is asked after each swap, and only the answer goesOn keeps the game going.
	question, goesOn string
	// offBoard is how a run ends on a move off the board.
	offBoard string
}

func shuffledBoard(clock uint32) Board {
	b := Board(rand.New(rand.NewPCG(uint64(clock), 0)).Perm(cells))
	for i := range b {
		b[i] += 100
	}
	return b
}

func scan(console *games.Console, prompt, format string) (numbers [4]int, ok bool) {
	var targets []any
	for i := range strings.Count(format, "%") {
		targets = append(targets, &numbers[i])
	}
	_, err := fmt.Sscanf(examtest.Ask(console, prompt), format, targets...)
	return numbers, err == nil
}

func readOneLine(console *games.Console, _ Board) (attempt, bool) {
	n, ok := scan(console, "Move: ", "%d %d %d %d")
	return attempt{{n[0] - 1, n[1] - 1}, {n[2] - 1, n[3] - 1}}, ok
}

func gaps(a attempt) (rows, columns int) {
	rows, columns = a[0].row-a[1].row, a[0].column-a[1].column
	return max(rows, -rows), max(columns, -columns)
}

func areNeighbours(a attempt) bool {
	rows, columns := gaps(a)
	return rows+columns == 1
}

func exchange(b Board, a attempt) Board {
	b[a[0].index()], b[a[1].index()] = b[a[1].index()], b[a[0].index()]
	return b
}

func (s student) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	if s.deal == nil {
		s.deal = shuffledBoard
	}
	if s.read == nil {
		s.read = readOneLine
	}
	if s.allows == nil {
		s.allows = areNeighbours
	}
	if s.swap == nil {
		s.swap = exchange
	}
	if s.hasWon == nil {
		s.hasWon = func(b Board) bool { return slices.IsSorted(b[:]) }
	}
	return examtest.Failing(s.play).Run(launch, player)
}

func (s student) show(console *games.Console, b Board) {
	for i, value := range b {
		console.Print(fmt.Sprintf(cmp.Or(s.box, "[%d]"), value))
		if i%side == side-1 {
			console.Print("\n")
		}
	}
}

func (s student) play(console *games.Console) {
	b := s.deal(console.Clock)
	s.show(console, b)
	for {
		a, ok := s.read(console, b)
		if !ok {
			return
		}
		onBoard := a[0].onBoard() && a[1].onBoard()
		if !onBoard && s.offBoard != "" {
			console.Print(s.offBoard)
			return
		}
		if !onBoard || !s.allows(a) {
			console.Print(cmp.Or(s.complaint, "Invalid move.") + "\n")
			continue
		}

		b = s.swap(b, a)
		s.show(console, b)
		if s.hasWon(b) {
			console.Print(cmp.Or(s.praise, "You win!") + "\n")
			return
		}
		if s.question != "" && examtest.Ask(console, s.question) != s.goesOn {
			return
		}
	}
}

func TestCorrectProgramsLoseNothing(t *testing.T) {
	columnsFirstFromZero := func(console *games.Console, _ Board) (attempt, bool) {
		from, ok := scan(console, "De : ", "%d,%d")
		if !ok {
			return attempt{}, false
		}
		to, ok := scan(console, "Vers : ", "%d,%d")
		return attempt{{from[1], from[0]}, {to[1], to[0]}}, ok
	}
	byNumber := func(cellOf func(Board, int) int) student {
		return student{read: func(console *games.Console, b Board) (attempt, bool) {
			n, ok := scan(console, "Two numbers: ", "%d %d")
			from, to := cellOf(b, n[0]), cellOf(b, n[1])
			return attempt{{from / side, from % side}, {to / side, to % side}}, ok
		}}
	}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "plain", Program: student{}},
		{Name: "in French", Program: student{read: columnsFirstFromZero, complaint: "Non.", praise: "Bravo !"}},
		{Name: "by value", Program: byNumber(func(b Board, n int) int { return slices.Index(b[:], n) })},
		{Name: "by cell number", Program: byNumber(func(_ Board, n int) int { return n - 1 })},
		{Name: "in signs", Program: student{complaint: "✗", praise: "*** :-) ***"}},
		{Name: "pauses", Program: student{question: "Press Enter to continue"}},
		{Name: "offers to stop", Program: student{question: "Quit? (y/n) ", goesOn: "n"}},
		{Name: "wants a capital Y", Program: student{question: "More? (Y/N) ", goesOn: "Y"}},
	})
}

func TestWrongStart(t *testing.T) {
	fixed := func(uint32) Board { return shuffledBoard(1) }
	examtest.Run(t, Game, []examtest.Case{
		{Name: "same board", Program: student{deal: fixed}, Codes: []string{sameBoard}},
		{Name: "no boxes", Program: student{box: "%d "}, Codes: []string{noBoxes}},
		{
			Name: "no board", Program: student{box: "%d\n"},
			Codes: []string{games.Unreadable}, Pending: []string{"swap/*"},
		},
	})
}

func TestWrongMoves(t *testing.T) {
	allowing := func(extra func(rows, columns int) bool) student {
		return student{allows: func(a attempt) bool { return areNeighbours(a) || extra(gaps(a)) }}
	}
	diagonals := allowing(func(rows, columns int) bool { return rows == 1 && columns == 1 })
	oneCellTwice := allowing(func(rows, columns int) bool { return rows+columns == 0 })
	notInCorner := func(a attempt) bool { return areNeighbours(a) && a[0] != spot{5, 5} }
	copies := func(b Board, a attempt) Board {
		b[a[0].index()] = b[a[1].index()]
		return b
	}
	keeps := func(b Board, _ attempt) Board { return b }
	inWords := func(console *games.Console, _ Board) (attempt, bool) {
		_, ok := scan(console, "Move: ", "swap %d and %d")
		return attempt{}, ok
	}

	accepts := []string{acceptsIllegal}
	theWin := []string{missesWin, falseWin}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "diagonals", Program: diagonals, Codes: accepts, Says: "is diagonal, but the board changes"},
		{Name: "one cell twice", Program: oneCellTwice, Codes: accepts, Says: "one cell twice"},
		{Name: "crashes off the board", Program: student{offBoard: examtest.Crash}, Codes: accepts, Says: "crashes"},
		{Name: "overflows", Program: student{offBoard: examtest.Overflow}, Codes: []string{games.MemoryError}},
		{Name: "hangs", Program: student{offBoard: examtest.Hang}, Codes: []string{games.Hang}, Pending: theWin},
		{Name: "silent", Program: student{complaint: " "}, Codes: []string{noErrorMessage}},
		{Name: "refuses one", Program: student{allows: notInCorner}, Codes: []string{refusesLegal}, Pending: theWin},
		{Name: "copies", Program: student{swap: copies}, Codes: []string{wrongSwap}, Pending: theWin},
		{Name: "idle", Program: student{swap: keeps}, Codes: []string{wrongSwap}, Pending: theWin, Says: "stays as"},
		{
			Name: "unknown convention", Program: student{read: inWords}, Codes: []string{games.Unreadable},
			Pending: []string{acceptsIllegal, refusesLegal, noErrorMessage, wrongSwap, missesWin, falseWin},
		},
	})
}

func TestWrongWin(t *testing.T) {
	never := func(Board) bool { return false }
	ignoresLast := func(b Board) bool { return slices.IsSorted(b[:cells-1]) }
	rowByRowOnly := func(b Board) bool {
		for row := range slices.Chunk(b[:], side) {
			if !slices.IsSorted(row) {
				return false
			}
		}
		return true
	}
	strictly := func(b Board) bool { return slices.IsSorted(b[:]) && len(slices.Compact(b[:])) == cells }
	sometimesRepeats := func(clock uint32) Board {
		b := shuffledBoard(clock)
		if clock%5 == 0 {
			b[0] = b[cells-1]
		}
		return b
	}
	examtest.Run(t, Game, []examtest.Case{
		{Name: "never", Program: student{hasWon: never}, Codes: []string{missesWin}},
		{Name: "ignores the last number", Program: student{hasWon: ignoresLast}, Codes: []string{falseWin}},
		{Name: "checks only within rows", Program: student{hasWon: rowByRowOnly}, Codes: []string{falseWin}},
		{Name: "equal numbers", Program: student{deal: sometimesRepeats}},
		{
			Name: "never with equal numbers", Program: student{deal: sometimesRepeats, hasWon: strictly},
			Codes: []string{missesWin},
		},
	})
}

func TestOneProbeCanBeSelected(t *testing.T) {
	program := student{box: "%d ", complaint: " "}
	verdict := examtest.Examine(t, Game, &games.Exam{Program: program, FirstSeed: 1, Case: "start"})
	if len(verdict.Findings) != 1 || verdict.Findings[0].Code != noBoxes {
		t.Errorf("got %+v", verdict.Findings)
	}
}
