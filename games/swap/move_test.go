package swap

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"
)

// allowedOnAscending returns every list of numbers that is a move on the ascending board, as fmt prints it.
func allowedOnAscending() map[string]Move {
	allowed := map[string]Move{}
	for row := 1; row <= 6; row++ {
		for column := 1; column <= 6; column++ {
			for _, to := range [][2]int{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}} {
				if min(to[0], to[1]) < 1 || max(to[0], to[1]) > 6 {
					continue
				}
				move := Move{From: 6*row + column - 7, To: 6*to[0] + to[1] - 7}
				allowed[fmt.Sprint([]int{row, column, to[0], to[1]})] = move
				allowed[fmt.Sprint([]int{10*move.From + 10, 10*move.To + 10})] = move
			}
		}
	}
	return allowed
}

var moveField = regexp.MustCompile(`[^\s\v\x{85}\pZ,()\[\]{}]+`)

// numbersTyped is empty if the line holds anything but numbers and separators.
func numbersTyped(line string) string {
	var numbers []int
	for _, field := range moveField.FindAllString(line, -1) {
		number, err := strconv.Atoi(field)
		if err != nil {
			return ""
		}
		numbers = append(numbers, number)
	}
	return fmt.Sprint(numbers)
}

func checkAgainstAllowed(t *testing.T, allowed map[string]Move, line string) {
	want, isAllowed := allowed[numbersTyped(line)]
	got, refusal := ascending().readMove(line)
	if got != want || isAllowed != (refusal == "") {
		t.Errorf("%q: got %+v and %q, want %+v", line, got, refusal, want)
	}
}

func TestEveryPairOfCells(t *testing.T) {
	allowed := allowedOnAscending()
	for from := range 64 {
		for to := range 64 {
			checkAgainstAllowed(t, allowed, fmt.Sprint(from/8, from%8, to/8, to%8))
			checkAgainstAllowed(t, allowed, fmt.Sprint(10*from, 10*to))
		}
	}
}

func FuzzMove(f *testing.F) {
	seeds := []string{"1 1 1 2", "(10, 70)", "+1\u00a01\t02 1", "1 1 2 2", "1 6 2 1", "1 1; 1 2", "10 20 x"}
	for _, line := range seeds {
		f.Add(line)
	}
	allowed := allowedOnAscending()
	f.Fuzz(func(t *testing.T, line string) { checkAgainstAllowed(t, allowed, line) })
}
