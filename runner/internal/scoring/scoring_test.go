package scoring

import (
	"fmt"
	"go/build"
	"path"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

type (
	prices  = map[string]games.Marks
	weights = []scenarios.Named[games.Marks]
)

// testScheme is out of 20.
var testScheme = Scheme{SuiteName: "week4.yaml", Game: "walk", Rubric: []scenarios.Criterion{
	{ID: "builds", Marks: 200, Deductions: prices{games.BuildFailed: 200, games.LayoutFileName: 50}},
	{ID: "runs", Marks: 1000, Deductions: prices{"run/*": 600, games.Flood: 100, "memory/*": 300, games.MemoryLeak: 0}},
	{ID: "style", Marks: 800, Manual: true},
}}

func workWith(codes ...string) Work {
	var work Work
	for _, code := range codes {
		work.Findings = append(work.Findings, games.Finding{Code: code})
	}
	return work
}

func score(t rapid.TB, scheme Scheme, work Work) *reports.Submission {
	t.Helper()
	results, err := scheme.Score(work)
	if err != nil {
		t.Fatal(err)
	}
	return results.Submissions[0]
}

// summary gives the status, the score and each criterion, with a question mark after pending marks.
func summary(s *reports.Submission) string {
	words := []string{string(s.Status), "none"}
	if s.Score != nil {
		words[1] = s.Score.String()
	}
	for _, c := range s.Criteria {
		if c.Pending {
			words = append(words, fmt.Sprintf("%s=%s?", c.ID, c.PendingMarks))
		} else {
			words = append(words, fmt.Sprintf("%s=%s", c.ID, c.Score))
		}
	}
	return strings.Join(words, " ")
}

func deductions(s *reports.Submission) string {
	var words []string
	for _, f := range s.Findings {
		words = append(words, fmt.Sprintf("%s:%s:%s", f.Code, f.Criterion, f.Deduction))
	}
	return strings.Join(words, " ")
}

func checkText(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\nwant %q\ngot  %q", what, want, got)
	}
}

func TestPrices(t *testing.T) {
	for name, test := range map[string]struct {
		codes []string
		want  string
	}{
		"a family":                    {[]string{games.Hang}, "run/hang:runs:6"},
		"a code before its family":    {[]string{games.Flood}, "run/flood:runs:1"},
		"a code that is free":         {[]string{games.MemoryLeak}, "memory/leak:runs:0"},
		"advice":                      {[]string{games.LayoutCase}, "layout/case::0"},
		"no more than is left":        {[]string{games.Hang, games.Crash}, "run/hang:runs:6 run/crash:runs:4"},
		"the dearest is listed first": {[]string{games.Flood, games.Hang}, "run/hang:runs:6 run/flood:runs:1"},
	} {
		checkText(t, name, deductions(score(t, testScheme, workWith(test.codes...))), test.want)
	}
}

func TestTheMostExactPatternWinsAcrossCriteria(t *testing.T) {
	scheme := Scheme{Game: "walk", Rubric: []scenarios.Criterion{
		{ID: "all", Marks: 900, Deductions: prices{"*": 100, "run/hang*": 400}},
		{ID: "family", Marks: 900, Deductions: prices{"run/*": 200}},
		{ID: "code", Marks: 900, Deductions: prices{games.Hang: 300}},
	}}
	got := score(t, scheme, workWith(games.Hang, games.Crash, games.MemoryError))
	checkText(t, "deductions", deductions(got), "run/hang:code:3 run/crash:family:2 memory/error:all:1")
}

func TestOneCauseIsChargedOnce(t *testing.T) {
	work := workWith(games.MemoryError, games.Crash)
	work.Findings[1].SameCauseAs = games.MemoryError
	checkText(t, "deductions", deductions(score(t, testScheme, work)), "memory/error:runs:3 run/crash::0")
}

func TestWhatIsNotShownIsPending(t *testing.T) {
	for _, test := range []struct {
		name, unchecked string
		codes           []string
		want            string
	}{
		{"nothing found", "", nil, "graded 12 builds=2 runs=10 style=8?"},
		{"an unchecked family", "memory/*", nil, "review 2 builds=2 runs=10? style=8?"},
		{"what a finding leaves", "memory/*", []string{games.Hang}, "review 2 builds=2 runs=4? style=8?"},
		{"nothing left", "memory/*", []string{games.Hang, games.Crash}, "graded 2 builds=2 runs=0 style=8?"},
		{"unchecked but shown", games.MemoryError, []string{games.MemoryError}, "graded 9 builds=2 runs=7 style=8?"},
		{"unchecked but free", games.MemoryLeak, nil, "graded 12 builds=2 runs=10 style=8?"},
		{"the file's name is always known", "layout/*", nil, "graded 12 builds=2 runs=10 style=8?"},
	} {
		work := workWith(test.codes...)
		work.Unchecked = []string{test.unchecked}
		checkText(t, test.name, summary(score(t, testScheme, work)), test.want)
	}
}

func unbuilt() Work {
	work := workWith(games.BuildFailed)
	work.SendToReview("It does not build.", "*")
	return work
}

func failed() Work { return Work{Outcome: outcome.Outcome{Error: "the disk is full"}} }

func TestStatuses(t *testing.T) {
	checkText(t, "unbuilt", summary(score(t, testScheme, unbuilt())), "review 0 builds=0 runs=10? style=8?")
	checkText(t, "our failure", summary(score(t, testScheme, failed())), "error none builds=2? runs=10? style=8?")
}

func schemeWithCases(marks games.Marks, cases weights) Scheme {
	return Scheme{Game: "custom", Rubric: []scenarios.Criterion{{ID: "cases", Marks: marks, Cases: cases}}}
}

func differing(name string) outcome.Case {
	difference := games.Finding{Code: games.Differs, Case: name}
	return outcome.Case{Name: name, FailedBy: games.Differs, Difference: &difference}
}

func TestCasesShareACriterion(t *testing.T) {
	scheme := schemeWithCases(1000, weights{{Name: "a", Value: 1}, {Name: "b", Value: 1}, {Name: "c", Value: 1}})
	passing := func(name string) outcome.Case { return outcome.Case{Name: name} }
	crashing := func(name string) outcome.Case { return outcome.Case{Name: name, FailedBy: games.Crash} }
	for _, test := range []struct {
		name             string
		codes            []string
		cases            []outcome.Case
		marks, deduction string
	}{
		{
			"rounding loses nothing", nil, []outcome.Case{differing("a"), differing("b"), differing("c")},
			"graded 0 cases=0",
			"transcript/differs:cases:3.34 transcript/differs:cases:3.33 transcript/differs:cases:3.33",
		},
		{
			"one crash pays for its cases", []string{games.Crash},
			[]outcome.Case{crashing("a"), passing("b"), crashing("c")},
			"graded 3.33 cases=3.33", "run/crash:cases:6.67",
		},
		{
			"a case that was not judged", nil, []outcome.Case{differing("a"), passing("b")},
			"review 0 cases=6.67?", "transcript/differs:cases:3.33",
		},
		{
			"no deduction without a finding", nil, []outcome.Case{crashing("a"), passing("b"), passing("c")},
			"graded 10 cases=10", "",
		},
	} {
		work := workWith(test.codes...)
		work.Cases = test.cases
		got := score(t, scheme, work)
		checkText(t, test.name, summary(got), test.marks)
		checkText(t, test.name, deductions(got), test.deduction)
	}
}

func TestEveryMarkIsEarnedPendingOrDeducted(t *testing.T) {
	codes := []string{games.BuildFailed, games.Hang, games.Crash, games.Flood, games.MemoryError, games.LayoutCase}
	for seed := range 200 {
		work := workWith(rapid.SliceOfDistinct(rapid.SampledFrom(codes), rapid.ID).Example(seed)...)
		work.Unchecked = rapid.SliceOf(rapid.SampledFrom([]string{"memory/*", "build/*"})).Example(seed)
		var cases weights
		for i, weight := range rapid.SliceOfN(rapid.IntRange(1, 700), 1, 9).Example(seed) {
			name := fmt.Sprint(i)
			cases = append(cases, scenarios.Named[games.Marks]{Name: name, Value: games.Marks(weight)})
			if weight%3 != 0 {
				work.Cases = append(work.Cases, differing(name))
			}
		}
		scheme := testScheme
		scheme.Rubric = slices.Concat(scheme.Rubric, schemeWithCases(700, cases).Rubric)

		got := score(t, scheme, work)
		accounted := *got.Score + got.PendingMarks
		for _, finding := range got.Findings {
			accounted += finding.Deduction
		}
		if accounted != 2700 || got.MaxScore != 2700 {
			t.Fatalf("seed %d: %s with %s does not make 27", seed, summary(got), deductions(got))
		}
	}
}

func TestEvidenceOfHiddenCasesIsFlagged(t *testing.T) {
	work := workWith(games.Hang, games.Flood)
	work.Hidden = []string{games.Flood}
	work.Cases = []outcome.Case{differing("open"), differing("secret")}
	work.Cases[1].Hidden = true

	var hidden []bool
	for _, finding := range score(t, testScheme, work).Findings {
		hidden = append(hidden, finding.Hidden)
	}
	if !slices.Equal(hidden, []bool{false, true, false, true}) {
		t.Errorf("hidden: %v", hidden)
	}
}

func filesCalled(names ...string) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range names {
		files[name] = []byte("text\n")
	}
	return files
}

func TestReproduce(t *testing.T) {
	for want, test := range map[string]struct {
		work    Work
		finding games.Finding
	}{
		"a.c b.c --seed 0": {Work{Files: filesCalled("b.c", "a.c")}, games.Finding{Seed: new(uint32(0))}},
		". --case a":       {Work{Files: filesCalled("src/b.c", "Makefile")}, games.Finding{Case: "a"}},
		"./-a.c --case x":  {Work{Files: filesCalled("-a.c")}, games.Finding{Case: "x"}},
		"'my a.txt'":       {work: Work{Files: filesCalled("a.c"), Names: map[string]string{"a.c": "my a.txt"}}},
		".":                {work: Work{Files: filesCalled(strings.Split("abcdefghijklm", "")...)}},
		". --case none":    {finding: games.Finding{Case: "none"}},
	} {
		checkText(t, "command", testScheme.reproduce(test.work, test.finding), "playmark check week4.yaml "+want)
	}
}

func TestARepairIsShownAgainstTheOriginal(t *testing.T) {
	work := Work{
		Files:  map[string][]byte{"walk.c": []byte("int a;\r\nint b\r\n")},
		Repair: &Repair{Files: map[string][]byte{"fixed.c": []byte("int a;\nint b;\n")}},
	}
	got := score(t, testScheme, work)
	checkText(t, "source", got.Sources["fixed.c"], "int a;\nint b;\n")
	if len(got.Repair) != 1 || got.Repair[0].Name != "fixed.c" || got.Repair[0].FirstLine() != 2 {
		t.Errorf("the repair is %+v", got.Repair)
	}
}

func TestAnUnknownGameIsAMistake(t *testing.T) {
	_, err := Scheme{Game: "chess"}.Score()
	checkText(t, "error", fmt.Sprint(err), `these results are for the game "chess", which this playmark does not have`)
}

func TestScoringImportsNothingThatWritesOrRuns(t *testing.T) {
	self, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	impure := []string{"os", "exec", "time", "safefile", "store", "process", "marking"}
	for _, imported := range self.Imports {
		if slices.Contains(impure, path.Base(imported)) {
			t.Errorf("scoring imports %s", imported)
		}
	}
}
