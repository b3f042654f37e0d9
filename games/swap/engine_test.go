package swap

import (
	"flag"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
	"playmark/games/crand"
)

func init() { flag.Set("rapid.seed", "1") }

func ascending() (b Board) {
	for i := range b {
		b[i] = 10 * (i + 1)
	}
	return b
}

func playBoard(b Board, lines ...string) games.Transcript {
	t, _ := (&setup{board: &b}).Engine().Run(games.Launch{}, games.Typing(lines))
	return t
}

func anyBoard(t *rapid.T) Board {
	top := rapid.SampledFrom([]int{1, 5, 40, 9999}).Draw(t, "top")
	return Board(rapid.SliceOfN(rapid.IntRange(-1, top), cells, cells).Draw(t, "board"))
}

func TestMovesAndRefusals(t *testing.T) {
	b := ascending()
	b[35] = 20
	for line, want := range map[string]string{
		"1 1 1 2": "", "(2,1) [1, 1]": "", "10 70": "", "01 01 02 01": "",
		"1 1 2 2": "Diagonal", "1 6 2 1": "not adjacent", "10 30": "not adjacent", "2 2 2 2": "same cell", "10 10": "same cell",
		"0 1 1 1": "off the board", "6 6 7 6": "off the board", "10 11": "11 is not on the board", "10 20": "more than once",
		"": "not a move", "1 1 1": "not a move", "1 1 1 x": "not a move", "1 1 1 99999999999999999999": "not a move",
	} {
		got := playBoard(b, line)
		moves := map[bool]string{true: "1", false: "0"}[want == ""]
		if got.Facts["moves"] != moves || got.Facts["refused"] == moves || !strings.Contains(got.Responses()[1], want) {
			t.Errorf("%q: facts %v, response %q", line, got.Facts, got.Responses()[1])
		}
	}
}

func TestDealSkipsRepeatedValues(t *testing.T) {
	values := []int{10005, 5, 3}
	for i := range cells {
		values = append(values, 100+i)
	}
	got := Deal(func(uint32) crand.Generator {
		return func() int { v := values[0]; values = values[1:]; return v }
	}, 0)
	if !slices.Equal(got[:3], []int{5, 3, 100}) {
		t.Errorf("dealt %v", got)
	}
}

func TestSwapsKeepTheNumbers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := anyBoard(t)
		b := start
		for range 60 {
			var line string
			for _, n := range rapid.SliceOfN(rapid.IntRange(0, 7), 2, 4).Draw(t, "move") {
				line += strconv.Itoa(n) + " "
			}
			if move, refusal := b.readMove(line); refusal == "" {
				if b = b.after(move); !move.legal() {
					t.Fatalf("%q was accepted", line)
				}
			}
		}
		if b.inOrder() != start.inOrder() {
			t.Fatalf("the numbers changed: %v", b)
		}
	})
}

func solvedIn(t interface{ Fatalf(string, ...any) }, b Board, effort int) int {
	var lines []string
	for _, move := range Solve(b, effort) {
		lines = append(lines, move.String())
	}
	facts := playBoard(b, lines...).Facts
	if facts["solved"] != "true" || facts["moves"] != strconv.Itoa(len(lines)) || len(lines) < LowerBound(b) {
		t.Fatalf("%d moves, lower bound %d: %v", len(lines), LowerBound(b), facts)
	}
	return len(lines)
}

func TestSolveWinsAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { solvedIn(t, anyBoard(t), MinEffort) })
}

func TestSolveIsShort(t *testing.T) {
	total := 0
	for seed := range uint32(50) {
		total += solvedIn(t, Deal(crand.Named("glibc"), seed+1), DefaultEffort)
	}
	if total > 50*80 {
		t.Errorf("a mean of %.1f swaps", float64(total)/50)
	}
	reversed := ascending()
	slices.Reverse(reversed[:])
	if n := solvedIn(t, reversed, DefaultEffort); LowerBound(reversed) != 108 || n >= len(rowByRow(assignHomes(reversed, ascending(), distance))) {
		t.Errorf("the reversed board takes %d swaps, with a bound of %d", n, LowerBound(reversed))
	}
}

func TestLowerBoundChoosesAmongEqualValues(t *testing.T) {
	var b Board
	for i := range b {
		b[i] = i / 12
	}
	if b = b.after(Move{6, 12}); LowerBound(b) != 1 || len(Solve(b, MinEffort)) != 1 {
		t.Errorf("bound %d, moves %v", LowerBound(b), Solve(b, MinEffort))
	}
}

func FuzzMove(f *testing.F) {
	f.Add("1 1 1 2")
	f.Add("(10, 70)")
	f.Fuzz(func(t *testing.T, line string) {
		move, refusal := ascending().readMove(line)
		if refusal == "" && (!move.legal() || max(move.From, move.To) >= cells || min(move.From, move.To) < 0) {
			t.Errorf("accepted %v", move)
		}
	})
}
