package walk

import (
	"fmt"
	"slices"
)

const alphabet = 26

// A fault is something that is wrong with a printed walk.
type fault struct {
	code, text string
	cells      []cell
	// offBoard is set if a step over the edge would explain it.
	offBoard bool
	// wraps is set for a step from one edge to the opposite one.
	wraps bool
	stop  stopKind
	// ofItsOwn is set if neither going past Z nor printing the wrong part of the array can explain it.
	ofItsOwn bool
}

// A stopKind describes the cell at which a walk stopped early.
type stopKind struct{ atEdge, severalExits bool }

// judge returns nothing for a walk that follows the rules, and else its first fault and any that is unrelated to that.
func judge(g grid) []*fault {
	s := newSurvey(g)
	first := s.firstFault()
	if first == nil {
		return nil
	}

	for _, step := range s.wrongSteps() {
		step.ofItsOwn = true
		if first.code == pastZ {
			return []*fault{first, step}
		}
		if step.offBoard || !first.offBoard {
			return []*fault{step}
		}
	}
	return []*fault{first}
}

// A survey says where each letter of a grid is.
type survey struct {
	grid
	places [alphabet][]cell
	// strays are the cells that hold neither a letter of the walk nor nothing.
	strays []cell
	// last is the latest letter of the alphabet that is there.
	last rune
}

func newSurvey(g grid) *survey {
	s := &survey{grid: g, last: 'A'}
	for r, row := range g.cells {
		for c, content := range row {
			switch {
			case isUpper(content):
				s.places[content-'A'] = append(s.places[content-'A'], cell{r, c})
				s.last = max(s.last, content)
			case content != empty:
				s.strays = append(s.strays, cell{r, c})
			}
		}
	}
	return s
}

func (s *survey) placesOf(letter rune) []cell { return s.places[letter-'A'] }

func (s *survey) firstFault() *fault {
	if f := s.judgeAfterZ(); f != nil {
		return f
	}
	if len(s.strays) > 0 {
		stray := s.strays[0]
		text := fmt.Sprintf("the cell %v holds %q, which is no letter of the walk", stray, s.at(stray))
		return &fault{code: brokenPath, text: text, cells: []cell{stray}}
	}
	for letter := 'A'; letter <= s.last; letter++ {
		if f := s.judgeLetter(letter); f != nil {
			return f
		}
	}
	return s.judgeStop()
}

func (s *survey) judgeAfterZ() *fault {
	if len(s.placesOf('Z')) == 0 {
		return nil
	}
	successors := []rune{'Z' + 1, 'z' + 1, 'a'}
	if len(s.placesOf('A')) > 1 {
		successors = append(successors, 'A')
	}

	for _, step := range steps {
		next := s.placesOf('Z')[0].plus(step)
		if s.has(next) && slices.Contains(successors, s.at(next)) {
			text := fmt.Sprintf("the walk goes on after Z with %q %v", s.at(next), next)
			return &fault{code: pastZ, text: text, cells: []cell{next}}
		}
	}
	return nil
}

// judgeLetter expects the letters before this one to be in order.
func (s *survey) judgeLetter(letter rune) *fault {
	places := s.placesOf(letter)
	switch {
	case len(places) > 1:
		return &fault{code: brokenPath, text: fmt.Sprintf("%c appears %d times", letter, len(places)), cells: places}
	case len(places) == 0 && letter == 'A':
		return &fault{code: brokenPath, text: "A is missing"}
	case len(places) == 0:
		before := s.placesOf(letter - 1)
		text := fmt.Sprintf("%c is missing after %c %v", letter, letter-1, before[0])
		return &fault{code: brokenPath, text: text, cells: before, offBoard: true}
	case letter == 'A':
		return nil
	}
	return s.judgeStepTo(letter)
}

func (s *survey) judgeStepTo(letter rune) *fault {
	from, to := s.placesOf(letter - 1)[0], s.placesOf(letter)[0]
	rows, columns := distance(from.row, to.row), distance(from.column, to.column)
	if rows+columns == 1 {
		return nil
	}

	f := &fault{code: brokenPath, cells: []cell{from, to}}
	sideToSide := columns == s.width()-1 && rows <= 1
	topToBottom := rows == s.height()-1 && columns == 0
	how := "jumps"
	switch {
	case rows == 1 && columns == 1:
		how = "steps diagonally"
	case sideToSide || topToBottom:
		how = "wraps round the edge"
		f.offBoard = true
		f.wraps = true
	}
	f.text = fmt.Sprintf("the walk %s from %c %v to %c %v", how, letter-1, from, letter, to)
	return f
}

func distance(a, b int) int { return max(a-b, b-a) }

var sideNames = [len(steps)]string{"to its right", "below it", "to its left", "above it"}

// judgeStop looks for a way on from a walk that ends before Z.
func (s *survey) judgeStop() *fault {
	end := s.placesOf(s.last)[0]
	exits := slices.DeleteFunc(slices.Clone(steps[:]), func(step cell) bool {
		next := end.plus(step)
		return !s.has(next) || s.at(next) != empty
	})
	if s.last == 'Z' || len(exits) == 0 {
		return nil
	}

	next := end.plus(exits[0])
	side := sideNames[slices.Index(steps[:], exits[0])]
	return &fault{
		code:  stopsEarly,
		text:  fmt.Sprintf("the walk stops at %c %v, but the cell %s is free", s.last, end, side),
		cells: []cell{end, next},
		stop:  stopKind{atEdge: s.isOnEdge(end), severalExits: len(exits) > 1},
		// From an edge, the walk may have gone on out of sight.
		ofItsOwn: s.isWellInside(next) && !s.isOnEdge(end),
	}
}

// isWellInside is true of a cell that is on the edge of neither the printed grid nor the handout's.
func (s *survey) isWellInside(c cell) bool {
	return !s.isOnEdge(c) && c.row < size-1 && c.column < size-1
}

// wrongSteps returns the steps that are wrong whatever else is: those between letters that appear once each.
func (s *survey) wrongSteps() []*fault {
	// A hundred cells in another shape may be the right array printed wrongly, which bends every step.
	reshaped := !s.isStandard() && s.height()*s.width() == size*size
	if reshaped {
		return nil
	}

	var wrong []*fault
	for letter := 'B'; letter <= s.last; letter++ {
		if len(s.placesOf(letter-1)) != 1 || len(s.placesOf(letter)) != 1 {
			continue
		}
		step := s.judgeStepTo(letter)
		if step != nil && (!step.offBoard || s.isStandard()) {
			wrong = append(wrong, step)
		}
	}
	return wrong
}
