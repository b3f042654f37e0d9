package answers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"playmark/games"
)

// A recordedAssignment is a line of the file of outputs that docs/performance.md describes.
type recordedAssignment struct {
	Assignment       string
	Inputs, Expected []string
	Programs         []struct {
		Label   string
		Outputs []string
	}
}

// TestRecordedOutputs measures the file that RECORDED_OUTPUTS names. With -v it shows each program that is misjudged.
func TestRecordedOutputs(t *testing.T) {
	path := os.Getenv("RECORDED_OUTPUTS")
	if path == "" {
		t.Skip("RECORDED_OUTPUTS names no file")
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}

	counts := map[string]*[3]int{"wrong": {}, "wording": {}}
	for record := range bytes.Lines(content) {
		var a recordedAssignment
		if err := json.Unmarshal(record, &a); err != nil {
			t.Fatal(err)
		}
		for i, program := range a.Programs {
			worst, about := a.judge(program.Outputs)
			counts[program.Label][worst]++
			if (program.Label == "wrong") != (worst == Wrong) {
				t.Logf("%s/%d, %s: %s", a.Assignment, i, program.Label, about)
			}
		}
	}

	t.Logf("accepted, pending, failed: wrong %v, right answers %v", *counts["wrong"], *counts["wording"])
	share := func(label string, outcome Outcome) float64 {
		c := counts[label]
		return float64(c[outcome]) / float64(c[Right]+c[Unsure]+c[Wrong])
	}
	if share("wrong", Right) > 0.01 || share("wrong", Unsure) > 0.1 {
		t.Error("too many wrong programs are not failed")
	}
	if share("wording", Wrong) > 0.1 || share("wording", Right) < 0.5 {
		t.Error("too few right programs are accepted")
	}
}

// judge returns the worst outcome of a program's cases.
func (a recordedAssignment) judge(outputs []string) (worst Outcome, about string) {
	how := games.Comparison{Level: games.Answers}
	var pairs []Pair
	for i, input := range a.Inputs {
		run := func(output string) Run { return Run{Screen: asBytes(output), Given: asBytes(input), How: how} }
		pairs = append(pairs, Pair{Expected: run(a.Expected[i]), Actual: run(outputs[i])})
	}
	for i, verdict := range judgeAll(pairs, nil) {
		differs := strings.Join(strings.Fields(a.Expected[i]), " ") != strings.Join(strings.Fields(outputs[i]), " ")
		if verdict.Outcome > worst || worst == Right && differs {
			worst = verdict.Outcome
			about = fmt.Sprintf("%d %s\n%.200q\n%.200q", worst, verdict.Reason, a.Expected[i], outputs[i])
		}
	}
	return worst, about
}

// asBytes undoes the file's Latin-1.
func asBytes(s string) string {
	var raw []byte
	for _, r := range s {
		raw = append(raw, byte(r))
	}
	return string(raw)
}

// judgeAll does as marking does: it learns from all pairs, and judges those that differ.
func judgeAll(pairs []Pair, synonyms Synonyms) []Verdict {
	var expected []Run
	for _, pair := range pairs {
		expected = append(expected, pair.Expected)
	}
	reader := NewKey(expected, synonyms).Reader(pairs)

	verdicts := make([]Verdict, len(pairs))
	for i, pair := range pairs {
		expected, actual := games.Inline(pair.Expected.Screen), games.Inline(pair.Actual.Screen)
		difference, _ := pair.Expected.How.Compare(expected, actual, true)
		if difference != nil {
			verdicts[i] = reader.Judge(pair)
		}
	}
	return verdicts
}
