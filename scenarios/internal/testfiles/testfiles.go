// Package testfiles finds a course's tests: each NAME.in in a folder or below it, with its NAME.out or NAME.ans.
package testfiles

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
)

// A Test is an input with its expected output.
type Test struct {
	// Name is the input's path in the folder, with - for / and without .in.
	Name string
	// Input and Output are paths. Output is empty if there is no such file.
	Input, Output string
}

// Find returns the tests of a folder in natural order, and what is wrong with it.
// Paths, in both, start with the folder's name as it was written.
// It leaves out the folders below for which skip, given a path that starts with folder, is true.
func Find(folder, written string, skip func(folder string) bool) (tests []Test, problems []string) {
	names, err := fileNames(folder, skip)
	if err != nil {
		return nil, []string{fmt.Sprintf("cannot read the folder %s: %v", written, textfile.Cause(err))}
	}

	inputs := map[string]int{}
	for _, name := range names {
		if hasExtension(name, ".in") {
			inputs[stem(name)] = len(tests)
			tests = append(tests, Test{Name: strings.ReplaceAll(stem(name), "/", "-"), Input: path.Join(written, name)})
		}
	}
	if len(tests) == 0 {
		return nil, []string{fmt.Sprintf("the folder %s has no file that ends in .in", written)}
	}

	for _, name := range names {
		if !hasExtension(name, ".out", ".ans") {
			continue
		}
		output := path.Join(written, name)
		i, hasInput := inputs[stem(name)]
		switch {
		case !hasInput && path.Base(name) == "a.out": // the compiler's
		case !hasInput:
			problems = append(problems, fmt.Sprintf("%s has no input %s.in", output, path.Base(stem(name))))
		case tests[i].Output != "":
			problems = append(problems, fmt.Sprintf("both %s and %s are outputs; keep one", tests[i].Output, output))
		default:
			tests[i].Output = output
		}
	}
	return tests, problems
}

// fileNames passes over what file managers and archivers leave behind.
func fileNames(folder string, skip func(string) bool) ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		isLitter := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		if entry.IsDir() && (isLitter || skip(filepath.Join(folder, name))) {
			return fs.SkipDir
		}
		if !isLitter && !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	slices.SortStableFunc(names, func(a, b string) int { return naturalOrder(stem(a), stem(b)) })
	return names, err
}

func stem(name string) string {
	return strings.TrimSuffix(name, path.Ext(name))
}

func hasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

var digitsOrOthers = games.LazyPattern(`\d+|\D+`)

// naturalOrder puts test2 before test10.
func naturalOrder(a, b string) int {
	return slices.CompareFunc(digitsOrOthers().FindAllString(a, -1), digitsOrOthers().FindAllString(b, -1), compareParts)
}

func compareParts(a, b string) int {
	if isDigit(a[0]) && isDigit(b[0]) {
		a, b = strings.TrimLeft(a, "0"), strings.TrimLeft(b, "0")
		return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	}
	return cmp.Compare(strings.ToLower(a), strings.ToLower(b))
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
