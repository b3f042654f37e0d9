// Package toolchain builds C and C++ programs, and reads their structure from what the compiler leaves.
//
// [Find] looks the compilers up. [Toolchain.Build] then tries one recipe after another on a student's files: first
// with our help (for habits from Windows compilers, and for speed), and last with the command that a teacher would
// type. So our help can never be the reason why a program does not build.
//
// A [Build] answers later questions: its functions and calls ([Build.Structure]), its macros ([Build.Macros]), a second
// binary that checks memory ([Build.Variant]), and what that binary's reports mean ([CutReport]).
//
// Students' sources are compiled only through a [Shell], which is a sandbox. Our own C, in the folder support, is
// compiled outside, into a shared folder that every sandbox can read. The package runs no student's program.
package toolchain

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"playmark/games"
)

// A Toolchain builds programs. It is safe for concurrent use.
type Toolchain struct {
	// CXX has no Path if there is no C++ compiler.
	C, CXX Compiler
	// Flags are the suite's own.
	Flags []string
	// KeepCalls names library functions whose calls must not be rewritten into others.
	KeepCalls []string
	// Support joins every build.
	Support SupportFiles
	// Calls are the expressions that the suite's cases have evaluated in place of main.
	Calls []string

	shared sharedFolder
	// fastLinker holds the flags that choose a faster linker, if there is one.
	fastLinker []string
	// needHabitsLibrary builds that library the first time that a program needs it.
	needHabitsLibrary func() error
	headers           precompiledHeaders
	// made holds, by name, the function that makes a part of the shared folder the first time that it is called.
	made sync.Map
}

// Find looks the compilers up; an empty name means gcc or g++. What the toolchain makes for all programs goes into
// sharedDir, which sandboxes can read.
func Find(c, cxx string, flags []string, sharedDir string) (*Toolchain, error) {
	t := &Toolchain{Flags: flags, shared: sharedFolder(sharedDir)}

	var err error
	t.C, err = findCompiler(cmp.Or(c, "gcc"))
	if err != nil {
		return nil, err
	}

	// A class that writes C needs no C++ compiler, unless the suite names one.
	t.CXX, err = findCompiler(cmp.Or(cxx, "g++"))
	if err != nil && cxx != "" {
		return nil, err
	}

	t.fastLinker = fastLinkerFlags(t.C)
	t.needHabitsLibrary = sync.OnceValue(t.buildHabitsLibrary)
	return t, nil
}

// once makes a part of the shared folder for the first program that needs it.
func (t *Toolchain) once(name string, makePart func() error) error {
	makeOnce, _ := t.made.LoadOrStore(name, sync.OnceValue(func() error {
		return cmp.Or(makePart(), t.shared.makeReadable())
	}))
	return makeOnce.(func() error)()
}

// fastLinkerFlags chooses gold, which links in about half the time, if it is installed beside the compiler.
func fastLinkerFlags(compiler Compiler) []string {
	gold, _ := exec.LookPath("ld.gold")
	if gold == "" || filepath.Dir(gold) != filepath.Dir(compiler.Path) {
		return nil
	}
	return []string{"-fuse-ld=gold"}
}

// A Language is one that the toolchain compiles.
type Language int

// The languages.
const (
	C Language = iota
	CXX
)

// Compiler returns the compiler of a language. It has no Path if it is not installed.
func (t *Toolchain) Compiler(language Language) Compiler {
	if language == CXX {
		return t.CXX
	}
	return t.C
}

// Prefixes returns the folders that the compilers need, if they are installed outside the system's own.
func (t *Toolchain) Prefixes() []string {
	folders := slices.Concat(InstalledWith(t.C.Path), InstalledWith(t.CXX.Path))
	slices.Sort(folders)
	return slices.Compact(folders)
}

// suiteFlags returns the suite's flags, less a -std that is for the other language.
func (t *Toolchain) suiteFlags(language Language) []string {
	isForOtherLanguage := func(flag string) bool {
		namesCXX := strings.Contains(flag, "++")
		return strings.HasPrefix(flag, "-std=") && namesCXX != (language == CXX)
	}
	flags := slices.DeleteFunc(slices.Clone(t.Flags), isForOtherLanguage)
	for i, flag := range flags {
		if strings.HasPrefix(flag, "-std=") {
			flags[i] = knownFlag.Replace(flag)
		}
	}
	return slices.DeleteFunc(flags, t.Support.isLinkedAnyway)
}

// checkSuiteFlags keeps a mistake in the suite from becoming every student's build/failed.
func (t *Toolchain) checkSuiteFlags() error {
	if len(t.Flags) == 0 {
		return nil
	}
	if err := t.buildEmptyProgram(C, "empty.c"); err != nil {
		return err
	}
	if t.CXX.Path == "" {
		return nil
	}
	return t.buildEmptyProgram(CXX, "empty.cpp")
}

func (t *Toolchain) buildEmptyProgram(language Language, name string) error {
	const source = "int main(void) { return 0; }\n"
	if err := os.WriteFile(t.shared.path(name), []byte(source), 0o644); err != nil {
		return err
	}

	args := slices.Concat([]string{name, "-o", "empty"}, t.suiteFlags(language))
	if err := t.shared.compile(t.Compiler(language), args...); err != nil {
		return games.Place{}.Mistakef("with the suite's compiler flags, %v", err)
	}
	return nil
}
