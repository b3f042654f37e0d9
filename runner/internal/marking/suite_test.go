package marking

import (
	"path/filepath"
	"strings"
	"testing"

	"playmark/games/textfile"
	"playmark/runner/internal/fixture"
	"playmark/runner/internal/progress/progresstest"
)

func TestSuitesThatCannotMarkAreRefused(t *testing.T) {
	dir := fixture.Folder(t, fixture.Files{"unjudged.yaml": echoSuite})
	for name, want := range map[string]string{
		"wlak":                              `neither a suite file nor a bundled suite (did you mean "walk"?)`,
		filepath.Join(dir, "unjudged.yaml"): `unjudged.yaml:5:5: case "first" expects nothing`,
	} {
		_, err := LoadSuite(name, textfile.Encoding{}, &progresstest.Log{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestASaltKeepsItsSeedsInEveryRelease(t *testing.T) {
	for salt, want := range map[string]uint32{"": 1, "spring": 1119} {
		if got := firstSeed(salt); got != want {
			t.Errorf("%q starts at %d, want %d", salt, got, want)
		}
	}
}
