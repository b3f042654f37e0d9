package intake

import (
	"path"
	"slices"
	"strings"

	"playmark/runner/internal/toolchain"
)

var (
	archiveExtensions = []string{".zip", ".tar", ".tar.gz", ".tgz"}
	// otherLanguages are the extensions of source files that are not C or C++.
	otherLanguages = []string{
		".py", ".java", ".js", ".rb", ".go", ".rs", ".sh", ".pl", ".cs", ".kt", ".hs",
		".lua", ".php", ".r", ".ts", ".jl", ".ml", ".pas", ".f90", ".tcl", ".awk",
	}

	litterNames    = []string{"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "Thumbs.db", "desktop.ini"}
	litterPrefixes = []string{".", "cmake-build-", "tempCodeRunnerFile"}
)

func isArchive(name string) bool {
	return slices.ContainsFunc(archiveExtensions, func(extension string) bool {
		_, found := cutSuffixFold(name, extension)
		return found
	})
}

// isCode says whether the name is that of a source file or a header, in any language.
func isCode(name string) bool {
	lower := strings.ToLower(name)
	return toolchain.IsSource(lower) || toolchain.IsHeader(name) || slices.Contains(otherLanguages, path.Ext(lower))
}

// isLitter says whether a path leads through what operating systems, editors and build tools leave behind.
func isLitter(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part == "." || part == ".." {
			continue
		}
		startsWith := func(prefix string) bool { return strings.HasPrefix(part, prefix) }
		if slices.Contains(litterNames, part) || slices.ContainsFunc(litterPrefixes, startsWith) {
			return true
		}
	}
	return false
}

// stem returns a name without its extension, which may have two parts, as in ann.c.txt and ann.tar.gz.
func stem(name string) string {
	for _, outer := range []string{".txt", ".gz"} {
		inner, found := cutSuffixFold(name, outer)
		if found && (isCode(inner) || path.Ext(inner) == ".tar") {
			name = inner
		}
	}
	if name == path.Ext(name) {
		return name
	}
	return strings.TrimSuffix(name, path.Ext(name))
}

// mended returns a file's name as its author meant it: without .txt, and with a lower-case extension.
func mended(name string) string {
	if inner, ok := cutSuffixFold(name, ".txt"); ok && isCode(inner) {
		name = inner
	}
	extension := path.Ext(name)
	keepsItsCase := !isCode(name) || toolchain.IsHeader(name) || extension == ".R"
	if keepsItsCase {
		return name
	}
	return strings.TrimSuffix(name, extension) + strings.ToLower(extension)
}

// cutSuffixFold is strings.CutSuffix in any case.
func cutSuffixFold(text, suffix string) (string, bool) {
	start := len(text) - len(suffix)
	if start < 0 || !strings.EqualFold(text[start:], suffix) {
		return text, false
	}
	return text[:start], true
}

// withSlashes turns a path from Windows into ours.
func withSlashes(name string) string {
	return strings.ReplaceAll(name, `\`, "/")
}
