package swap

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

func TestAnyBoardIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
		want := Board(rapid.SliceOfN(rapid.IntRange(7, 9999), cells, cells).Draw(t, "board"))
		cell := pick("cell", "| %4d ", "[%d]", "\xb3%4d", "║ %-4d ", "%5d")
		label := pick("label", "%.0s", "%s ", "Row %s ")
		rule := pick("rule", "", "+----+----+\n", "\xc4\xc4\xc5\n\n")
		text := pick("before", "", "\x1b[2J\x1b[HMoves: 3\n", "    1    2    3    4    5    6\n"+rule)
		for i, value := range want {
			if i%side == 0 {
				text += fmt.Sprintf(label, fmt.Sprint(i/side+1))
			}
			text += fmt.Sprintf(cell, value)
			if i%side == side-1 {
				text += "\n" + rule
			}
		}
		text += pick("after", "", "  0 1 2 3 4 5\n", "Enter row (1-6) and column (1-6), as in 1 2 1 3: ")
		if got := readBoards(text); len(got) != 1 || got[0].Board != want || got[0].boxed != (cell != "%5d") {
			t.Fatalf("read %v from\n%s", got, text)
		}
	})
}

func FuzzBoard(f *testing.F) {
	f.Add(ascending().draw())
	f.Add(fmt.Sprint(ascending()))
	f.Fuzz(func(t *testing.T, text string) {
		boards := readBoards(text)
		if b, err := ParseBoard(text); err == nil {
			boards = append(boards, shownBoard{Board: b})
		}
		for _, b := range boards {
			if again := readBoards(b.draw()); len(again) != 1 || again[0].Board != b.Board {
				t.Errorf("%v is read back as %v", b, again)
			}
		}
	})
}
