package toolchain

import (
	"maps"
	"slices"
)

// A recipe is one way to build a program.
type recipe struct {
	toolchain *Toolchain
	// files are the student's own.
	files    map[string]string
	language Language
	habits   habits
	// assisted is false for the command that a teacher would type.
	assisted bool
	// cautious leaves out the faster linker and precompiled headers, and merges globals as old compilers did.
	cautious bool
	variant  Variant
}

// recipes returns the ways to build these files, in the order to try them. The last is the unassisted one.
func (t *Toolchain) recipes(files map[string][]byte) ([]recipe, error) {
	language := max(languageOf(files), languageOf(t.Support))
	if compiler := t.Compiler(language); compiler.Path == "" {
		return nil, notInstalled(compiler.Name)
	}

	texts := convertEach(files, func(data []byte) string { return withoutTrailBackslashesEndingComments(Text(data)) })
	habits := findHabits(texts)
	if t.Support.HasMain() {
		texts = withoutOwnMains(texts)
	}
	if habits.needsLibrary {
		if err := t.needHabitsLibrary(); err != nil {
			return nil, err
		}
	}
	if habits.hasVoidMain && language == CXX {
		texts = convertEach(texts, withIntMain)
	}

	usual := recipe{toolchain: t, files: texts, language: language, habits: habits, assisted: true}
	recipes := []recipe{usual}

	repaired := usual
	repaired.files = convertEach(texts, withoutTrailBackslashes)
	if !maps.Equal(repaired.files, usual.files) {
		recipes = append(recipes, repaired)
	}

	cautious := usual
	cautious.cautious = true
	cautious.habits.needsSecureHeader = false // the student may have written their own scanf_s

	untouched := convertEach(files, func(data []byte) string { return string(data) })
	unassisted := recipe{toolchain: t, files: untouched, language: language}

	return append(recipes, cautious, unassisted), nil
}

// languageOf takes a program for C++ if any of its sources is.
func languageOf(files map[string][]byte) Language {
	for name := range files {
		if isCXXSource(name) {
			return CXX
		}
	}
	return C
}

func convertEach[Content string | []byte](files map[string]Content, convert func(Content) string) map[string]string {
	converted := make(map[string]string, len(files))
	for name, content := range files {
		converted[name] = convert(content)
	}
	return converted
}

func (r recipe) compiler() Compiler {
	return r.toolchain.Compiler(r.language)
}

func (r recipe) fileNames() []string {
	return slices.Sorted(maps.Keys(r.allFiles()))
}

// allFiles returns the student's files and the teacher's, with no source in it twice.
func (r recipe) allFiles() map[string]string {
	own := maps.Clone(r.files)
	maps.DeleteFunc(own, func(name, _ string) bool {
		_, isCopy := r.toolchain.Support.Namesake(name)
		return isCopy && IsSource(name)
	})
	return r.toolchain.Support.Join(own)
}

func (r recipe) ownFiles() []string {
	return r.toolchain.Support.OwnNames(r.files)
}

// units returns the files to compile: the sources that no file includes.
func (r recipe) units() []string {
	files := r.allFiles()
	var units []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if IsSource(name) && !isIncluded(name, files) {
			units = append(units, "./"+name) // so that no name is taken for a flag
		}
	}
	return units
}

func isIncluded(name string, files map[string]string) bool {
	for _, text := range files {
		if includesFile(text, name) {
			return true
		}
	}
	return false
}

// compile returns the binary if the outcome is OK.
func (r recipe) compile(shell Shell) ([]byte, Outcome, error) {
	outcome, err := shell.Run(r.allFiles(), r.command(shell.SharedPath())...)
	if err != nil || !outcome.OK {
		return nil, outcome, err
	}

	binaries, err := shell.Products(binaryName)
	if err != nil || len(binaries) == 0 {
		return nil, Outcome{Output: outcome.Output}, err
	}
	return binaries[0], outcome, nil
}
