package intake

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// An entry is a file, folder or link, on disk or in an archive.
type entry struct {
	// path has slashes, and may be anything that an archive claims.
	path string
	mode fs.FileMode
	size int64
	// packed is set for what came out of an archive.
	packed bool
	open   func() (io.ReadCloser, error)
}

// read does not trust the size, which an archive may understate.
func (e entry) read(limit int64) ([]byte, error) {
	content, err := e.open()
	if err != nil {
		return nil, err
	}
	defer content.Close()

	data, err := io.ReadAll(io.LimitReader(content, limit+1))
	if err == nil && int64(len(data)) > limit {
		err = fmt.Errorf("it is larger than the limit of %d MiB", max(limit>>20, 1))
	}
	return data, err
}

func (e entry) renamed(name string) entry {
	e.path = name
	return e
}

// top returns the first name in the path: "ann" for ann/src/main.c.
func (e entry) top() string {
	top, _, _ := strings.Cut(e.path, "/")
	return top
}

// belowTop returns the rest of the path: "src/main.c" for ann/src/main.c, and "" for ann.c.
func (e entry) belowTop() string {
	_, rest, _ := strings.Cut(e.path, "/")
	return rest
}

// withTop returns the path with another first name.
func (e entry) withTop(name string) string {
	return name + strings.TrimPrefix(e.path, e.top())
}

func (e entry) isNested() bool {
	return strings.Contains(e.path, "/")
}

// leadsOut says whether unpacking the entry would write outside the folder.
func (e entry) leadsOut() bool {
	hasDrive := len(e.path) > 2 && e.path[1:3] == ":/"
	climbs := slices.Contains(strings.Split(e.path, "/"), "..")
	return path.IsAbs(e.path) || hasDrive || climbs
}

// topNames returns the first names of the paths, sorted and each once.
func topNames(entries []entry) []string {
	names := map[string]bool{}
	for _, e := range entries {
		names[e.top()] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// within returns the entries below a folder, relative to it.
func within(entries []entry, folder string) (inner []entry) {
	for _, e := range entries {
		if rest, ok := strings.CutPrefix(e.path, folder+"/"); ok {
			inner = append(inner, e.renamed(rest))
		}
	}
	return inner
}

// only returns a new list of the items that pass the test.
func only[T any](items []T, test func(T) bool) []T {
	return without(items, func(item T) bool { return !test(item) })
}

// without returns a new list of the items that fail the test.
func without[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), test)
}
