package scenarios

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games/textfile"
)

// Paths returns the files that an expectation names, as they are written.
func (e Expectation) Paths() (paths []string) {
	if e.Screen != nil && e.Screen.Path != "" {
		paths = append(paths, e.Screen.Path)
	}
	for _, file := range e.Files {
		if file.Value.Path != "" {
			paths = append(paths, file.Value.Path)
		}
	}
	return paths
}

// Companions returns every file that the scenario depends on, by its path as written.
// That includes the files that a checker's command names.
func (f *File) Companions() (map[string][]byte, error) {
	files := maps.Clone(f.Attachments)
	var paths []string
	for _, c := range f.Cases() {
		paths = append(paths, c.Expect.Paths()...)
	}
	for _, s := range f.Suites {
		for word := range strings.FieldsSeq(s.Checker) {
			word = strings.Trim(word, `"';`)
			if info, err := os.Stat(f.Resolve(word)); err == nil && info.Mode().IsRegular() && !strings.HasPrefix(word, "/") {
				paths = append(paths, word)
			}
		}
	}
	for _, path := range paths {
		data, err := textfile.Read(f.Resolve(path), textfile.MaxListMiB)
		if files[path] = data; err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", f.Resolve(path), err)
		}
	}
	return files, nil
}

// Digest identifies all that can change what a program is found to do: the scenario
// and its companions, but not comments, layout, or how findings are priced and shown.
func (f *File) Digest(companions map[string][]byte) string {
	hash := sha256.New()
	for _, s := range f.Suites {
		for i := 0; i < len(s.node.Content); i += 2 {
			if key := s.node.Content[i]; !slices.Contains([]string{"rubric", "title", "feedback", "format"}, key.Value) {
				digestNode(hash, key)
				digestNode(hash, s.node.Content[i+1])
			}
		}
		fmt.Fprintln(hash, "has a rubric:", len(s.Rubric) > 0, "is examined:", s.Examiner() != nil)
	}
	for _, path := range slices.Sorted(maps.Keys(companions)) {
		fmt.Fprintf(hash, "%q %x\n", path, sha256.Sum256(companions[path]))
	}
	return hex.EncodeToString(hash.Sum(nil))
}

func digestNode(w io.Writer, n *yaml.Node) {
	n = resolve(n)
	fmt.Fprintf(w, "%d %d %q\n", n.Kind, len(n.Content), n.Value)
	for _, child := range n.Content {
		digestNode(w, child)
	}
}
