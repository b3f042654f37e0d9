package swap

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

func listValue(items ...string) games.Value {
	list := games.Value{At: games.Place{File: "s.yaml", Line: 3}}
	for _, item := range items {
		list.Items = append(list.Items, games.Value{Text: item})
	}
	return list
}

func scalarValue(text string) games.Value {
	scalar := listValue(text)
	scalar.Text = text
	return scalar
}

func mustConfigure(t *testing.T, settings games.Settings) games.Setup {
	t.Helper()
	setup, err := Game.Configure(settings)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func TestLibcChoosesTheBoard(t *testing.T) {
	// The first rand() after srand(1) is 1804289383, 0, 41 and 16807.
	for libc, want := range map[string]int{"": 9383, "glibc": 9383, "musl": 0, "msvc": 41, "macos": 6807} {
		engine := mustConfigure(t, games.Settings{"libc": {Text: libc}}).Engine()
		transcript, _ := engine.Run(games.Launch{Clock: 1}, games.Typing(nil))
		if got := lastDrawn(transcript.Screen)[1][1]; got != want {
			t.Errorf("%q: the board starts with %d, want %d", libc, got, want)
		}
	}
}

func TestAWrittenBoardIsForTheEngineAlone(t *testing.T) {
	b := ascending()
	setup := mustConfigure(t, games.Settings{"board": listValue("20 10", fmt.Sprint(b[2:]))})
	got := setup.Script(games.Plan{Moves: new(scalarValue("solve"))}, 0)
	if !slices.Equal(got, []string{"1 1 1 2"}) {
		t.Errorf("solved by %q", got)
	}

	err := setup.Stage(&games.Launch{})
	if errorText(err) != "s.yaml:3: a real program deals its own board; give a seed in place of board" {
		t.Errorf("for a real program: got %v", err)
	}
}

func TestAShortBoardIsAMistake(t *testing.T) {
	_, err := Game.Configure(games.Settings{"board": listValue("1 2", "3")})
	if errorText(err) != "s.yaml:3: a board has 36 numbers, not 3" {
		t.Errorf("got %v", err)
	}
}

func TestTheConventionIsKeptForTheExaminer(t *testing.T) {
	key, _ := games.FindKey(Game.Settings, "convention")
	last := key.Choices[len(key.Choices)-1]
	if got := mustConfigure(t, games.Settings{"convention": {Text: last}}).(*setup).convention; got != last {
		t.Errorf("got %q, want %q", got, last)
	}
}

func TestWhatACaseNeeds(t *testing.T) {
	seeded := mustConfigure(t, nil)
	written := mustConfigure(t, games.Settings{"board": scalarValue(fmt.Sprint(ascending()))})
	withMoves := func(moves games.Value) games.Plan { return games.Plan{HasSeed: true, Moves: &moves} }

	for _, c := range []struct {
		setup games.Setup
		plan  games.Plan
		want  string
	}{
		{written, games.Plan{}, ""},
		{written, games.Plan{HasSeed: true}, "give a seed or a board, not both"},
		{seeded, games.Plan{}, "a swap case needs seed, seeds or board"},
		{seeded, withMoves(scalarValue("solve")), ""},
		{seeded, withMoves(scalarValue("1 1 1 2; 1 2 1 3")), ""},
		{seeded, withMoves(listValue("nonsense")), ""},
		{seeded, withMoves(scalarValue("slove")), `s.yaml:3: swaps must be a list of moves or "solve", not "slove"`},
	} {
		if got := errorText(c.setup.Check(c.plan)); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.plan, got, c.want)
		}
	}
}

func TestOnlyALineOfTheSolveCommandIsSplit(t *testing.T) {
	plan := games.Plan{Moves: new(listValue("1 1 1 2; 1 2 1 3", "10 20; 20 30", "q"))}
	got := mustConfigure(t, nil).Script(plan, 0)
	if !slices.Equal(got, []string{"1 1 1 2", "1 2 1 3", "10 20; 20 30", "q"}) {
		t.Errorf("typed %q", got)
	}
}

func TestFactsAreReadOffTheScreen(t *testing.T) {
	b := ascending()
	b[0], b[1], b[2] = 30, 10, 20
	setup := mustConfigure(t, nil)

	for typed, want := range map[string]map[string]string{
		"1 1 1 2":                      factsOf(false, 1, 0),
		"1 1 2 2/help/1 1 1 2/1 2 1 3": factsOf(true, 2, 1),
	} {
		got := setup.Observe(playBoard(b, strings.Split(typed, "/")...))
		if !maps.Equal(got, want) {
			t.Errorf("%s: got %v", typed, got)
		}
	}

	if got := setup.Observe(games.Transcript{Screen: "Hello\n"}); got != nil {
		t.Errorf("without a board: got %v", got)
	}
}
