package shrink

import (
	"errors"
	"fmt"
	"slices"
	"testing"
)

func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

func TestOnlyWhatTheFailureNeedsIsKept(t *testing.T) {
	input := [][]int{upTo(100), upTo(9)}
	got, err := Lists(input, 1000, func(lists [][]int) (bool, error) {
		return slices.Contains(lists[0], 17) && slices.Contains(lists[0], 80) && slices.Contains(lists[1], 4), nil
	})
	if fmt.Sprint(got) != "[[17 80] [4]]" || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	if !slices.Equal(input[0], upTo(100)) {
		t.Errorf("the input became %v", input[0])
	}
}

func TestOneListIsTriedAgainAfterAnotherShrinks(t *testing.T) {
	got, _ := Lists([][]int{upTo(4), upTo(4)}, 1000, func(lists [][]int) (bool, error) {
		return len(lists[0]) >= len(lists[1]), nil
	})
	if len(got[0]) != 1 || len(got[1]) != 1 {
		t.Errorf("got %v, want one item in each", got)
	}
}

func TestRunsAreBounded(t *testing.T) {
	runs := 0
	got, _ := Lists([][]int{upTo(100)}, 7, func([][]int) (bool, error) {
		runs++
		return false, nil
	})
	if runs != 7 || len(got[0]) != 100 {
		t.Errorf("%d runs left %d items", runs, len(got[0]))
	}
}

func TestAnErrorEndsTheSearch(t *testing.T) {
	broken := errors.New("broken")
	got, err := Lists([][]int{upTo(8)}, 100, func([][]int) (bool, error) { return true, broken })
	if !errors.Is(err, broken) || len(got[0]) != 8 {
		t.Errorf("got %v, %v", got, err)
	}
}
