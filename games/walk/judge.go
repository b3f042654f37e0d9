package walk

import (
	"fmt"
	"slices"

	"playmark/games"
)

// A fault is the first thing that is wrong with a printed walk.
type fault struct {
	code, text string
	cells      []cell
	// offBoard is set if a step over the edge would explain it.
	offBoard bool
	// ofItsOwn is set if neither going past Z nor printing the wrong part of the array can explain it.
	ofItsOwn bool
}

func (c cell) String() string { return fmt.Sprintf("(row %d, column %d)", c.row+1, c.column+1) }

var sideNames = [4]string{"to its right", "below it", "to its left", "above it"}

// A survey says where each letter of a grid is.
type survey struct {
	at     [26][]cell
	others []cell
	last   int
}

func (g grid) survey() (s survey) {
	for r, row := range g.cells {
		for c, letter := range row {
			if letter >= 'A' && letter <= 'Z' {
				s.at[letter-'A'], s.last = append(s.at[letter-'A'], cell{r, c}), max(s.last, int(letter-'A'))
			} else if letter != empty {
				s.others = append(s.others, cell{r, c})
			}
		}
	}
	return s
}

// judge returns nothing for a walk that follows the rules, and else its first fault and any that is unrelated to that.
func judge(g grid) []*fault {
	s := g.survey()
	first := s.judgeEnd(g)
	if first == nil {
		if first = s.judgePath(g); first == nil {
			return nil
		}
	}
	// A hundred cells in another shape may be the right array printed wrongly, which bends every step.
	reshaped := !g.isStandard() && len(g.cells)*len(g.cells[0]) == size*size
	for i := 1; i <= s.last && !reshaped; i++ {
		if len(s.at[i-1]) != 1 || len(s.at[i]) != 1 {
			continue
		}
		if step := judgeStep(g, 'A'+rune(i), s.at[i-1][0], s.at[i][0]); step != nil && (!step.offBoard || g.isStandard()) {
			if step.ofItsOwn = true; first.code == pastZ {
				return []*fault{first, step}
			} else if step.offBoard || !first.offBoard {
				return []*fault{step}
			}
		}
	}
	return []*fault{first}
}

func (s survey) judgePath(g grid) *fault {
	at, last := s.at, s.last
	for i := range last + 1 {
		letter := 'A' + rune(i)
		switch {
		case len(at[i]) > 1:
			return &fault{code: brokenPath, text: fmt.Sprintf("%c appears %d times", letter, len(at[i])), cells: at[i]}
		case len(at[i]) == 0 && i == 0:
			return &fault{code: brokenPath, text: "A is missing"}
		case len(at[i]) == 0:
			return &fault{code: brokenPath, text: fmt.Sprintf("%c is missing after %c %v", letter, letter-1, at[i-1][0]), cells: at[i-1], offBoard: true}
		case i > 0:
			if f := judgeStep(g, letter, at[i-1][0], at[i][0]); f != nil {
				return f
			}
		}
	}
	end := at[last][0]
	for i, step := range steps {
		if next := end.plus(step); last < 25 && g.has(next) && g.cells[next.row][next.column] == empty {
			return &fault{
				code: stopsEarly, text: fmt.Sprintf("the walk stops at %c %v, but the cell %s is free", 'A'+last, end, sideNames[i]), cells: []cell{end, next},
				ofItsOwn: min(next.row, next.column) > 0 && next.row < min(size, len(g.cells))-1 && next.column < min(size, len(g.cells[0]))-1 && g.isInside(end),
			}
		}
	}
	return nil
}

// isInside is true of a cell from which the walk cannot have gone on out of sight.
func (g grid) isInside(c cell) bool {
	return !slices.ContainsFunc(steps[:], func(step cell) bool { return !g.has(c.plus(step)) })
}

// judgeEnd looks at what is on the grid besides one alphabet.
func (s survey) judgeEnd(g grid) *fault {
	at, others := s.at, s.others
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
