package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

var (
	importLine       = games.LazyPattern(`(?m)^.*\b(?:import|require)\b.*$`)
	pythonDefinition = games.LazyPattern(`(?m)^(?:def|class)\s+(\w+)`)
	// copySuffix ends the stems "walk (1)", "walk copy" and "walk2".
	copySuffix = games.LazyPattern(`(?i)[ _-]*(\(\d+\)|copy|\d+)$`)
)

// Choose picks the program out of a set of files.
func (w Wanted) Choose(files map[string][]byte) Program {
	names := slices.Sorted(maps.Keys(files))
	w = w.inLanguageOf(names)
	candidates := only(names, w.isCandidate)
	candidates = without(candidates, w.isSupport)
	if len(candidates) == 0 {
		return Program{Problem: w.noSourceProblem(files)}
	}
	mains := w.mainFiles(candidates, files)
	likeliest := w.likeliest(mains, files)
	if len(likeliest) > 1 && !w.mayTakeAny(likeliest, files) {
		problem := fmt.Sprintf("The submission holds %d programs: %s.", len(likeliest), quoteAll(likeliest))
		return Program{Problem: problem}
	}
	main := likeliest[0]

	// All C files are built together, so the other programs have to go.
	var notes []string
	rivals := without(mains, func(name string) bool { return name == main })
	if w.isC() && len(rivals) > 0 {
		files = maps.Clone(files)
		for _, rival := range rivals {
			delete(files, rival)
		}
		notes = []string{fmt.Sprintf("%.100q was marked, and not %s.", main, quoteAll(rivals))}
	}

	program := w.arrange(main, files)
	program.Notes = slices.Concat(notes, program.Notes, w.replacedFiles(files))
	if w.FileName != "" && path.Base(main) != w.FileName {
		program.WrongName = path.Base(main)
	}
	return program
}

func (w Wanted) noSourceProblem(files map[string][]byte) string {
	if slices.ContainsFunc(slices.Collect(maps.Keys(files)), w.isCandidate) {
		return "The submission holds no source file but those that the assignment supplies."
	}
	return "The submission holds no source file."
}

// replacedFiles tells a student whose changes to a support file did not count.
func (w Wanted) replacedFiles(files map[string][]byte) (notes []string) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		teachers, isCopy := w.Support.Namesake(name)
		isChanged := isCopy && !slices.EqualFunc(bytes.Fields(files[name]), bytes.Fields(w.Support[teachers]), bytes.Equal)
		if isChanged && (isCode(name) || toolchain.IsBuildScript(name)) {
			notes = append(notes, fmt.Sprintf("%.100q was not used, because the assignment supplies its own.", name))
		}
	}
	return notes
}

// mayTakeAny says whether these files are all parts of one project, which is built the same whichever is the main one.
func (w Wanted) mayTakeAny(mains []string, files map[string][]byte) bool {
	outermost := commonFolder(slices.Collect(maps.Keys(files)))
	root := w.rootFolder(mains[0], outermost, files)
	isElsewhere := func(name string) bool { return w.rootFolder(name, outermost, files) != root }
	isAmbiguous := w.mainName() != "" && len(w.Support) > 0 // the teacher's files ask for one of them by name
	return !w.needsMainFile() && !isAmbiguous && !slices.ContainsFunc(mains, isElsewhere)
}

// mainFiles returns the candidates at which a program could start. There is always one.
func (w Wanted) mainFiles(candidates []string, files map[string][]byte) []string {
	if len(candidates) == 1 {
		return candidates
	}
	if w.isC() {
		return w.mainFilesOfC(candidates, files)
	}

	if slices.ContainsFunc(candidates, func(name string) bool { return path.Base(name) == w.mainName() }) {
		return candidates
	}
	if modules := w.calledModules(candidates, files); len(modules) > 0 {
		return modules
	}
	mains := without(candidates, func(name string) bool { return isImported(name, files) })
	if starters := withMain(mains, files); len(starters) > 0 && len(w.Support) == 0 {
		return starters
	}
	if len(mains) == 0 {
		return candidates
	}
	return mains
}

// calledModules returns the Python files that define most of the functions that the suite calls.
func (w Wanted) calledModules(candidates []string, files map[string][]byte) []string {
	called := namesIn(strings.Join(w.Calls, " "))
	defined := func(name string) int {
		definitions := pythonDefinition().FindAllStringSubmatch(toolchain.Text(files[name]), -1)
		return len(only(definitions, func(match []string) bool { return slices.Contains(called, match[1]) }))
	}
	most := defined(slices.MaxFunc(candidates, func(a, b string) int { return cmp.Compare(defined(a), defined(b)) }))
	return only(candidates, func(name string) bool { return most > 0 && defined(name) == most })
}

func (w Wanted) mainFilesOfC(candidates []string, files map[string][]byte) []string {
	wanted := cmp.Or(w.FileName, w.ReferenceName)
	if sources := without(candidates, toolchain.IsHeader); len(sources) > 0 && !toolchain.IsHeader(wanted) {
		candidates = sources
	}
	mains := withMain(candidates, files)
	if w.isLibrary() {
		versions := only(candidates, func(name string) bool {
			return isVersionOf(wanted, path.Base(name)) && toolchain.IsHeader(name) == toolchain.IsHeader(wanted)
		})
		if len(versions) > 0 {
			return versions
		}
		// A file with main is more likely the student's own test than the library.
		if others := without(candidates, func(name string) bool { return slices.Contains(mains, name) }); len(others) > 0 {
			return others[:1]
		}
	}

	if len(mains) == 0 {
		return candidates[:1] // so that the compiler says what is missing
	}
	return mains
}

// withMain returns the files that define main, as C, C++ and Java do.
func withMain(names []string, files map[string][]byte) []string {
	return only(names, func(name string) bool {
		isLikeC := toolchain.IsSource(mended(name)) || path.Ext(mended(name)) == ".java"
		return isLikeC && toolchain.HasMain(files[name])
	})
}

// isImported says whether another file uses this one as a module.
func isImported(name string, files map[string][]byte) bool {
	module := stem(path.Base(name))
	endsWord := func(r rune) bool { return strings.ContainsRune(" \t\r,.;/()'\"", r) }
	for other, source := range files {
		if other == name {
			continue
		}
		for _, line := range importLine().FindAll(source, -1) {
			if slices.Contains(strings.FieldsFunc(string(line), endsWord), module) {
				return true
			}
		}
	}
	return false
}

// likeliest drops exact copies, and prefers the wanted name unless another file is a version of it.
func (w Wanted) likeliest(mains []string, files map[string][]byte) []string {
	wanted := w.mainName()
	if wanted == "" && !w.isC() {
		wanted = "main" + path.Ext(mains[0])
	}
	if w.isCalled() {
		wanted = cmp.Or(w.mainName(), w.ReferenceName, wanted)
	}
	distinct := withoutCopies(mains, files, wanted)

	versions := only(distinct, func(name string) bool { return isVersionOf(wanted, path.Base(name)) })
	if len(versions) != 1 {
		return distinct
	}
	if w.isC() && path.Base(versions[0]) != wanted {
		return distinct
	}
	return versions
}

// withoutCopies keeps one of each set of equal files: that with the wanted name, or else the first.
func withoutCopies(names []string, files map[string][]byte, wanted string) []string {
	var distinct []string
	for _, name := range names {
		i := slices.IndexFunc(distinct, func(other string) bool { return bytes.Equal(files[name], files[other]) })
		switch {
		case i < 0:
			distinct = append(distinct, name)
		case path.Base(name) == wanted && path.Base(distinct[i]) != wanted:
			distinct[i] = name
		}
	}
	return distinct
}

// isVersionOf says whether two names differ only as those of a file and its copy do.
func isVersionOf(wanted, name string) bool {
	original := func(name string) string { return copySuffix().ReplaceAllString(stem(name), "") }
	return strings.EqualFold(original(wanted), original(name))
}
