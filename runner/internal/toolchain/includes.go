package toolchain

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// withIncludesMended leads each #include "..." that names no file to the one that it must mean. On the student's own
// machine, the case of a name may not have mattered, and the file may have been in another folder.
func withIncludesMended(texts map[string]string, names []string) map[string]string {
	mended := make(map[string]string, len(texts))
	for name, text := range texts {
		mended[name] = localInclude().ReplaceAllStringFunc(text, func(line string) string {
			written := localInclude().FindStringSubmatch(line)[1]
			meant := fileMeantBy(written, name, names)
			if meant == "" {
				return line
			}
			return strings.TrimSuffix(line, written+`"`) + pathFrom(name, meant) + `"`
		})
	}
	return mended
}

// fileMeantBy returns "" if the compiler will find what is written, or if no one file is a match.
func fileMeantBy(written, includer string, names []string) string {
	base := path.Base(strings.ReplaceAll(written, `\`, "/"))
	var matches []string
	for _, name := range names {
		isFound := name == path.Join(path.Dir(includer), written) || IsHeader(name) && path.Base(name) == written
		if isFound {
			return ""
		}
		if strings.EqualFold(path.Base(name), base) && name != includer {
			matches = append(matches, name)
		}
	}
	if len(matches) != 1 || slices.Contains(standardNamesakes, written) {
		return ""
	}
	return matches[0]
}

// standardNamesakes are the library's, even in quotes beside a student's String.h.
var standardNamesakes = []string{"string.h", "math.h", "time.h", "complex.h", "memory.h", "signal.h", "search.h"}

// pathFrom returns the path by which one file includes another.
func pathFrom(includer, included string) string {
	relative, _ := filepath.Rel(path.Dir(includer), included)
	return filepath.ToSlash(relative)
}
