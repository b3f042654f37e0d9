package walk

import (
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A board holds a letter in each visited cell and zero in the others.
type board [size][size]byte

func (b *board) free(c cell) bool { return c.inside() && b[c.row][c.column] == 0 }

func (s *setup) play(console *games.Console) {
	for {
		console.Print("Enter a seed: ")
		line, ok := console.ReadLine()
		if !ok {
			console.Print("\n")
			return
		}

		seed, err := strconv.ParseUint(strings.TrimSpace(line), 10, 32)
		if err == nil {
			b := s.walk(uint32(seed))
			console.Print(b.String())
			return
		}
		console.Print("A seed is a whole number from 0 to 4294967295.\n")
	}
}

func (s *setup) walk(seed uint32) board {
	rand := s.library(seed)
	at := s.start
	if s.randomStart {
		at = cell{rand() % size, rand() % size}
	}

	var b board
	b[at.row][at.column] = 'A'
	leadsOn := func(step cell) bool { return b.free(at.plus(step)) }
	for letter := byte('B'); letter <= 'Z'; letter++ {
		boxedIn := !slices.ContainsFunc(steps[:], leadsOn)
		if boxedIn {
			break
		}

		direction := rand() % 4
		for !leadsOn(s.steps[direction]) {
			if s.rotate {
				direction = (direction + 1) % 4
			} else {
				direction = rand() % 4
			}
		}
		at = at.plus(s.steps[direction])
		b[at.row][at.column] = letter
	}
	return b
}

func (b *board) String() string {
	text := make([]byte, 0, 2*size*size)
	for row := range b {
		for _, letter := range b[row] {
			text = append(text, max(letter, '.'), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}
