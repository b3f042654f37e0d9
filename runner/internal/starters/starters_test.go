package starters

import (
	"strings"
	"testing"

	"playmark/runner/internal/fixture"
)

func TestEachStarterHasASuiteAndStudentsWhoDiffer(t *testing.T) {
	for _, game := range Names() {
		files, err := Files(game)
		fixture.Must(t, err)
		authors := map[string]string{}
		for name, content := range files {
			if !strings.HasPrefix(name, "class/") {
				continue
			}
			if other, same := authors[string(content)]; same {
				t.Errorf("%s: %s and %s are the same program", game, name, other)
			}
			authors[string(content)] = name
		}
		if files[suiteFile] == nil || len(authors) < 3 {
			t.Errorf("%s has %d students, and a suite of %d bytes", game, len(authors), len(files[suiteFile]))
		}
	}
}
