package cli_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// otherCompilers returns the C compilers that must give the same marks as gcc. COMPILERS names others than clang.
func otherCompilers() []string {
	return strings.Fields(cmp.Or(os.Getenv("COMPILERS"), "clang"))
}

// compilerKey returns the suite's line for a C compiler and the C++ compiler beside it.
func compilerKey(c string) string {
	folder, name := filepath.Split(c)
	cxx := folder + strings.NewReplacer("clang", "clang++", "gcc", "g++").Replace(name)
	return fmt.Sprintf("\ncompiler: {c: %q, cxx: %q}\n", c, cxx)
}

// dependsOnCompiler is true of a program that has habits, is in another dialect, or is judged by its build.
func (l label) dependsOnCompiler() bool {
	isByBuild := func(code string) bool {
		return slices.Contains([]string{"layout/portability", "memory/error", "memory/unset", "run/crash"}, code) ||
			strings.HasPrefix(code, "source/no-")
	}
	isDialect := func(word string) bool { return strings.Contains(l.id, word) }
	dialects := []string{"cpp", "implicit", "globals"}
	return slices.ContainsFunc(l.codes, isByBuild) || slices.ContainsFunc(dialects, isDialect)
}

func TestSampleClassesUnderOtherCompilers(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	needsExhaustive(t)
	for _, compiler := range otherCompilers() {
		needs(t, compiler)
		for _, game := range []string{"walk", "jumble", "swap"} {
			t.Run(game+" under "+compiler, func(t *testing.T) { checkClassUnder(t, compiler, game) })
		}
	}
}

func checkClassUnder(t *testing.T, compiler, game string) {
	dir := t.TempDir()
	suite := read(t, inRepository("scenarios", "suites", game+".yaml"))
	write(t, filepath.Join(dir, "suite.yaml"), suite+compilerKey(compiler))

	labels := slices.DeleteFunc(labelsOf(t, game), func(l label) bool { return !l.quick && !l.dependsOnCompiler() })
	args := []string{"grade", "suite.yaml", inRepository("testdata", "classes", game), "--out", "out"}
	for _, label := range labels {
		args = append(args, "--only", label.id)
	}
	run(t, dir, 0, args...)

	results := resultsIn(t, dir, "out")
	for _, label := range labels {
		submission := label.submissionIn(t, results)
		label.checkCodes(t, submission)
		label.checkPending(t, submission)
	}
}

func TestSampleAssignmentsUnderOtherCompilers(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	needsExhaustive(t)
	for _, compiler := range otherCompilers() {
		needs(t, compiler)
		for _, name := range []string{"dialects", "list-library"} {
			t.Run(name+" under "+compiler, func(t *testing.T) {
				dir := t.TempDir()
				must(t, os.CopyFS(dir, os.DirFS(inRepository("testdata", "assignments", name))))
				write(t, filepath.Join(dir, "suite.yaml"), read(t, dir, "suite.yaml")+compilerKey(compiler))
				checkAssignment(t, dir)
			})
		}
	}
}
