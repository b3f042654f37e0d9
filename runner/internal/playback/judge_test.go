package playback

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/fixture"
	"playmark/scenarios"
)

// greeter greets each name that is typed, and logs its clock.
var greeter = games.Engine(func(c *games.Console) {
	c.WriteFile("log.txt", fmt.Sprintln(c.Clock))
	for {
		c.Print("Name? ")
		name, ok := c.ReadLine()
		if !ok {
			c.Print("\n")
			return
		}
		c.Print("Hello, " + name + ". \n")
	}
})

func customCase(t *testing.T, keys string, others fixture.Files) *scenarios.Case {
	t.Helper()
	return fixture.Suite(t, "game: custom\ncases:\n  - {name: one, "+keys+"}\n", others).Cases[0]
}

func play(t *testing.T, program games.Program, c *scenarios.Case) *Playback {
	t.Helper()
	played, err := Stage{Runner: Once(program)}.Play(t.Context(), c)
	fixture.Must(t, err)
	t.Cleanup(played.Close)
	return played
}

func TestJudging(t *testing.T) {
	const trimmed = `input: [Al], expect: {screen: "Name? Al\nHello, Al.\nName?\n"}`
	for name, test := range map[string]struct {
		keys  string
		usual games.Level
		want  string
	}{
		"the usual level":     {trimmed, games.Trim, ""},
		"a stricter usual":    {trimmed, games.Exact, "screen differs at line 2"},
		"the case's level":    {"compare: trim, " + trimmed, games.Exact, ""},
		"without the echo":    {`echo: false, input: [A], expect: {screen: "Name? Hello, A.\nName?"}`, games.Trim, ""},
		"a fact":              {"expect: {exit_code: 2}", games.Trim, "exit_code is 0, expected 2"},
		"a file":              {"seed: 7, expect: {files: {log.txt: 8}}", games.Trim, "log.txt differs at line 1"},
		"a file of all seeds": {`seeds: 7..8, expect: {files: {log.txt: "7\n8\n"}}`, games.Exact, ""},
		"no file":             {"expect: {files: {a.txt: x}}", games.Trim, "a.txt was not written (but log.txt was)"},
		"a given file":        {"input_files: {a.txt: x}, expect: {files: {a.txt: x}}", games.Trim, ""},
		"a saved screen":      {"expect: {screen_file: notepad.txt}", games.Exact, ""},
		"the failing seed": {
			`seeds: 4..6, expect: {screen: "Name?\nOther\nName?"}`, games.Trim, "screen differs at line 2 (seed 5)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := customCase(t, test.keys, fixture.Files{"notepad.txt": "\ufeffName? "})
			judgement, err := play(t, greeter, c).Judge(t.Context(), Written(c), test.usual)
			fixture.Must(t, err)
			got := strings.Join(judgement.Problems, "; ")
			if got != test.want || judgement.Passed() != (test.want == "") {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestADiffListsOnlyTheInputBeforeIt(t *testing.T) {
	c := customCase(t, `input: [Al, Bo], expect: {screen: "Name? Al\nHi, Al.\n"}`, nil)
	judgement, err := play(t, greeter, c).Judge(t.Context(), Written(c), games.Trim)
	fixture.Must(t, err)
	if typed := judgement.Diffs[0].Typed; !slices.Equal(typed, []string{"Al"}) {
		t.Errorf("got %q", typed)
	}
}

func TestAScreenLargerThanMemoryIsKeptWhole(t *testing.T) {
	line := strings.Repeat("x", MaxInMemory/2) + "\n"
	loud := games.Engine(func(c *games.Console) { c.Print(line) })
	played := play(t, loud, customCase(t, "seeds: 1..3", nil))

	screen, err := Head(played.Screen(), 2*MaxInMemory)
	fixture.Must(t, err)
	if screen != strings.Repeat(line, 3) || played.screen.text != nil {
		t.Errorf("got %d bytes, with %d in memory", len(screen), len(played.screen.text))
	}
}

func TestABrokenCheckerIsNoRejection(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	const broken = `the checker failed on case "one": exit status 1: oops`
	for checker, want := range map[string]string{
		`grep -q Al "$PLAYMARK_DIR/input.txt" && grep -q Hello`: "",
		`echo "not in $PLAYMARK_CASE"; exit 1`:                  "not in one",
		"exit 1":                                                "the checker rejects the output",
		"echo oops >&2; exit 1":                                 broken,
	} {
		c := customCase(t, "input: [Al]", nil)
		c.Suite.Checker = checker
		judgement, err := play(t, greeter, c).Judge(t.Context(), nil, games.Trim)
		got := strings.Join(judgement.Problems, "; ")
		if err != nil {
			got += err.Error()
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", checker, got, want)
		}
	}
}
