package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestMistakesNameTheirPlace(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	for source, want := range map[string]string{
		"":                                                          "1:1: the file is empty",
		"game: wlak\ncases: [{seed: 1}]":                            `1:7: unknown game "wlak" (did you mean "walk"?)`,
		"cases: [{seed: 1}]":                                        "1:1: the key game is missing",
		"game: walk\n":                                              "1:1: the document has no cases",
		top + "  - seeed: 1":                                        `4:5: unknown key "seeed" (did you mean "seed"?)`,
		top + "- {seed: 1, seed: 2}":                                `4:13: duplicate key "seed"`,
		top + "- seed: 1.9":                                         "4:9: seed must be a whole number",
		top + "- seed: 4294967296":                                  "4:9: seed must be a whole number",
		top + "- seeds: 9..1":                                       "4:10: seeds must be",
		top + "- seeds: 0..4000000000":                              "4:10: 4000000001 seeds are more than the limit",
		top + "- name: a":                                           "4:3: a walk needs seed",
		top + "- {seed: 1, swaps: []}":                              `4:13: key "swaps" belongs to the game swap, not to walk`,
		top + "- {seed: 1, screen: x}":                              `4:13: key "screen" belongs under a case's expect`,
		top + "- {seed: 1, name: ../up}":                            `4:19: the case name "../up" must be a plain name`,
		top + "- {seed: 1, start: [0, 1]}":                          "4:20: start must be",
		top + "- {seed: 1, directions: [up]}":                       "4:25: directions must name",
		top + "- {seed: 1, name: a}\n- {seed: 1, name: A}":          `5:19: duplicate case name "A"`,
		top + "- {seed: 1, expect: {screen_file: gone}}":            "4:35: cannot read gone",
		top + "  - seed: 1\n    name: a\n   libc: musl\n":           "6:4: not valid YAML",
		top + "- seed: 1\n\tname: a\n":                              "5:1: YAML is indented with blanks",
		top + "- seed: *nowhere\n":                                  "4:1: not valid YAML: unknown anchor",
		top + "- name: é\x1b":                                       "4:10: YAML cannot hold the control character U+001B",
		"game: jumble\ncases: [{puzzles: [A, B2]}]":                 `2:23: puzzle "B2" has '2'`,
		"game: swap\ncases: [{board: [1, 2]}]":                      "2:17: a board has 36 numbers, not 2",
		"game: swap\ncases: [{seed: 1, swaps: slove}]":              `2:26: swaps must be a list of moves or "solve"`,
		"game: walk\nrubric: [{id: a, marks: 1.234, manual: true}]": "2:25: marks must be",
		"game: walk\nrubric: [{id: a, marks: 1, deductions: {run/hung: 1}}]": `2:41: walk has no finding code "run/hung" (did you mean "run/hang"?)`,
		"a: &a [*a]":                "1:8: nested deeper",
		strings.Repeat("[", 100000): "1:1: nested deeper",
		bomb:                        "7:10: aliases expand",
	} {
		_, err := Parse("s.yaml", []byte(source), Options{})
		if err == nil || !strings.HasPrefix(err.Error(), "s.yaml:"+want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.100q:\n got %v\nwant %s", source, err, want)
		}
	}
}

func TestValuesAreReadAsWritten(t *testing.T) {
	source := "game: walk\ncases: [{seed: 010}]\n---\ngame: jumble\ncases:\n- puzzles: [NULL, NO, TRUE, tca]\n  expect:\n    screen: |\n      é"
	for form, save := range savedAs {
		file, err := Parse("s.yaml", []byte(save(source)), Options{})
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		walk, jumble := file.Cases()[0], file.Cases()[1]
		if !slices.Equal(slices.Collect(walk.Seeds.All()), []uint32{10}) || jumble.Expect.Screen.Inline != "é\n" ||
			strings.Join(jumble.Script(0), " ") != "Y NULL Y NO Y TRUE Y TCA N" {
			t.Errorf("%s: %v, %q, %q", form, walk.Seeds, jumble.Script(0), jumble.Expect.Screen.Inline)
		}
	}
}
