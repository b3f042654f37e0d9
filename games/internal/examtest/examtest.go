// Package examtest tests an examiner in process, on programs that are written in Go.
//
// A test writes a student's program as a [games.Engine], gives it a fault or another wording,
// and says in a [Case] what the verdict has to be. No compiler and no sandbox take part.
package examtest

import (
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

// A Case is a program and the whole of the verdict that it deserves.
type Case struct {
	Name    string
	Program games.Program
	// Codes lists every finding, in any order. One that follows from another is written "code<cause".
	Codes []string
	// Says is a part of some message, note or reason for review.
	Says string
	// Pending lists the codes that have to wait for a person.
	Pending []string
}

// Run examines each program as a subtest.
func Run(t *testing.T, game *games.Game, cases []Case) {
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			verdict := Examine(t, game, &games.Exam{Program: c.Program, FirstSeed: 1})
			c.check(t, verdict)
		})
	}
}

// Examine holds the exam with the game's default settings.
func Examine(t *testing.T, game *games.Game, exam *games.Exam) games.Verdict {
	t.Helper()
	setup, err := game.Configure(nil)
	if err != nil {
		t.Fatal(err)
	}
	if err := setup.(games.Examiner).Examine(exam); err != nil {
		t.Fatal(err)
	}
	exam.Conclude()
	return exam.Verdict
}

func (c Case) check(t *testing.T, verdict games.Verdict) {
	var codes []string
	texts := slices.Concat(verdict.Review, verdict.Notes)
	for _, f := range verdict.Findings {
		code := f.Code
		if f.SameCauseAs != "" {
			code += "<" + f.SameCauseAs
		}
		codes = append(codes, code)
		texts = append(texts, f.Message)
	}
	said := strings.Join(texts, "\n")

	if !sameItems(codes, c.Codes) {
		t.Errorf("found %q, want %q\n%s", codes, c.Codes, said)
	}
	if !sameItems(verdict.Unchecked, c.Pending) {
		t.Errorf("left %q pending, want %q\n%s", verdict.Unchecked, c.Pending, said)
	}
	if !strings.Contains(said, c.Says) {
		t.Errorf("%q is not in\n%s", c.Says, said)
	}
}

func sameItems(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// Ask shows a prompt and returns the line that is typed, which is empty once the input has ended.
func Ask(console *games.Console, prompt string) string {
	console.Print(prompt)
	line, _ := console.ReadLine()
	return line
}

// What an engine prints, as its last output, to have [Failing] end its run in a way that Go code cannot.
const (
	Crash    = "<crash>"
	Hang     = "<hang>"
	Overflow = "<overflow>" // which only the sanitized build notices
)

// Failing is an engine that can crash, hang and overrun an array.
type Failing games.Engine

// Run plays the engine, and turns what it printed last into the way that it ended.
func (f Failing) Run(launch games.Launch, player games.Player) (games.Transcript, error) {
	t, err := games.Engine(f).Run(launch, player)
	endsIn := func(mark string) bool { return strings.HasSuffix(t.Screen, mark) }
	switch {
	case endsIn(Crash):
		t.Ending = games.Crashed
		t.Cause = "crashed"
	case endsIn(Hang):
		t.Ending = games.Hung
		t.Cause = "never ends"
	case endsIn(Overflow) && launch.Sanitized:
		t.Memory = &games.MemoryFault{Description: "an overflow"}
	}

	for _, mark := range []string{Crash, Hang, Overflow} {
		t.Screen = strings.TrimSuffix(t.Screen, mark)
	}
	return t, err
}
