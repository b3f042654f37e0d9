package marking

import (
	"strconv"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/fixture"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
)

const generatedEcho = `
game: custom
cases:
  - {name: any, runs: 50, generate: "line(integer(0, 999))"}
`

// tryDrawnCases marks a program against an echoer without faults.
func tryDrawnCases(t *testing.T, suite string, options Options, program games.Program) (*games.Exam, []outcome.Case) {
	t.Helper()
	options.Observer = silence{}
	a := &Assessor{suite: fixture.Suite(t, suite, nil), options: options, reference: playback.NewReference(echoer{})}
	fixture.Must(t, a.drawInputs(t.Context()))

	exam := &games.Exam{Program: program}
	cases, err := a.tryCases(t.Context(), exam, a.wordingOf(exam.Run))
	fixture.Must(t, err)
	exam.Conclude()
	return exam, cases
}

type silence struct{}

func (silence) Say(string)        {}
func (silence) Progress(int, int) {}

// faultyFrom spoils each run on a number that is at least the bound.
func faultyFrom(bound int, spoil func(games.Launch, *games.Transcript)) echoer {
	return echoer{func(line string, launch games.Launch, t *games.Transcript) {
		if number, _ := strconv.Atoi(line); number >= bound {
			spoil(launch, t)
		}
	}}
}

func misprint(_ games.Launch, t *games.Transcript) { t.Screen = "wrong\n" }

func TestEachKindOfFaultIsShrunkToItsBound(t *testing.T) {
	for code, spoil := range map[string]func(games.Launch, *games.Transcript){
		games.Differs: misprint,
		games.Crash:   func(_ games.Launch, t *games.Transcript) { t.Ending = games.Crashed },
		games.MemoryError: func(launch games.Launch, t *games.Transcript) {
			if launch.Sanitized {
				t.Memory = &games.MemoryFault{Description: "a read past the end"}
			}
		},
	} {
		exam, cases := tryDrawnCases(t, generatedEcho, Options{}, faultyFrom(321, spoil))
		found := exam.Finding(code)
		if code == games.Differs {
			found = cases[0].Difference
		}
		if found == nil || found.Given != `the input "321\n"` || found.FailedRuns < 2 || found.Replay == "" {
			t.Errorf("%s: got %+v", code, found)
		}
	}
}

func TestEachGeneratedCaseCountsItsOwnDifferences(t *testing.T) {
	const suite = generatedEcho + `
  - {name: small, runs: 10, generate: "line(integer(0, 99))"}
  - {name: large, runs: 20, generate: "line(integer(500, 999))"}
  - {name: written, input: [7]}
`
	exam, cases := tryDrawnCases(t, suite, Options{}, faultyFrom(321, misprint))
	if got := summary(cases); got != "any=transcript/differs small= large=transcript/differs written=" {
		t.Fatalf("got %s", got)
	}
	large := cases[2].Difference
	if large.FailedRuns != 20 || large.TotalRuns != 20 || large.Given != `the input "500\n"` || len(exam.Findings) > 0 {
		t.Errorf("got %+v, and %+v", large, exam.Findings)
	}
}

func TestAGeneratedFailureThatDoesNotRepeatIsPending(t *testing.T) {
	hasFailed := false
	failsOnce := faultyFrom(321, func(_ games.Launch, t *games.Transcript) {
		if !hasFailed {
			t.Screen = "wrong\n"
		}
		hasFailed = true
	})
	exam, cases := tryDrawnCases(t, generatedEcho, Options{}, failsOnce)
	if !cases[0].Pending || cases[0].FailedBy != "" || len(exam.Review) != 1 {
		t.Errorf("got %+v, and %q", cases[0], exam.Review)
	}
}

func TestTheSaltChangesTheInputsAndASeedSelectsOne(t *testing.T) {
	typed := func(suite string, options Options) string {
		var lines []string
		tryDrawnCases(t, suite, options, echoer{func(line string, launch games.Launch, _ *games.Transcript) {
			if !launch.Sanitized {
				lines = append(lines, line)
			}
		}})
		return strings.Join(lines, " ")
	}

	usual, again := typed(generatedEcho, Options{}), typed(generatedEcho, Options{})
	salted := typed("salt: pepper"+generatedEcho, Options{})
	if usual != again || usual == salted {
		t.Errorf("got %s\nthen %s\nand with a salt %s", usual, again, salted)
	}
	alone := typed(generatedEcho, Options{Seed: new(uint32(1))})
	if first := strings.Fields(usual)[0]; alone != first {
		t.Errorf("seed 1 gives %s, and the first run %s", alone, first)
	}
}
