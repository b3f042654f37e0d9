package walk

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games/crand"
)

// anyLayout prints the rows of a grid as some student might.
func anyLayout(t *rapid.T, rows []string) string {
	pick := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
	cell := pick("cell", "%s", "%s ", " %s", " %s ", "%s\t", "%s  ", "|%s", "[%s]", "%s, ", "\x1b[31m%s\x1b[0m ")
	marker := pick("marker", ".", ".", "\x00", "*", "-", "0")
	label := pick("label", "%.0s", "%s ", "%2s | ", "+ %.0s",
		"Row %s: ", "Fila %2s | ", "Строка %s: ", "第%s行：", "%s. Zeile: ", "R%s ")
	between := pick("between", "", "\n", "=====\n")
	if marker == "0" {
		label = "%.0s"
	}
	lower := rapid.Bool().Draw(t, "lower")

	text := pick("before", "", "Seed: \n", "Blocked at P\nGoing DOWN...\nGoing DOWN...\n", "\x1b[2J\x1b[H",
		"  0 1 2 3 4 5 6 7 8 9\n", strings.Repeat("A -> (1, 2)\n", 26), "I am here: A\n",
		"Step 1: B goes up\nStep 2: C goes up\nStep 3: D goes up\nStep 4: E goes up\n")
	for i, row := range rows {
		if lower {
			row = strings.ToLower(row)
		}
		text += fmt.Sprintf(label, fmt.Sprint(i+1))
		for _, c := range strings.ReplaceAll(row, ".", marker) {
			text += fmt.Sprintf(cell, string(c))
		}
		text += "\n" + between
	}
	return text + pick("after", "", "\n", "Game over.\n", "COMPLETED.\n", "Stuck at Q!", "走不通了\n")
}

func TestAnyLayoutIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anySetup(t).walk(rapid.Uint32().Draw(t, "seed"))
		want := strings.ReplaceAll(b.String(), " ", "")
		text := anyLayout(t, strings.Fields(want))
		if g, ok := readPrintout(text).final(); !ok || g.String() != want || judge(g) != nil {
			t.Fatalf("read\n%s\nfrom\n%s", g, text)
		}
	})
}

func TestARowThatSharesItsLineWithAMessage(t *testing.T) {
	b := (&setup{library: crand.Named("glibc"), steps: steps}).walk(3)
	for _, text := range []string{"Blocked!" + b.String(), strings.TrimSuffix(b.String(), "\n") + " The end\n"} {
		if g, ok := readPrintout(text).final(); !ok || !g.isStandard() || judge(g) != nil {
			t.Errorf("read\n%s\nfrom\n%s", g, text)
		}
	}
}

func FuzzGrid(f *testing.F) {
	f.Add(strings.Repeat("A B . . . . . . . .\n", 11))
	f.Add("\x1b[3;4HAB..\n+--+\n....\n....\n....\n")
	f.Fuzz(func(t *testing.T, output string) {
		if g, ok := readPrintout(output).final(); ok {
			if wrong := judge(g); wrong == nil && !strings.Contains(g.String(), "A") {
				t.Errorf("accepted\n%s", g)
			}
		}
	})
}
