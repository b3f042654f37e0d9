package answers

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// longTrial has runs of so many lines, each the sum of five numbers of the input.
func longTrial(label string, lengths ...int) trial {
	random := rand.New(rand.NewPCG(1, 1))
	var tr trial
	for _, length := range lengths {
		var given, expected strings.Builder
		for range length {
			n := 100_000_000 + random.IntN(100_000_000)
			fmt.Fprintln(&given, n, n+1, n+2, n+3, n+4)
			fmt.Fprintln(&expected, "Sum:", 5*n+10)
		}
		tr.reference = append(tr.reference, given.String()+" => "+expected.String())
		tr.program = append(tr.program, given.String()+" => "+strings.ReplaceAll(expected.String(), "Sum:", label))
	}
	return tr
}

func TestALongRunIsJudgedThoughItTeachesNothing(t *testing.T) {
	right := longTrial("The total is", 1, 2, 3, 5000)
	right.name, right.want = "right", "RRRR"
	if got := len(instructive(right.pairs())); got != 3 {
		t.Errorf("%d runs teach, want 3", got)
	}

	wrong := longTrial("The total is", 1, 2, 3, 5000)
	wrong.name, wrong.want = "a wrong last line", "RRRW"
	wrong.program[3] = strings.TrimSuffix(wrong.program[3], "\n") + "0\n"
	check(t, []trial{right, wrong})
}

func BenchmarkFiveMegabytesInOtherWords(b *testing.B) {
	pairs := longTrial("The total is", 1, 2, 3, 100_000).pairs()
	b.ReportAllocs()
	for b.Loop() {
		judgeAll(pairs, nil)
	}
}
