package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// isolationLevels are those that confine a program, strongest first.
var isolationLevels = []string{"namespaces", "landlock"}

// requiredIsolation returns the levels whose tests must not skip, from REQUIRE_ISOLATION.
func requiredIsolation() []string { return listIn(os.Getenv("REQUIRE_ISOLATION")) }

// lacksIsolation ends a test, because this machine has refused the level.
func lacksIsolation(t *testing.T, level, detail string) {
	t.Helper()
	required := slices.Contains(requiredIsolation(), level)
	skipUnlessRequired(t, required, "this machine does not give the isolation "+level+" ("+detail+")")
}

func needsRoot(t *testing.T) {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("needs root")
	}
}

// gradeAt runs a grade command that has no --out, and ends the test unless it ran at that level.
func gradeAt(t *testing.T, level string, grade *exec.Cmd) {
	t.Helper()
	grade.Env = append(grade.Env, "PLAYMARK_ISOLATION="+level)
	out, err := grade.CombinedOutput()
	if strings.Contains(string(out), "gives no isolation") {
		lacksIsolation(t, level, string(out))
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	provenance := read(t, grade.Dir, "playmark-out", "provenance.json")
	if !strings.Contains(provenance, `"isolation": "`+level+`"`) {
		lacksIsolation(t, level, provenance)
	}
}

// needsIsolation finds out by marking the smallest of programs.
func needsIsolation(t *testing.T, level string) {
	t.Helper()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "suite.yaml"), "game: custom\ncommand: sh idle.sh\ncases: [{expect: {screen: ''}}]\n")
	write(t, filepath.Join(dir, "idle.sh"), "true\n")
	gradeAt(t, level, command(dir, "grade", "suite.yaml", "idle.sh"))
}
