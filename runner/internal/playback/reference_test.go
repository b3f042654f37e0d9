package playback

import (
	"strings"
	"sync"
	"testing"

	"playmark/games"
	"playmark/runner/internal/fixture"
)

func TestTheReferencePlaysEachInputOnce(t *testing.T) {
	suite := fixture.Suite(t, `
game: custom
cases:
  - {name: first, input: [a, b]}
  - {name: same-input, input: [a, b], weight: 2}
  - {name: joined, input: [a b]}
  - {name: arguments, input: [a, b], args: [x]}
  - {name: files, input: [a, b], input_files: {in.txt: x}}
  - {name: seeded, input: [a, b], seed: 3}
  - {name: clocked, input: [a, b], clock: 3}
  - {name: quiet, input: [a, b], echo: false}
`, nil)
	runs := 0
	reference := NewReference(games.Engine(func(*games.Console) { runs++ }))
	defer reference.Close()

	var students sync.WaitGroup
	for range 4 {
		students.Go(func() {
			for _, c := range suite.Cases {
				if _, err := reference.Play(t.Context(), c); err != nil {
					t.Error(err)
				}
			}
		})
	}
	students.Wait()
	if want := len(suite.Cases) - 1; runs != want {
		t.Errorf("it ran %d times, want %d", runs, want)
	}
}

type crasher struct{}

func (crasher) Run(games.Launch, games.Player) (games.Transcript, error) {
	return games.Transcript{Ending: games.Crashed, Cause: "crashed"}, nil
}

func TestAFailingReferenceIsTheTeachersMistake(t *testing.T) {
	_, err := Expected(t.Context(), customCase(t, "input: [a]", nil), NewReference(crasher{}))
	if !games.IsMistake(err) || !strings.Contains(err.Error(), `suite.yaml:3:5: in case "one" the reference solution`) {
		t.Errorf("got %v", err)
	}
}

func TestAWrittenExpectationNeedsNoReference(t *testing.T) {
	expected, err := Expected(t.Context(), customCase(t, "expect: {screen: hi}", nil), NewReference(crasher{}))
	if err != nil || expected.screen.written.Inline != "hi" {
		t.Errorf("got %+v, %v", expected, err)
	}
}
