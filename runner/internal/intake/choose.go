package intake

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

var (
	definesMain = games.LazyPattern(`\bmain\s*\([^;{]*\)[^;{]*\{`)
	importLine  = games.LazyPattern(`(?m)^.*\b(?:import|require)\b.*$`)
	// copySuffix ends the stems "walk (1)", "walk copy" and "walk2".
	copySuffix = games.LazyPattern(`(?i)[ _-]*(\(\d+\)|copy|\d+)$`)
)

// Choose picks the program out of a set of files.
func (w Wanted) Choose(files map[string][]byte) Program {
	candidates := only(slices.Sorted(maps.Keys(files)), w.isCandidate)
	if len(candidates) == 0 {
		return Program{Problem: "The submission holds no source file."}
	}
	mains := w.mainFiles(candidates, files)
	likeliest := w.likeliest(mains, files)
	if len(likeliest) > 1 {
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
	program.Notes = notes
	if w.FileName != "" && path.Base(main) != w.FileName {
		program.WrongName = path.Base(main)
	}
	return program
}

// mainFiles returns the candidates at which a program could start. There is always one.
func (w Wanted) mainFiles(candidates []string, files map[string][]byte) []string {
	if len(candidates) == 1 {
		return candidates
	}
	if w.isC() {
		mains := only(candidates, func(name string) bool { return hasMain(files[name]) })
		if len(mains) == 0 {
			return candidates[:1] // so that the compiler says what is missing
		}
		return mains
	}

	if slices.ContainsFunc(candidates, func(name string) bool { return path.Base(name) == w.mainName() }) {
		return candidates
	}
	mains := without(candidates, func(name string) bool { return isImported(name, files) })
	if len(mains) == 0 {
		return candidates
	}
	return mains
}

func hasMain(source []byte) bool {
	return definesMain().MatchString(toolchain.WithoutComments(toolchain.Text(source)))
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
