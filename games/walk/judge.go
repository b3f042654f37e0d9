package walk

import (
	"fmt"

	"playmark/games"
)

// A fault is the first thing that is wrong with a printed walk.
type fault struct {
	code, text string
	cells      []cell
	// offBoard is set if a step over the edge would explain it.
	offBoard bool
}

func (c cell) String() string { return fmt.Sprintf("(row %d, column %d)", c.row+1, c.column+1) }

var sideNames = [4]string{"to its right", "below it", "to its left", "above it"}

// judge returns nil for a walk that follows the rules.
func judge(g grid) *fault {
	var at [26][]cell
	var others []cell
	last := 0
	for r, row := range g.cells {
		for c, letter := range row {
			if letter >= 'A' && letter <= 'Z' {
				at[letter-'A'], last = append(at[letter-'A'], cell{r, c}), max(last, int(letter-'A'))
			} else if letter != empty {
				others = append(others, cell{r, c})
			}
		}
	}
	if f := judgeEnd(g, at, others); f != nil {
		return f
	}
	for i := range last + 1 {
		letter := 'A' + rune(i)
		switch {
		case len(at[i]) > 1:
			return &fault{code: brokenPath, text: fmt.Sprintf("%c appears %d times", letter, len(at[i])), cells: at[i]}
		case len(at[i]) == 0 && i == 0:
			return &fault{code: brokenPath, text: "A is missing"}
		case len(at[i]) == 0:
			return &fault{brokenPath, fmt.Sprintf("%c is missing after %c %v", letter, letter-1, at[i-1][0]), at[i-1], true}
		case i > 0:
			if f := judgeStep(g, letter, at[i-1][0], at[i][0]); f != nil {
				return f
			}
		}
	}
	end := at[last][0]
	for i, step := range steps {
		if next := end.plus(step); last < 25 && g.has(next) && g.cells[next.row][next.column] == empty {
			return &fault{code: stopsEarly, text: fmt.Sprintf("the walk stops at %c %v, but the cell %s is free", 'A'+last, end, sideNames[i]), cells: []cell{end, next}}
		}
	}
	return nil
}

// judgeEnd looks at what is on the grid besides one alphabet.
func judgeEnd(g grid, at [26][]cell, others []cell) *fault {
	if len(at[25]) > 0 {
		for _, step := range steps {
			next := at[25][0].plus(step)
			if !g.has(next) {
				continue
			}
			if c := g.cells[next.row][next.column]; c == 'Z'+1 || c == 'z'+1 || c == 'a' || c == 'A' && len(at[0]) > 1 {
				return &fault{code: pastZ, text: fmt.Sprintf("the walk goes on after Z with %q %v", c, next), cells: []cell{next}}
			}
		}
	}
	if len(others) > 0 {
		c := others[0]
		return &fault{code: brokenPath, text: fmt.Sprintf("the cell %v holds %q, which is no letter of the walk", c, g.cells[c.row][c.column]), cells: others[:1]}
	}
	return nil
}

func judgeStep(g grid, letter rune, from, to cell) *fault {
	rows, columns := max(from.row-to.row, to.row-from.row), max(from.column-to.column, to.column-from.column)
	f := &fault{code: brokenPath, cells: []cell{from, to}}
	how := "jumps"
	switch {
	case rows+columns == 1:
		return nil
	case rows == 1 && columns == 1:
		how = "steps diagonally"
	case columns == len(g.cells[0])-1 && rows <= 1, rows == len(g.cells)-1 && columns == 0:
		how, f.offBoard = "wraps round the edge", true
	}
	f.text = fmt.Sprintf("the walk %s from %c %v to %c %v", how, letter-1, from, letter, to)
	return f
}

func (g grid) evidence(marked ...cell) *games.Grid {
	shown := &games.Grid{}
	const most = 30
	for _, row := range g.cells[:min(len(g.cells), most)] {
		var texts []string
		for _, c := range row[:min(len(row), most)] {
			texts = append(texts, string(c))
		}
		shown.Rows = append(shown.Rows, texts)
	}
	for _, c := range marked {
		shown.Marked = append(shown.Marked, [2]int{c.row, c.column})
	}
	return shown
}
