package marking

import (
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/fixture"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
)

const echoSuite = `
game: custom
cases:
  - {name: secret, input: [s], hidden: true}
  - {name: first, input: [a]}
  - {name: second, input: [b]}
rubric:
  - {id: output, marks: 3, cases: all}
`

// An echoer prints the line that it is given, unless its fault changes that run.
type echoer struct {
	fault func(line string, launch games.Launch, t *games.Transcript)
}

func (e echoer) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	line := player("").Line
	t := games.Transcript{Screen: line + "\n"}
	if e.fault != nil {
		e.fault(line, launch, &t)
	}
	return t, nil
}

func tryEchoCases(t *testing.T, program games.Program) (*games.Exam, []outcome.Case) {
	t.Helper()
	a := &Assessor{suite: fixture.Suite(t, echoSuite, nil), reference: playback.NewReference(echoer{})}
	exam := &games.Exam{Program: program}
	cases, err := a.tryCases(t.Context(), exam, a.wordingOf(exam.Run))
	fixture.Must(t, err)
	exam.Conclude()
	return exam, cases
}

func summary(cases []outcome.Case) string {
	var parts []string
	for _, c := range cases {
		parts = append(parts, c.Name+"="+c.FailedBy)
	}
	return strings.Join(parts, " ")
}

func TestAWrongOutputFailsOnlyItsCase(t *testing.T) {
	exam, cases := tryEchoCases(t, echoer{func(line string, _ games.Launch, t *games.Transcript) {
		t.Screen = strings.ReplaceAll(t.Screen, "b", "B")
	}})
	if got := summary(cases); got != "first= second=transcript/differs secret=" || exam.Findings != nil {
		t.Fatalf("got %s, and %+v", got, exam.Findings)
	}
	failed := cases[1]
	if failed.Difference.Message != `In case "second": screen differs at line 1.` || len(failed.Diffs) != 1 {
		t.Errorf("got %+v", failed.Difference)
	}
}

func TestCasesThatCrashShareOneFindingWithVisibleEvidence(t *testing.T) {
	exam, cases := tryEchoCases(t, echoer{func(line string, _ games.Launch, t *games.Transcript) {
		if line != "a" {
			t.Ending = games.Crashed
		}
	}})
	if got := summary(cases); got != "first= second=run/crash secret=run/crash" {
		t.Errorf("got %s", got)
	}
	crash := exam.Finding(games.Crash)
	if crash.Case != "second" || crash.FailedRuns != 2 || crash.TotalRuns != 3 || exam.Hidden != nil {
		t.Errorf("got %+v, with %v hidden", crash, exam.Hidden)
	}
}

func TestAMemoryErrorInAHiddenCaseIsHiddenAndFailsNoCase(t *testing.T) {
	exam, cases := tryEchoCases(t, echoer{func(line string, launch games.Launch, t *games.Transcript) {
		if line == "s" && launch.Sanitized {
			t.Memory = &games.MemoryFault{Description: "a read past the end"}
		}
	}})
	if got := summary(cases); got != "first= second= secret=" {
		t.Errorf("got %s", got)
	}
	if !exam.Has(games.MemoryError) || !slices.Equal(exam.Hidden, []string{games.MemoryError}) {
		t.Errorf("got %+v, with %v hidden", exam.Findings, exam.Hidden)
	}
}

func TestACaseThatFailsOnlyOnceIsLeftToAPerson(t *testing.T) {
	runs := 0
	exam, cases := tryEchoCases(t, echoer{func(_ string, _ games.Launch, t *games.Transcript) {
		runs++
		if runs == 1 {
			t.Screen = "noise"
		}
	}})
	if got := summary(cases); got != "second= secret=" || len(exam.Review) != 1 {
		t.Errorf("got %s, and the review %q", got, exam.Review)
	}
}

func TestACaseThatHangsIsNotTriedUnderTheSanitizers(t *testing.T) {
	var sanitized []string
	tryEchoCases(t, echoer{func(line string, launch games.Launch, t *games.Transcript) {
		if launch.Sanitized {
			sanitized = append(sanitized, line)
		}
		if line == "a" {
			t.Ending = games.Hung
		}
	}})
	if !slices.Equal(sanitized, []string{"b", "s"}) {
		t.Errorf("got %q", sanitized)
	}
}

func TestASelectionMustSelectSomething(t *testing.T) {
	suite := fixture.Suite(t, echoSuite, nil)
	fixture.Must(t, CheckSelection(suite, Options{Case: "secret"}))
	for want, options := range map[string]Options{
		`there is no case "frist" (did you mean "first"?)`: {Case: "frist"},
		"--seed does not apply":                            {Seed: new(uint32(1))},
	} {
		if err := CheckSelection(suite, options); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
