package scoring

import (
	"fmt"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// deskWithCases has only ann. Her program passes a, differs in b, crashes in c, and leaves d to a person.
func deskWithCases(t *testing.T) *desk {
	work := workWith(games.Crash, games.LayoutPortable)
	work.ID = "ann"
	work.Files = map[string][]byte{"a.c": []byte("one\ntwo\n")}
	work.Cases = []outcome.Case{
		{Name: "a"},
		{Name: "b", FailedBy: games.Differs, Difference: &games.Finding{Code: games.Differs, Case: "b"}},
		{Name: "c", FailedBy: games.Crash},
		{Name: "d", Pending: true},
	}
	var shares weights
	for _, c := range work.Cases {
		shares = append(shares, scenarios.Named[games.Marks]{Name: c.Name, Value: games.OneMark})
	}
	rubric := []scenarios.Criterion{
		{ID: "runs", Marks: 200, Deductions: prices{"run/*": 100}},
		{ID: "cases", Marks: 800, Cases: shares},
	}
	return &desk{t: t, scheme: Scheme{Game: "custom", Rubric: rubric}, class: []Work{work}}
}

// withVerdicts is like file, for rows that may say pass or fail.
func withVerdicts(rows string) OverridesFile {
	f := file("a.csv", strings.Fields(strings.NewReplacer("pass", "1", "fail", "0").Replace(rows))...)
	for i, row := range strings.Fields(rows) {
		f.Rows[i].Verdict = strings.HasSuffix(row, "pass") || strings.HasSuffix(row, "fail")
	}
	return f
}

func TestFindingsCasesAndMarksAgreeUnderEveryOverride(t *testing.T) {
	for rows, want := range map[string]string{
		"":                "review 3 runs=1 cases=2? | pass fail fail pending | crash=3 differs=2",
		"ann,case:d,pass": "graded 5 runs=1 cases=4 | pass fail fail pass | crash=3 differs=2",
		"ann,case:d,fail": "graded 3 runs=1 cases=2 | pass fail fail fail | crash=3 differs=2 differs=2",
		"ann,cases,8":     "graded 9 runs=1 cases=8 | pass fail fail pending | crash=1",
		"ann,cases,5":     "graded 6 runs=1 cases=5 | pass fail fail pending | crash=2 differs=2",

		"ann,case:d,pass ann,Case:b,pass":         "graded 7 runs=1 cases=6 | pass pass fail pass | crash=3",
		"ann,case:d,pass ann,finding:run/crash,0": "graded 8 runs=2 cases=6 | pass fail pass pass | differs=2",
		"ann,case:d,pass ann,finding:run/crash,2.5": "graded 5.5 runs=0 cases=5.5 | pass fail fail pass | " +
			"crash=2.5 differs=2",
	} {
		d := deskWithCases(t)
		d.report(withVerdicts(rows))

		got := []string{summary(d.ann()), "|"}
		for _, c := range d.ann().Cases {
			got = append(got, string(c.Status))
		}
		got = append(got, "|")
		for _, f := range d.ann().Findings {
			if f.Deduction > 0 {
				got = append(got, fmt.Sprint(f.Code[strings.Index(f.Code, "/")+1:], "=", f.Deduction))
			}
		}
		checkText(t, rows, strings.Join(got, " "), want)
	}
}

func TestDecisionsThatDoNotFitAreMistakes(t *testing.T) {
	for row, want := range map[string]string{
		"ann,finding:run/hang,0":           `ann has no finding "run/hang"`,
		"ann,finding:run/crash,11":         "finding:run/crash must be from 0 to 10, not 11",
		"ann,finding:layout/portability,1": "no criterion has a price for layout/portability; use an adjustment",
		"ann,case:bb,pass":                 `there is no case "bb"`,
		"ann,case:b,1":                     "a case takes pass or fail, not 1",
		"ann,runs,pass":                    "only a case can pass or fail; runs takes a number",
	} {
		if err := deskWithCases(t).try(nil, withVerdicts(row)); !strings.Contains(fmt.Sprint(err), "a.csv:2: "+want) {
			t.Errorf("%s gives %v", row, err)
		}
	}
}

func TestACommentNeedsALineThatIsThere(t *testing.T) {
	for source, want := range map[games.Place]string{
		{File: "a.c", Line: 2}: "<nil>",
		{File: "a.c", Line: 3}: "a.csv:2: a.c of ann has only 2 lines",
		{File: "b.c", Line: 1}: `a.csv:2: ann has no file "b.c" (did you mean "a.c"?)`,
	} {
		comment := file("a.csv", "ann,,,Why?")
		comment.Rows[0].Source = source
		checkText(t, source.String(), fmt.Sprint(deskWithCases(t).try(nil, comment)), want)
	}
}

func TestEachMarkersAdjustmentCounts(t *testing.T) {
	for rows, want := range map[string]string{
		"ann,adjustment,-50%,,Kim ann,adjustment,2,,Lee":    "8",
		"ann,adjustment:late,-50% ann,adjustment:bonus,2":   "8",
		"ann,adjustment,-50%,,Kim ann,adjustment,-50%,,Lee": "6", // as in format 1
	} {
		d := newDesk(t)
		d.report(file("a.csv", strings.Fields(rows)...))
		checkText(t, rows, d.ann().Score.String(), want)
	}
}

func TestAStudentWhoHandedInNothingIsListedWhileExcused(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "anne,excused,1"))
	d.expect("", `warning: a.csv:2: anne has no submission, and is listed as excused (did you mean "ann"?)`)
	if anne := d.results.Submissions[1]; anne.ID != "anne" || !anne.Excused || anne.PendingMarks > 0 {
		t.Errorf("got %+v", anne)
	}

	d.report(file("a.csv"))
	if len(d.results.Submissions) != len(d.class) {
		t.Error("she is still listed")
	}
}
