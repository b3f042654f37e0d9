package runner

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/scenarios"
)

const screenFile = "screen.txt"

// caseFolder returns where a case's output goes, relative to the output folder.
func caseFolder(c *scenarios.Case) string {
	name := c.Name
	if runtime.GOOS == "windows" {
		name = strings.NewReplacer("<", "_", ">", "_", ":", "_", `"`, "_", "|", "_", "?", "_", "*", "_").Replace(name)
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
			mistakes = append(mistakes, c.Plan.At.Mistakef("case %q would share the output folder %s with the case at %s", c.Name, caseFolder(c), first.Plan.At))
		}
		owners[key] = c
	}
	for _, c := range cases {
		for _, path := range c.Expect.Paths() {
			folder, err := filepath.Rel(canonicalPath(out), filepath.Dir(canonicalPath(c.Suite.File.Resolve(path))))
			if out != "" && err == nil && owners[scenarios.FolderKey(folder)] != nil {
				mistakes = append(mistakes, c.Plan.At.Mistakef("this run would overwrite the expectation %s; copy it out of %s", path, out))
			}
		}
	}
	return errors.Join(mistakes...)
}

// openOut returns the output folder as a root, which no name or link can lead out of.
func openOut(out string) (*os.Root, error) {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return nil, safefile.Failure(out, err)
	}
	root, err := os.OpenRoot(out)
	return root, safefile.Failure(out, err)
}

func (p *playback) save(out *os.Root) error {
	write := func(name string, content reports.Content) error {
		name = filepath.Join(caseFolder(p.c), name)
		return safefile.Failure(filepath.Join(out.Name(), name), writeUnder(out, name, content))
	}
	err := write(screenFile, p.screen.open)
	for name, content := range p.files {
		if strings.EqualFold(name, screenFile) {
			name += ".written"
		}
		err = cmp.Or(err, write(name, reports.Inline(content)))
	}
	return err
}

func writeUnder(root *os.Root, name string, content reports.Content) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	f, err := root.Create(name)
	if err != nil {
		return err
	}
	return cmp.Or(copyContent(f, content), f.Close())
}

// endingProblem says what went wrong with the last run, or "" if nothing did.
func (p *playback) endingProblem() string {
	if p.last.Ending == games.Exited {
		return ""
	}
	return "the program " + p.last.Cause
}
