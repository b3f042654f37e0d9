package scenarios

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"playmark/games/textfile"
)

// Companions returns every file that the scenario depends on, by its path as written:
// its attachments, the files of its expectations, and those that a checker's command names.
func (f *File) Companions() (map[string][]byte, error) {
	files := maps.Clone(f.Attachments)
	for _, path := range slices.Concat(f.expectedPaths(), f.checkerPaths()) {
		data, err := textfile.Read(f.Resolve(path), textfile.MaxListMiB)
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", f.Resolve(path), err)
		}
		files[path] = data
	}
	for _, path := range f.expectedPaths() {
		files[path] = f.unmarked.Marked(files[path]) // a copy has to mean the same without the option
	}
	return files, nil
}

func (f *File) expectedPaths() []string {
	var paths []string
	for _, c := range f.Cases() {
		paths = append(paths, c.Expect.Paths()...)
	}
	return paths
}

// checkerPaths leaves out absolute paths, such as an interpreter's, which belong to the machine.
func (f *File) checkerPaths() []string {
	var paths []string
	for _, s := range f.Suites {
		for _, word := range s.checkerWords() {
			if !strings.HasPrefix(word, "/") && isRegularFile(f.Resolve(word)) {
				paths = append(paths, word)
			}
		}
	}
	return paths
}

func isRegularFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
