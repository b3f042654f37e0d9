package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// exhaustive is true in CI. It adds the slow checks, and makes a missing tool a failure.
// It is a function because go test's cache sees only the variables that are read while tests run.
func exhaustive() bool { return os.Getenv("EXHAUSTIVE") != "" }

// A tester is a Go test or a script, either of which can be skipped.
type tester interface {
	Skip(args ...any)
	Fatal(args ...any)
}

// needsExhaustive leaves a slow test to CI.
func needsExhaustive(t tester) {
	if !exhaustive() || testing.Short() {
		t.Skip("slow; set EXHAUSTIVE=1, without -short")
	}
}

// needsGrading is for tests that build and run students' programs, which -short leaves out.
func needsGrading(t tester) {
	if testing.Short() {
		t.Skip("builds programs")
	}
	if runtime.GOOS != "linux" {
		t.Skip("only Linux runs students' programs")
	}
	needs(t, "gcc", "g++")
}

// needs takes programs on the PATH, and files by their absolute paths.
func needs(t tester, tools ...string) {
	for _, tool := range tools {
		if !isInstalled(tool) {
			skipUnlessRequired(t, exhaustive(), tool+" is not installed")
		}
	}
}

func isInstalled(tool string) bool {
	if filepath.IsAbs(tool) {
		_, err := os.Stat(tool)
		return err == nil
	}
	_, err := exec.LookPath(tool)
	return err == nil
}

// skipUnlessRequired ends a test that this machine cannot run.
func skipUnlessRequired(t tester, required bool, reason string) {
	if required {
		t.Fatal(reason + ", but this run requires it")
	}
	t.Skip(reason)
}
