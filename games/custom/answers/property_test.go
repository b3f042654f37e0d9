package answers

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var scraps = []string{
	"Sum", "is", "not", "x", "A", "olleh", "hello", "é", "\xe9", "数", "0", "1", "7", "-3", "2.50", "05", "1e3",
	":", "?", ">", "=", ".", ",", "-", "##", "---", "|",
	"\"", "\x01", " ", " ", " ", "  ", "\n", "\n", "«7»", "«hello»",
}

func scrapsOf(random *rand.Rand, most int) string {
	var text strings.Builder
	for range random.IntN(most + 1) {
		text.WriteString(scraps[random.IntN(len(scraps))])
	}
	return text.String()
}

// scrappyRuns have a start, a middle and an end in common, as the runs of one program do.
func scrappyRuns(random *rand.Rand, count int) []string {
	start, middle, end := scrapsOf(random, 6), scrapsOf(random, 3), scrapsOf(random, 3)
	var runs []string
	for range count {
		run := start + scrapsOf(random, 3) + middle + scrapsOf(random, 3) + end
		runs = append(runs, strings.ReplaceAll(run, " => ", " "))
	}
	return runs
}

func TestAnyOutputGetsOneVerdictWithAReason(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		count := 1 + random.IntN(4)
		tr := trial{reference: scrappyRuns(random, count), program: scrappyRuns(random, count)}
		if random.IntN(2) == 0 {
			asPipe := strings.NewReplacer("«", "", "»", "")
			for i := range count {
				given := scraps[random.IntN(len(scraps))] + " 7\nhello => "
				tr.reference[i] = asPipe.Replace(given + tr.reference[i])
				tr.program[i] = asPipe.Replace(given + tr.program[i])
			}
		}

		verdicts := judgeAll(tr.pairs(), nil)
		isUnexplained := func(v Verdict) bool { return (v.Outcome == Right) != (v.Reason == "") }
		isSame := func(a, b Verdict) bool { return a.Outcome == b.Outcome && a.Reason == b.Reason }
		again := judgeAll(tr.pairs(), nil)
		if slices.ContainsFunc(verdicts, isUnexplained) || !slices.EqualFunc(verdicts, again, isSame) {
			t.Fatalf("%q against %q: %+v", tr.program, tr.reference, verdicts)
		}
	}
}
