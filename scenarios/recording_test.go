package scenarios

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestARecordingLoadsAsItWasPlayed(t *testing.T) {
	recordings := []Recording{
		{Game: "swap", Keys: []Named[string]{{"seed", "7"}, {"libc", "musl"}}},
		{
			Game:  "swap",
			Keys:  []Named[string]{{"seed", "7"}},
			Input: []string{"no", "", "a: #b"},
			Expect: Expectation{
				Screen: &Text{Inline: " board\nmove? "},
				Files:  []Named[Text]{{"out 1", Text{Inline: "\xff"}}},
				Facts:  []Named[string]{{"moves", "2"}},
			},
		},
	}
	for _, recording := range recordings {
		c := parse(t, string(recording.YAML())).Cases()[0]
		sameGame := c.Seeds[0][0] == 7 && c.Plan.RawInput && slices.Equal(c.Input, recording.Input)
		if !sameGame || !reflect.DeepEqual(c.Expect, recording.Expect) {
			t.Errorf("got %+v from\n%s", c, recording.YAML())
		}
	}
}

func TestAddingARecordingKeepsEveryByte(t *testing.T) {
	game := Recording{Game: "walk", Input: []string{"7"}, Expect: Expectation{Screen: &Text{Inline: " A\n\nB"}}}
	tests := map[string]struct {
		before, after string
		documents     int
		name          string
	}{
		"a list":            {"game: walk\ncases:\n  - seed: 1 # one\n", "", 1, "recorded"},
		"no indentation":    {"game: walk\ncases:\n- name: Recorded\n  seed: 1", "", 1, "recorded-2"},
		"keys after it":     {"cases:\n    - seed: 1\n", "# marks\ntitle: Walk\ngame: walk\n", 1, "recorded"},
		"Windows line ends": {"\ufeffgame: walk\r\ncases:\r\n  - seed: 1\r\n", "", 1, "recorded"},
		"brackets":          {"game: walk\ncases: [{seed: 1}]", "", 2, "recorded"},
		"another game":      {"game: swap\ncases:\n  - seed: 1\n", "", 2, "recorded"},
		"another library":   {"game: walk\nlibc: musl\ncases:\n  - seed: 1\n", "", 2, "recorded"},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			saved, caseName, err := parse(t, test.before+test.after).Add(game)
			text := string(saved)
			if err != nil || !strings.HasPrefix(text, test.before) || !strings.HasSuffix(text, test.after) {
				t.Fatalf("got %q, %v", text, err)
			}

			file := parse(t, text)
			added := file.Cases()[1]
			if len(file.Suites) != test.documents || added.Name != test.name || caseName != test.name {
				t.Errorf("the case is called %s in\n%s", caseName, text)
			}
			if !reflect.DeepEqual(added.Expect, game.Expect) {
				t.Errorf("got %+v from\n%s", added.Expect, text)
			}
		})
	}
}
