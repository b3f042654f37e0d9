package scenarios

import (
	"path/filepath"
	"strings"

	"playmark/games/textfile"
)

// A File is a loaded scenario file.
type File struct {
	Path string
	// Saved is the file as it is on disk.
	Saved []byte
	// Suites has an entry for each document.
	Suites   []*Suite
	Warnings []string
	// Attachments holds the other files that it names, by their path as written, except expectations.
	Attachments map[string][]byte

	bundled bool
	// text is Saved, decoded from its encoding into UTF-8.
	text     []byte
	encoding textfile.Encoding
	// unmarked is the encoding that was named for files without a byte-order mark, if any.
	unmarked textfile.Encoding
	// namesAttachment holds the values that are paths of attachments, so that a copy can change them.
	namesAttachment map[pair]bool
	// supportEntries holds the items of support_files, which a copy puts where programs will find them.
	supportEntries map[pair]supportEntry
}

// Stem returns the file's name without folder and extension.
func (f *File) Stem() string {
	name := filepath.Base(f.Path)
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	if strings.Trim(stem, ".") == "" {
		return name
	}
	return stem
}

// Cases returns the cases of all documents.
func (f *File) Cases() []*Case {
	var cases []*Case
	for _, suite := range f.Suites {
		cases = append(cases, suite.Cases...)
	}
	return cases
}

// Resolve returns the path of a file that the scenario names.
func (f *File) Resolve(path string) string {
	path = filepath.FromSlash(withSlashes(path))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(f.Path), path)
}

// Unmarked returns the encoding that [Options] named.
func (f *File) Unmarked() textfile.Encoding { return f.unmarked }

// withSlashes lets a path that was written on Windows work everywhere.
func withSlashes(path string) string {
	return strings.ReplaceAll(path, `\`, "/")
}

// Named is an entry of a mapping whose order matters.
type Named[T any] struct {
	Name  string `json:"name"`
	Value T      `json:"value"`
}

func findNamed[T any](entries []Named[T], name string) (value T, found bool) {
	for _, entry := range entries {
		if entry.Name == name {
			return entry.Value, true
		}
	}
	return value, false
}
