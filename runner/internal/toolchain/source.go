package toolchain

import (
	"bytes"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"playmark/games"
	"playmark/games/textfile"
)

var (
	cxxExtensions    = []string{".cpp", ".cc", ".cxx", ".c++"}
	headerExtensions = []string{".h", ".hpp", ".hh", ".hxx"}
)

// IsSource says whether a file is one that is handed to the compiler.
func IsSource(name string) bool {
	return path.Ext(name) == ".c" || isCXXSource(name)
}

// IsHeader says whether a file is a C or C++ header.
func IsHeader(name string) bool {
	return slices.Contains(headerExtensions, strings.ToLower(path.Ext(name)))
}

// IsBuildScript says whether a file is one that make or cmake looks for.
func IsBuildScript(name string) bool {
	return slices.Contains([]string{"Makefile", "makefile", "GNUmakefile", "CMakeLists.txt"}, path.Base(name))
}

func isCXXSource(name string) bool {
	return slices.Contains(cxxExtensions, path.Ext(name))
}

// Text returns a source file as the compiler can read it, with the same lines.
func Text(data []byte) string {
	encoding := textfile.Detect(data)
	if !encoding.Bare() {
		data, _ = io.ReadAll(encoding.NewReader(bytes.NewReader(data)))
	}

	const dosEndOfFile = "\x1a"
	return strings.TrimSuffix(string(data), dosEndOfFile)
}

var (
	// Literals are matched too, so that a // inside one is not taken for a comment.
	commentOrLiteral = games.LazyPattern(`(?s)//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	localInclude     = games.LazyPattern(`(?m)^\s*#\s*include\s*"([^"]+)"`)
)

// WithoutComments blanks the comments of a source, and keeps its lines.
func WithoutComments(text string) string {
	return commentOrLiteral().ReplaceAllStringFunc(text, func(match string) string {
		isComment := match[0] == '/'
		if !isComment {
			return match
		}
		return " " + strings.Repeat("\n", strings.Count(match, "\n"))
	})
}

// masked blanks the comments and literals of a source. Everything else stays where it is.
func masked(text string) string {
	return commentOrLiteral().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '/' {
			return strings.Repeat(" ", len(match))
		}
		return strings.Repeat(`"`, len(match))
	})
}

// replaceInCode is like the pattern's ReplaceAllString, but leaves alone what the program prints.
func replaceInCode(text string, pattern *regexp.Regexp, template string) string {
	var replaced []byte
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(masked(text), -1) {
		replaced = append(replaced, text[done:match[0]]...)
		replaced = pattern.ExpandString(replaced, template, text, match)
		done = match[1]
	}
	return string(replaced) + text[done:]
}

// codeOf joins the sources and headers among some files, without their comments.
func codeOf(files map[string]string) string {
	var code strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if IsSource(name) || IsHeader(name) {
			code.WriteString(WithoutComments(files[name]) + "\n")
		}
	}
	return code.String()
}

// includesFile says whether a source has an #include "..." line for a file of that name, in any folder.
func includesFile(text, name string) bool {
	base := path.Base(name)
	if !strings.Contains(text, base+`"`) {
		return false // the usual case, told without a pattern
	}

	includes := localInclude().FindAllStringSubmatch(WithoutComments(text), -1)
	return slices.ContainsFunc(includes, func(match []string) bool { return path.Base(match[1]) == base })
}

// In Shift-JIS, Big5 and GBK the second byte of a character can be a backslash, which the compiler takes for an escape.
// In Latin-1 such a backslash is real, and the bytes do not tell which encoding a file has. So there are two repairs.

// withoutTrailBackslashes changes each backslash that may be the second byte of a character.
func withoutTrailBackslashes(text string) string {
	return replaceTrailBackslashes(text, func(int) bool { return true })
}

// withoutTrailBackslashesEndingComments changes only those that end a // comment, where they would swallow the next
// line. That is safe in any encoding.
func withoutTrailBackslashesEndingComments(text string) string {
	return replaceTrailBackslashes(text, func(at int) bool {
		lineStart := strings.LastIndexByte(text[:at], '\n') + 1
		inComment := strings.Contains(text[lineStart:at], "//")
		endsLine := strings.HasPrefix(strings.TrimLeft(text[at+1:], "\r "), "\n")
		return inComment && endsLine
	})
}

func replaceTrailBackslashes(text string, shouldReplace func(at int) bool) string {
	if utf8.ValidString(text) {
		return text
	}

	repaired := []byte(text)
	for at := 1; at < len(text); at++ {
		mayBeTrailByte := text[at] == '\\' && text[at-1] >= utf8.RuneSelf
		if mayBeTrailByte && shouldReplace(at) {
			repaired[at] = '?'
		}
	}
	return string(repaired)
}
