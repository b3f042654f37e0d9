package jumble

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"playmark/games"
)

// listValue puts an item on each line of a scenario.
func listValue(items ...string) games.Value {
	var list games.Value
	for i, item := range items {
		list.Items = append(list.Items, games.Value{Text: item, At: games.Place{File: "s.yaml", Line: i + 1}})
	}
	return list
}

func mustConfigure(t *testing.T, settings games.Settings) games.Setup {
	t.Helper()
	setup, err := Game.Configure(settings)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestTheDictionaryThatAProgramGets(t *testing.T) {
	for name, c := range map[string]struct {
		settings games.Settings
		file     string
	}{
		"dictionary.txt": {games.Settings{"words": listValue("cat", "ACT", "Cat")}, "2\nACT\nCAT\n"},
		"words.dat": {
			games.Settings{"dictionary": {Data: []byte("god\r\ndog")}, "dictionary_name": {Text: "words.dat"}},
			"2\nDOG\nGOD\n",
		},
	} {
		launch := games.Launch{Files: map[string]string{}}
		err := mustConfigure(t, c.settings).Stage(&launch)
		if err != nil || launch.StandIn != name || !maps.Equal(launch.Files, map[string]string{name: c.file}) {
			t.Errorf("%s: got %+v, %v", name, launch, err)
		}
	}
}

func TestTheDictionaryThatTheEngineUses(t *testing.T) {
	named := games.Settings{"words": listValue("TAC"), "dictionary_name": {Text: "words.dat"}}
	for _, c := range []struct {
		settings games.Settings
		files    map[string]string
		want     []string
	}{
		{nil, nil, []string{"ACT", "CAT"}},
		{named, nil, []string{"TAC"}},
		{named, map[string]string{"words.dat": "1\nATC\n"}, []string{"ATC"}},
		{named, map[string]string{"words.dat": ""}, []string{"TAC"}},
		{named, map[string]string{"dictionary.txt": "1\nATC\n"}, []string{"TAC"}},
	} {
		engine := mustConfigure(t, c.settings).Engine()
		transcript, _ := engine.Run(games.Launch{Files: c.files}, games.Typing([]string{"y", "tca"}))
		if got := transcript.Files[OutputFile]; got != string(appendAnswers(nil, "TCA", c.want)) {
			t.Errorf("with the files %q: got %q, want %v", c.files, got, c.want)
		}
	}
}

func TestDictionaryNameIsAPlainFileName(t *testing.T) {
	for _, name := range []string{"", ".", "..", "a/b", `a\b`, "a\x00", "jumbleout.txt"} {
		_, err := Game.Configure(games.Settings{"dictionary_name": {Text: name}})
		if err == nil || err.Error() != "dictionary_name must be a plain file name other than jumbleout.txt" {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestEachMistakeInTheSettingsIsReported(t *testing.T) {
	_, err := Game.Configure(games.Settings{"dictionary": {Text: "empty.txt"}, "words": listValue("r2", "cat", "c?t")})
	want := `empty.txt: the file is empty
s.yaml:1: word "r2" has '2', which is no letter
s.yaml:3: word "c?t" has '?', which is no letter`
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestAWrongCountIsAWarning(t *testing.T) {
	setup := mustConfigure(t, games.Settings{"dictionary": {Text: "d.txt", Data: []byte("3\nACT\nCAT\n")}})
	if got := setup.Warnings(); !slices.Equal(got, []string{"d.txt: the count line says 3, but 2 entries follow"}) {
		t.Errorf("got %q", got)
	}
}

func TestPuzzlesAreCheckedAndTyped(t *testing.T) {
	setup := mustConfigure(t, nil)
	good := games.Plan{Moves: new(listValue("tca", "god"))}
	for _, plan := range []games.Plan{good, {RawInput: true}} {
		if err := setup.Check(plan); err != nil {
			t.Errorf("%+v: %v", plan, err)
		}
	}
	if got := setup.Script(good, 0); !slices.Equal(got, []string{"Y", "TCA", "Y", "GOD", "N"}) {
		t.Errorf("typed %q", got)
	}

	for want, plan := range map[string]games.Plan{
		"needs puzzles, puzzles_file or input": {},
		`s.yaml:2: puzzle "r2"`:                {Moves: new(listValue("tca", "r2"))},
	} {
		if err := setup.Check(plan); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
