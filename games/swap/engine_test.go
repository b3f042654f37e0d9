package swap

import (
	"flag"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
)

func init() {
	flag.Set("rapid.seed", "1")
}

// ascending returns the board 10, 20, ... 360.
func ascending() (b Board) {
	for i := range b {
		b[i] = 10 * (i + 1)
	}
	return b
}

func playBoard(b Board, lines ...string) games.Transcript {
	transcript, _ := (&setup{board: &b}).Engine().Run(games.Launch{}, games.Typing(lines))
	return transcript
}

func factsOf(solved bool, moves, refused int) map[string]string {
	return map[string]string{"solved": fmt.Sprint(solved), "moves": fmt.Sprint(moves), "refused": fmt.Sprint(refused)}
}

func TestEachRefusalHasItsMessage(t *testing.T) {
	b := ascending()
	b[35] = 20
	for line, want := range map[string]string{
		"1 1 2 2":                    "Diagonal",
		"1 6 2 1":                    "not adjacent",
		"10 30":                      "not adjacent",
		"2 2 2 2":                    "same cell",
		"10 10":                      "same cell",
		"0 1 1 1":                    "Row 0, column 1 is off the board",
		"6 6 7 6":                    "Row 7, column 6 is off the board",
		"10 11":                      "11 is not on the board",
		"10 20":                      "20 is on the board more than once",
		"":                           "not a move",
		"1 1 1":                      "not a move",
		"1 1 1 x":                    "not a move",
		"1 1 1 99999999999999999999": "not a move",
	} {
		got := playBoard(b, line)
		if !maps.Equal(got.Facts, factsOf(false, 0, 1)) || !strings.Contains(got.Responses()[1], want) {
			t.Errorf("%q: facts %v, response %q", line, got.Facts, got.Responses()[1])
		}
	}
}

func TestEachWayToTypeTheWinningMove(t *testing.T) {
	b := ascending()
	b[0], b[6] = b[6], b[0]
	for _, line := range []string{"1 1 2 1", "(2,1) [1, 1]", "10 70", "{70,10}", "01 01 02 01"} {
		got := playBoard(b, line, "never read")
		won := strings.HasSuffix(got.Screen, "Congratulations! You sorted the board in 1 move.\n")
		if !won || !maps.Equal(got.Facts, factsOf(true, 1, 0)) {
			t.Errorf("%q: facts %v after\n%s", line, got.Facts, got.Screen)
		}
	}
}

func TestQuittingIsNoRefusal(t *testing.T) {
	b := ascending()
	b[0] = 999
	got := playBoard(b, " Q ", "1 1 1 2")
	if len(got.Typed) != 1 || !maps.Equal(got.Facts, factsOf(false, 0, 0)) {
		t.Errorf("facts %v after %v", got.Facts, got.Typed)
	}
}

// A paperBoard plays by the handout's rules, with none of the engine's code. Row and column 0 are unused.
type paperBoard [7][7]int

// swap says whether the move is allowed.
func (p *paperBoard) swap(row1, column1, row2, column2 int) bool {
	if min(row1, column1, row2, column2) < 1 || max(row1, column1, row2, column2) > 6 {
		return false
	}
	if (row1-row2)*(row1-row2)+(column1-column2)*(column1-column2) != 1 {
		return false
	}
	p[row1][column1], p[row2][column2] = p[row2][column2], p[row1][column1]
	return true
}

// lastDrawn reads the rows of boxes off a screen.
func lastDrawn(screen string) (p paperBoard) {
	for line := range strings.Lines(screen) {
		boxes := strings.Split(line, "|")
		if len(boxes) != 8 {
			continue
		}
		row, _ := strconv.Atoi(strings.TrimSpace(boxes[0]))
		for column := 1; column <= 6; column++ {
			p[row][column], _ = strconv.Atoi(strings.TrimSpace(boxes[column]))
		}
	}
	return p
}

func TestTheScreenFollowsAGameOnPaper(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Sorting this board takes more moves than are played.
		var start Board
		var paper paperBoard
		for i := range start {
			start[i] = 100 - i
			paper[i/6+1][i%6+1] = 100 - i
		}

		var lines []string
		moves := 0
		for range 60 {
			row := rapid.IntRange(0, 7).Draw(t, "row")
			column := rapid.IntRange(0, 7).Draw(t, "column")
			toRow := row + rapid.IntRange(-2, 2).Draw(t, "down")
			toColumn := column + rapid.IntRange(-2, 2).Draw(t, "right")
			lines = append(lines, fmt.Sprint(row, column, toRow, toColumn))
			if paper.swap(row, column, toRow, toColumn) {
				moves++
			}
		}

		got := playBoard(start, lines...)
		if lastDrawn(got.Screen) != paper || !maps.Equal(got.Facts, factsOf(false, moves, len(lines)-moves)) {
			t.Fatalf("got %v and %v, want %v after %d moves", lastDrawn(got.Screen), got.Facts, paper, moves)
		}
	})
}
