package intake

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"playmark/runner/internal/toolchain"
)

// Wanted says what kind of program a suite looks for.
type Wanted struct {
	// FileName is the name that the main file must have, if any.
	FileName string
	// Commands holds the suite's own build and start commands. Without them, the program is C or C++.
	Commands string
	// Support holds the teacher's files. A student's copy of one is never the program.
	Support toolchain.SupportFiles
	// Calls are the expressions with which the suite calls functions itself, so that a program needs no main.
	Calls []string
	// ReferenceName is that of the teacher's solution, if it is one file.
	ReferenceName string
}

func (w Wanted) isCalled() bool {
	return len(w.Calls) > 0
}

// isC says whether playmark builds the program itself, from C or C++.
func (w Wanted) isC() bool {
	return w.Commands == ""
}

// mayBePython is true of a suite that calls functions, and names neither a command nor a file in C or C++.
func (w Wanted) mayBePython() bool {
	named := cmp.Or(w.FileName, w.ReferenceName)
	return w.isC() && w.isCalled() && (named == "" || isPython(named))
}

func isPython(name string) bool {
	return path.Ext(mended(name)) == ".py"
}

// inLanguageOf settles which language a suite that only calls functions wants of these files.
func (w Wanted) inLanguageOf(names []string) Wanted {
	isNamed := cmp.Or(w.FileName, w.ReferenceName) != ""
	hasOnlyPython := slices.ContainsFunc(names, isPython) && !slices.ContainsFunc(names, toolchain.IsSource)
	if w.mayBePython() && (isNamed || hasOnlyPython) {
		w.Commands = "python3 $SOURCE"
	}
	return w
}

// mainName returns the name of the main file, from the suite or else from its commands. It may be empty.
func (w Wanted) mainName() string {
	if w.FileName != "" {
		return w.FileName
	}
	if named := w.codeInCommands(); len(named) > 0 {
		return path.Base(named[0])
	}
	if w.supportMentions(w.ReferenceName) {
		return w.ReferenceName
	}
	return ""
}

// codeInCommands returns the paths of the students' source files that the commands name.
func (w Wanted) codeInCommands() []string {
	var paths []string
	for word := range strings.FieldsSeq(w.Commands) {
		word = strings.Trim(word, `"';`)
		isExpanded := strings.ContainsAny(word, "*$")
		if isCode(word) && !isExpanded && !path.IsAbs(word) && !w.isSupport(word) {
			paths = append(paths, path.Clean(word))
		}
	}
	return paths
}

func (w Wanted) isSupport(name string) bool {
	_, found := w.Support.Namesake(name)
	return found
}

// supportMentions says whether the teacher's driver or Makefile may know a student's file by that name.
func (w Wanted) supportMentions(name string) bool {
	if name == "" || w.isC() {
		return false
	}
	for supportName, content := range w.Support {
		isProgram := isCode(supportName) || toolchain.IsBuildScript(supportName)
		if isProgram && slices.Contains(namesIn(string(content)), stem(name)) {
			return true
		}
	}
	return false
}

// namesIn splits a script or a command into the names of its files and folders, without extensions.
func namesIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
	})
}

// needsMainFile says whether it matters which of a student's files is taken for the main one. It does not if the
// commands build whatever is there, as make does, and start a program of their own choice.
func (w Wanted) needsMainFile() bool {
	buildsAll := w.runsMake() || len(w.Support) > 0 && w.mainName() == ""
	return w.isC() || strings.Contains(w.Commands, "SOURCE") || !buildsAll
}

func (w Wanted) runsMake() bool {
	isMake := func(word string) bool { return word == "make" || word == "gmake" || word == "cmake" }
	return slices.ContainsFunc(namesIn(w.Commands), isMake)
}

// isLibrary says whether students may hand in C or C++ that has no main.
func (w Wanted) isLibrary() bool {
	return w.isC() && (w.isCalled() || w.Support.HasMain())
}

// isCandidate says whether a file of that name could be the main one.
func (w Wanted) isCandidate(name string) bool {
	name = mended(name)
	switch {
	case w.mayBePython() && isPython(name):
		return true
	case w.isC():
		return toolchain.IsSource(name) || toolchain.IsHeader(name) && w.wantsHeader()
	case w.mainName() != "":
		return path.Ext(name) == path.Ext(w.mainName())
	}
	if w.isCalled() {
		return isPython(name)
	}
	return isCode(name) && !toolchain.IsHeader(name)
}

// wantsHeader says whether the assignment may be one such as a class template, which is all in a header.
func (w Wanted) wantsHeader() bool {
	named := cmp.Or(w.FileName, w.ReferenceName)
	return w.isLibrary() && (named == "" || toolchain.IsHeader(named))
}
