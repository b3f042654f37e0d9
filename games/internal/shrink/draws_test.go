package shrink

import (
	"errors"
	"math"
	"slices"
	"testing"
)

// replayOf draws as many numbers as it is given, over all of int64.
func replayOf(fails func([]int64) bool) Replay {
	return func(values []int64) (drawn []Draw, _ bool, _ error) {
		for _, value := range values {
			drawn = append(drawn, Draw{value, math.MinInt64, math.MaxInt64})
		}
		return drawn, len(values) > 0 && fails(values), nil
	}
}

func never() bool { return false }

func TestDrawsShrinkFromTheEndsOfTheRange(t *testing.T) {
	for want, fails := range map[int64]func([]int64) bool{
		math.MinInt64: func(v []int64) bool { return slices.Min(v) == math.MinInt64 },
		-1001:         func(v []int64) bool { return slices.Min(v) < -1000 },
		1 << 40:       func(v []int64) bool { return slices.Max(v) >= 1<<40 },
	} {
		replay := replayOf(fails)
		start, _, _ := replay([]int64{5, math.MaxInt64, math.MinInt64, -7})
		least, err := Draws(start, replay, never)
		if err != nil || !slices.Equal(Values(least), []int64{want}) {
			t.Errorf("got %v, %v; want %d", Values(least), err, want)
		}
	}
}

func TestDrawsStopsAtAnErrorAndWhenSpent(t *testing.T) {
	start := []Draw{{9, 0, 9}, {9, 0, 9}}
	calls := 0
	broken := func([]int64) ([]Draw, bool, error) {
		calls++
		return nil, true, errors.ErrUnsupported
	}
	least, err := Draws(start, broken, never)
	if err == nil || calls != 1 || !slices.Equal(least, start) {
		t.Errorf("after %d calls: %v, %v", calls, least, err)
	}

	_, err = Draws(start, broken, func() bool { return true })
	if err != nil || calls != 1 {
		t.Errorf("a spent search made %d calls: %v", calls-1, err)
	}
}
