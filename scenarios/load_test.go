package scenarios

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func TestMistakesInADocument(t *testing.T) {
	checkMistakes(t, "", map[string]string{
		"»":                               "the file is empty",
		"»- game: walk":                   "a scenario must be a mapping",
		"»cases: [{seed: 1}]":             "the key game is missing",
		"game: »wlak\ncases: [{seed: 1}]": `unknown game "wlak" (did you mean "walk"?)`,
		"format: »2\nanything: new":       `this playmark reads format 1, not "2"`,
		"»game: walk\n":                   "the document has no cases",
		"game: walk\ncases: »{seed: 1}":   "cases must be a list",
		"game: walk\ncases: [»1]":         "a case must be a mapping",
	})
}

func TestMisplacedKeysAreSentHome(t *testing.T) {
	checkMistakes(t, inWalkCase, map[string]string{
		"»seeed: 1":                    `unknown key "seeed" (did you mean "seed"?)`,
		"{seed: 1, »swaps: []}":        `key "swaps" belongs to the game swap, not to walk`,
		"{seed: 1, »salt: x}":          `key "salt" belongs at the top of the document`,
		"seed: 1\n»weight: 2":          `key "weight" belongs in a case`,
		"seed: 1\n»seed: 2":            `key "seed" belongs in a case`,
		"{seed: 1, »seed: 2}":          `duplicate key "seed" (first on line 3)`,
		"{seed: 1, »[a]: 2}":           "a key must be a name",
		"{seed: 1, <<: »x}":            "what << merges must be a mapping",
		"{seed: 1, name: »!!binary a}": "name is marked !!binary, but is not base64",
	})
}

func TestAllMistakesComeInOrderAndOnce(t *testing.T) {
	source := "game: walk\ncases:\n- {seed: x, libc: musl}\n- {seed: 1, retry: rotate}\nstart: 0\n"
	_, err := Parse("s.yaml", []byte(source), Options{})

	var places []string
	for line := range strings.Lines(fmt.Sprint(err)) {
		places = append(places, strings.Fields(line)[0])
	}
	if !slices.Equal(places, []string{"s.yaml:3:10:", "s.yaml:5:8:"}) {
		t.Errorf("got %v", err)
	}
}

func TestALongListOfMistakesIsCut(t *testing.T) {
	source := "game: walk\ncases:\n" + strings.Repeat("- seed: x\n", maxMistakes+7)
	_, err := Parse("s.yaml", []byte(source), Options{})

	lines := strings.Split(fmt.Sprint(err), "\n")
	if len(lines) != maxMistakes+1 || lines[maxMistakes] != "s.yaml: and 7 more mistakes" {
		t.Errorf("got %d lines, the last %q", len(lines), lines[len(lines)-1])
	}
}

func TestEverySavedFormMeansTheSame(t *testing.T) {
	const source = inCustomCase + "input: [é]\n  expect:\n    screen: |\n      é"
	for form, save := range savedAs {
		c := parse(t, save(source)).Cases()[0]
		if !slices.Equal(c.Input, []string{"é"}) || c.Expect.Screen.Inline != "é\n" {
			t.Errorf("%s: the input is %q and the screen %q", form, c.Input, c.Expect.Screen.Inline)
		}
	}
}

func TestOwnKeysWinOverMergedOnes(t *testing.T) {
	c := parse(t, inCustomCase+"{<<: [{name: first, weight: 2}, {name: second, hidden: true}], weight: 3}").Cases()[0]
	if c.Name != "first" || c.Weight != 300 || !c.Hidden {
		t.Errorf("got %+v", c)
	}
}

func TestDocumentsThatMakeNoSuite(t *testing.T) {
	const titled = "game: custom\ntitle: a\ncases: [{}]\n"
	for second, want := range map[string]string{
		inWalkCase + "seed: 1": ":5:1: a suite marks one game, but this file has custom and walk",
		titled:                 ":6:1: only one document of a suite may say how programs are built and marked",
	} {
		_, err := parse(t, titled+"---\n"+second).Suite()
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestBundledFilesLoad(t *testing.T) {
	files, err := Bundled()
	must(t, err)
	var stems []string
	for _, file := range files {
		stems = append(stems, file.Stem())
	}
	if !slices.Equal(stems, []string{"jumble", "swap", "walk"}) || !files[0].IsBundled() {
		t.Errorf("got %q", stems)
	}

	if _, err := BundledSuite("custom"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the suite of a game without one: %v", err)
	}
}

func BenchmarkParseInlineCases(b *testing.B) {
	var source strings.Builder
	source.WriteString("game: walk\ncases:\n")
	screen := strings.Repeat("      A B C D . . . . . .\n", 10)
	for i := range 10_000 {
		fmt.Fprintf(&source, "- name: walk-%d\n  seed: %[1]d\n  expect:\n    screen: |\n%s", i, screen)
	}
	data := []byte(source.String())

	for b.Loop() {
		if _, err := Parse("s.yaml", data, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
