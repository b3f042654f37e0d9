package toolchain

import (
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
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
	// isC23 is set for the newest C, in place of the one that most programs are written in.
	isC23 bool
	// cautious leaves out the faster linker and precompiled headers, and merges globals as old compilers did.
	cautious bool
	// omitsMath leaves the maths library out until the linker misses something. Reading it is a fifth of a link.
	omitsMath bool
	// calls holds the numbers of the suite's calls that are built in.
	calls []int
	// toleratesWarnings is for a program that has passed the suite's -Werror, which our additions need not pass.
	toleratesWarnings bool
	variant           Variant
}

// recipes returns the ways to build these files, in the order to try them. The last is the unassisted one.
func (t *Toolchain) recipes(files map[string][]byte) ([]recipe, error) {
	joined := maps.Clone(files)
	maps.Copy(joined, t.Support)
	language := languageOf(joined)
	if compiler := t.Compiler(language); compiler.Path == "" {
		return nil, notInstalled(compiler.Name)
	}

	texts := convertEach(files, func(data []byte) string { return withoutTrailBackslashesEndingComments(Text(data)) })
	texts = withIncludesMended(texts, slices.Collect(maps.Keys(joined)))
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
	usual.omitsMath = language == C && !strings.Contains(codeOf(texts), "math.h")
	recipes := usual.inEachStandard()
	usual = recipes[0]

	repaired := usual
	repaired.files = convertEach(usual.files, withoutTrailBackslashes)
	if !maps.Equal(repaired.files, usual.files) {
		recipes = append(recipes, repaired)
	}

	cautious := usual
	cautious.cautious = true
	cautious.omitsMath = false
	cautious.habits.needsSecureHeader = false // the student may have written their own scanf_s

	untouched := convertEach(files, func(data []byte) string { return string(data) })
	unassisted := recipe{toolchain: t, files: untouched, language: language}

	return append(recipes, cautious, unassisted), nil
}

// languageOf takes a program for C++ if any of its sources is, or if it has only headers and one of them is.
func languageOf(files map[string][]byte) Language {
	hasSource := slices.ContainsFunc(slices.Collect(maps.Keys(files)), IsSource)
	for name, content := range files {
		isCXXHeader := IsHeader(name) && !hasSource && onlyInCXX().Match(content)
		if isCXXSource(name) || isCXXHeader {
			return CXX
		}
	}
	return C
}

var onlyInCXX = games.LazyPattern(
	`(?m)^\s*(?:template\s*<|class\s+\w+\s*[:{]|using\s+namespace|#\s*include\s*<[a-z_]+>)`)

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
	files := r.toolchain.Support.Join(own)
	if len(r.toolchain.Calls) > 0 {
		r.addCalls(files)
	}
	return files
}

func (r recipe) ownFiles() []string {
	return r.toolchain.Support.OwnNames(r.files)
}

// units returns the files to compile: the sources that no file includes.
func (r recipe) units() []string {
	units := unitsAmong(r.allFiles())
	if i := slices.Index(units, dispatcherUnit); i >= 0 {
		// As the last, it starts when the globals of all others are ready.
		units = append(slices.Delete(units, i, i+1), dispatcherUnit)
	}
	for i, name := range units {
		units[i] = "./" + name // so that no name is taken for a flag
	}
	return units
}

func unitsAmong(files map[string]string) []string {
	isNoUnit := func(name string) bool { return !IsSource(name) || isIncluded(name, files) }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), isNoUnit)
}

func isIncluded(name string, files map[string]string) bool {
	for _, text := range files {
		if includesFile(text, name) {
			return true
		}
	}
	return false
}

// prepareSharedFolder makes those of our own files that few programs need.
func (r recipe) prepareSharedFolder() error {
	t := r.toolchain
	if !r.isC23 {
		return nil
	}
	name := path.Join(habitsFolder, c23Header)
	return t.once(name, func() error { return t.copySupport(name, name) })
}

// compile returns the binary if the outcome is OK.
func (r recipe) compile(shell Shell) ([]byte, Outcome, error) {
	if err := r.prepareSharedFolder(); err != nil {
		return nil, Outcome{}, err
	}
	outcome, err := shell.Run(r.allFiles(), r.command(shell.SharedPath())...)
	if err == nil && !outcome.OK && r.omitsMath && strings.Contains(outcome.Output, "undefined") {
		r.omitsMath = false
		return r.compile(shell)
	}
	if err != nil || !outcome.OK {
		return nil, outcome, err
	}

	binaries, err := shell.Products(binaryName)
	if err != nil || len(binaries) == 0 {
		return nil, Outcome{Output: outcome.Output}, err
	}
	return binaries[0], outcome, nil
}
