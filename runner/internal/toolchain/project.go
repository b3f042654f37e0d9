package toolchain

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
)

// SupportFiles are the teacher's, which join every student's files and win over them.
type SupportFiles map[string][]byte

// Namesake returns the support file that has the last name of this one, in whatever folder.
func (s SupportFiles) Namesake(name string) (string, bool) {
	if _, exists := s[name]; exists {
		return name, true
	}
	names := slices.Sorted(maps.Keys(s))
	i := slices.IndexFunc(names, func(other string) bool { return path.Base(other) == path.Base(name) })
	if i < 0 {
		return "", false
	}
	return names[i], true
}

// HasMain says whether they hold the main function of a C or C++ program, so that students write only a library.
func (s SupportFiles) HasMain() bool {
	for name, content := range s {
		if IsSource(name) && HasMain(content) {
			return true
		}
	}
	return false
}

// Join returns a student's files with the support files among them.
// A student's copy of a C or C++ file gives way even in another folder, where an #include would find it first.
func (s SupportFiles) Join(own map[string]string) map[string]string {
	joined := maps.Clone(own)
	for name := range own {
		teachers, isCopy := s.Namesake(name)
		switch {
		case isCopy && IsHeader(name):
			joined[name] = fmt.Sprintf("#include \"%s\"\n", pathFrom(name, teachers))
		case isCopy && IsSource(name):
			joined[name] = Text(s[teachers])
		}
	}

	for name, content := range s {
		// A student's file may stand where the teacher has a folder, or the other way round.
		maps.DeleteFunc(joined, func(other, _ string) bool { return holds(name, other) || holds(other, name) })
		if IsSource(name) || IsHeader(name) {
			joined[name] = Text(content)
		} else {
			joined[name] = string(content)
		}
	}
	return joined
}

func holds(folder, name string) bool {
	return strings.HasPrefix(name, folder+"/")
}

// OwnNames returns the names of those files that are the student's own, and no copies of support files.
func (s SupportFiles) OwnNames(files map[string]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		_, isCopy := s.Namesake(name)
		return isCopy
	})
}

// ForRuns returns those that a compiled program may need when it runs.
func (s SupportFiles) ForRuns() map[string]string {
	files := map[string]string{}
	for name, content := range s {
		isOnlyForBuilding := IsSource(name) || IsHeader(name) || isLinkedIn(name)
		if !isOnlyForBuilding {
			files[name] = string(content)
		}
	}
	return files
}

func isLinkedIn(name string) bool {
	return path.Ext(name) == ".o" || path.Ext(name) == ".a"
}

// includeFlags let a source name their headers in angle brackets, as those of an installed library.
func (s SupportFiles) includeFlags() []string {
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		searchItsFolder := "-idirafter./" + path.Dir(name)
		if IsHeader(name) && !slices.Contains(flags, searchItsFolder) {
			flags = append(flags, searchItsFolder)
		}
	}
	return flags
}

// linkFlags name the objects and libraries among them.
func (s SupportFiles) linkFlags() []string {
	var objects, libraries []string
	for _, name := range slices.Sorted(maps.Keys(s)) {
		switch path.Ext(name) {
		case ".o":
			objects = append(objects, "./"+name)
		case ".a":
			libraries = append(libraries, "./"+name)
		case ".so":
			libraries = append(libraries, "./"+name, "-Wl,-rpath,./"+path.Dir(name))
		}
	}
	// The libraries come twice, since any of them may need another.
	return slices.Concat(objects, libraries, libraries)
}

// isLinkedAnyway is true of a flag such as -lgrid, if libgrid.a is a support file.
func (s SupportFiles) isLinkedAnyway(flag string) bool {
	library, namesLibrary := strings.CutPrefix(flag, "-l")
	if !namesLibrary {
		return false
	}
	_, isStatic := s.Namesake("lib" + library + ".a")
	_, isShared := s.Namesake("lib" + library + ".so")
	return isStatic || isShared
}

var (
	mainDefinition = games.LazyPattern(`\bmain\s*\([^;{]*\)[^;{]*\{`)
	mainHeading    = games.LazyPattern(`(?m)(^|\bint\s+|\bvoid\s+)main(\s*\()`)
)

// HasMain says whether a C or C++ source defines main.
func HasMain(source []byte) bool {
	return mainDefinition().MatchString(WithoutComments(Text(source)))
}

// withoutOwnMains renames each main with which a student tried a library out, so that the teacher's can start it.
func withoutOwnMains(texts map[string]string) map[string]string {
	renamed := map[string]string{}
	for i, name := range slices.Sorted(maps.Keys(texts)) {
		renamed[name] = replaceInCode(texts[name], mainHeading(), fmt.Sprintf("${1}unused_main_%d$2", i))
	}
	return renamed
}
