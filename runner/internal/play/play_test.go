package play

import (
	"slices"
	"strings"
	"testing"

	"playmark/games/all"
	"playmark/runner/internal/fixture"
	"playmark/runner/internal/progress/progresstest"
	"playmark/scenarios"
)

func typing(lines ...string) func() (string, bool) {
	return func() (string, bool) {
		if len(lines) == 0 {
			return "", false
		}
		line := lines[0]
		lines = lines[1:]
		return line, true
	}
}

func TestAGameIsShownSavedAndRecorded(t *testing.T) {
	t.Chdir(t.TempDir())
	var screen strings.Builder
	transcript, err := Run(Options{
		Game:     all.Named("jumble"),
		Record:   "game.yaml",
		ReadLine: typing("Y", "TCA", "N"),
		Echo:     true,
		Screen:   &screen,
		Observer: &progresstest.Log{},
	})
	fixture.Must(t, err)
	if screen.String() != transcript.Screen || !strings.Contains(fixture.Read(t, "jumbleout.txt"), "CAT") {
		t.Errorf("the person saw %q of %q", screen.String(), transcript.Screen)
	}

	recorded, err := scenarios.Load("game.yaml", scenarios.Options{})
	fixture.Must(t, err)
	c := recorded.Cases()[0]
	if !slices.Equal(c.Input, []string{"Y", "TCA", "N"}) || c.Expect.Screen.Inline != transcript.Screen {
		t.Errorf("the recording has %q and %q", c.Input, c.Expect.Screen.Inline)
	}
}

func TestFlagsThatDoNotFitTheGameAreRefused(t *testing.T) {
	settings := map[string]string{"dictionary": "x"}
	for want, options := range map[string]Options{
		"--dictionary does not apply to walk": {Game: all.Named("walk"), Settings: settings},
		"--seed does not apply to jumble":     {Game: all.Named("jumble"), Seed: new(uint32(1))},
		"custom has no engine to play":        {Game: all.Named("custom")},
	} {
		if _, err := Run(options); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
