package swap

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playmark/games/crand"
)

// dealFrom deals with a rand that returns these values, and then 100, 101 and so on.
func dealFrom(values ...int) Board {
	for i := range cells {
		values = append(values, 100+i)
	}
	next := func() int {
		value := values[0]
		values = values[1:]
		return value
	}
	return Deal(func(uint32) crand.Generator { return next }, 0)
}

func TestDealSkipsRepeatedValues(t *testing.T) {
	if got := dealFrom(10005, 5, 3); !slices.Equal(got[:3], []int{5, 3, 100}) {
		t.Errorf("dealt %v", got)
	}
}

func TestASortedBoardIsDealtAgain(t *testing.T) {
	sorted := ascending()
	if got := dealFrom(append(sorted[:], 5, 3)...); !slices.Equal(got[:3], []int{5, 3, 100}) {
		t.Errorf("dealt %v", got)
	}
}

func TestParseBoard(t *testing.T) {
	plain := fmt.Sprint(ascending())
	for _, separator := range []string{" ", ", ", ";", "]\n["} {
		got, err := ParseBoard(strings.ReplaceAll(plain, " ", separator))
		if got != ascending() || err != nil {
			t.Errorf("with %q: got %v, %v", separator, got, err)
		}
	}

	for text, want := range map[string]string{
		plain + " 1": "a board has 36 numbers, not 37",
		"1 2.5":      `"2.5" is not a whole number that fits a board`,
	} {
		if _, err := ParseBoard(text); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBoxesGrowWithTheWidestNumber(t *testing.T) {
	b := ascending()
	b[1] = -12345
	want := `         1        2        3        4        5        6
  +--------+--------+--------+--------+--------+--------+
1 |     10 | -12345 |     30 |     40 |     50 |     60 |
  +--------+--------+--------+--------+--------+--------+
2 |     70 |`
	if got := b.draw(); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s", got)
	}
}
