package process

import (
	"slices"
	"testing"

	"playmark/games"
)

func TestInstalledProgramIn(t *testing.T) {
	name, ok := installedProgramIn(`python3 "$SOURCE"`)
	if name != "python3" || !ok {
		t.Errorf("got %q, %t", name, ok)
	}

	for _, command := range []string{"", "./program", "cd src && make", "CC=gcc make", `"$SOURCE"`, "(make)"} {
		if name, ok := installedProgramIn(command); ok {
			t.Errorf("%q: we would look for a program %q", command, name)
		}
	}
}

func TestCallsToKeepLeaveOutAllocators(t *testing.T) {
	got := callsToKeep(games.Demands{Required: []string{"malloc", "strlen"}, Forbidden: []string{"printf"}})
	if !slices.Equal(got, []string{"strlen", "printf"}) {
		t.Errorf("got %q", got)
	}
}
