package scenarios

import (
	"reflect"
	"slices"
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
