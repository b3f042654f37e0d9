package runner

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/scenarios"
)

// DefaultOut is the folder for results unless another is named.
const DefaultOut = "playmark-out"

func mistakef(format string, args ...any) error { return games.Place{}.Mistakef(format, args...) }

// loadScenarios loads files and folders, or the bundled scenarios if there are none.
func loadScenarios(paths []string, out string, options scenarios.Options) ([]*scenarios.File, error) {
	if len(paths) == 0 {
		return scenarios.Bundled()
	}
	var files []*scenarios.File
	var mistakes []error
	loaded := map[string]bool{}
	for _, operand := range paths {
		names, err := scenarioFiles(operand, out)
		found := err != nil
		mistakes = append(mistakes, err)
		for _, name := range names {
			if loaded[canonicalPath(name)] {
				found = true
				continue
			}
			loaded[canonicalPath(name)] = true
			file, err := scenarios.Load(name, options)
			if mistakes = append(mistakes, err); err == nil {
				files = append(files, file)
			}
			found = found || err != nil || len(file.Cases()) > 0
		}
		if !found {
			mistakes = append(mistakes, games.Place{File: operand}.Mistakef("no case to replay here (scenario files end in .yaml or .yml and have cases)"))
		}
	}
	return files, errors.Join(mistakes...)
}

func scenarioFiles(operand, out string) ([]string, error) {
	if info, err := os.Stat(operand); err != nil || !info.IsDir() {
		return []string{operand}, nil
	}
	var names []string
	err := fs.WalkDir(os.DirFS(operand), ".", func(name string, entry fs.DirEntry, err error) error {
		full := filepath.Join(operand, name)
		if err != nil {
			return games.Place{File: full}.Mistakef("%v", textfile.Cause(err))
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || name != "." && (entry.Name() == DefaultOut || canonicalPath(full) == canonicalPath(out))) {
			return fs.SkipDir
		}
		if extension := strings.ToLower(path.Ext(name)); !entry.IsDir() && !hidden && (extension == ".yaml" || extension == ".yml") {
			names = append(names, full)
		}
		return nil
	})
	return names, err
}

// selectCases returns the cases that any pattern selects: a glob or, failing that, a part of a name.
func selectCases(files []*scenarios.File, patterns []string) ([]*scenarios.Case, error) {
	var all []*scenarios.Case
	for _, file := range files {
		all = append(all, file.Cases()...)
	}
	if len(patterns) == 0 {
		return all, nil
	}
	chosen := map[*scenarios.Case]bool{}
	for _, pattern := range patterns {
		matches := matching(all, func(name string) bool {
			matched, _ := path.Match(pattern, name) // a malformed glob may still be a name
			return matched || name == pattern
		})
		if matches == nil {
			matches = matching(all, func(name string) bool { return strings.Contains(name, pattern) })
		}
		if matches == nil {
			return nil, mistakef("--only %q selects no case%s", pattern, games.Suggest(pattern, caseNames(all)))
		}
		for _, c := range matches {
			chosen[c] = true
		}
	}
	return slices.DeleteFunc(all, func(c *scenarios.Case) bool { return !chosen[c] }), nil
}

func matching(cases []*scenarios.Case, matches func(name string) bool) (found []*scenarios.Case) {
	for _, c := range cases {
		if matches(c.Name) || matches(c.Suite.File.Stem()+"/"+c.Name) {
			found = append(found, c)
		}
	}
	return found
}

func caseNames(cases []*scenarios.Case) (names []string) {
	for _, c := range cases {
		names = append(names, c.Name)
	}
	return names
}
