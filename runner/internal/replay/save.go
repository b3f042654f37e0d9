package replay

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"playmark/games"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

var windowsSafe = strings.NewReplacer("<", "_", ">", "_", ":", "_", `"`, "_", "|", "_", "?", "_", "*", "_")

// caseFolder returns where a case's output goes, relative to the output folder.
func caseFolder(c *scenarios.Case) string {
	name := c.Name
	if runtime.GOOS == "windows" {
		name = windowsSafe.Replace(name)
	}
	return filepath.Join(c.Suite.File.Stem(), name)
}

// checkFolders refuses cases that would overwrite each other's output, or an expectation.
func checkFolders(cases []*scenarios.Case, out string) error {
	var mistakes []error
	owners := map[string]*scenarios.Case{}
	for _, c := range cases {
		key := scenarios.FolderKey(caseFolder(c))
		if first, taken := owners[key]; taken {
			mistakes = append(mistakes, c.Plan.At.Mistakef(
				"case %q would share the output folder %s with the case at %s", c.Name, caseFolder(c), first.Plan.At))
		}
		owners[key] = c
	}
	if out != "" {
		for _, c := range cases {
			mistakes = append(mistakes, checkExpectationsAreSafe(c, out, owners)...)
		}
	}
	return errors.Join(mistakes...)
}

func checkExpectationsAreSafe(c *scenarios.Case, out string, owners map[string]*scenarios.Case) []error {
	var mistakes []error
	for _, path := range c.Expect.Paths() {
		expected := safefile.Canonical(c.Suite.File.Resolve(path))
		folder, err := filepath.Rel(safefile.Canonical(out), filepath.Dir(expected))
		if err == nil && owners[scenarios.FolderKey(folder)] != nil {
			mistakes = append(mistakes, c.Plan.At.Mistakef(
				"this run would overwrite the expectation %s; copy it out of %s", path, out))
		}
	}
	return mistakes
}

// openOut returns the output folder as a root, which no name or link can lead out of.
func openOut(out string) (*os.Root, error) {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return nil, safefile.Failure(out, err)
	}
	root, err := os.OpenRoot(out)
	return root, safefile.Failure(out, err)
}

// save writes a case's screen and files into its folder.
func save(out *os.Root, played *playback.Playback) error {
	write := func(name string, content games.Content) error {
		name = filepath.Join(caseFolder(played.Case), name)
		return safefile.Failure(filepath.Join(out.Name(), name), playback.WriteUnder(out, name, content))
	}
	err := write(playback.ScreenFile, played.Screen())
	for name, content := range played.Files {
		if strings.EqualFold(name, playback.ScreenFile) {
			name += ".written"
		}
		err = cmp.Or(err, write(name, games.Inline(content)))
	}
	return err
}
