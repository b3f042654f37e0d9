package cli_test

import (
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/reports"
)

const portableBackend = "PLAYMARK_BACKEND=portable"

// A machine is a way of running programs that this one can stand in for.
type machine struct {
	name, backend, level string
	// compiler is a line for the suite, and tools are what that needs.
	compiler string
	tools    []string
}

const clang = "compiler: {c: clang, cxx: clang++}\n"

// Only the first is tried outside CI.
var machines = []machine{
	{name: "usual", backend: "linux"},
	{name: "landlock", backend: "linux", level: "landlock"},
	{name: "portable", backend: "portable"},
	{name: "portable under landlock", backend: "portable", level: "landlock"},
	{name: "portable with clang", backend: "portable", compiler: clang, tools: []string{"clang", "clang++"}},
	{name: "posix", backend: "posix", level: "none"},
}

// grade marks a class by a copy of the suite, and of the files beside it.
func (m machine) grade(t *testing.T, folder string) map[string]*reports.Submission {
	t.Helper()
	needs(t, m.tools...)
	dir := t.TempDir()
	must(t, exec.Command("cp", "-R", folder+"/.", dir).Run())
	write(t, filepath.Join(dir, "suite.yaml"), read(t, folder, "suite.yaml")+m.compiler)

	grade := command(dir, "grade", "suite.yaml", "class", "--jobs", "4")
	grade.Env = append(grade.Env, "PLAYMARK_BACKEND="+m.backend)
	if m.level == "none" {
		grade.Args = append(grade.Args, "--no-sandbox")
	}
	if m.level == "" {
		finish(t, grade, 0)
	} else {
		gradeAt(t, m.level, grade)
	}
	return resultsIn(t, dir, "playmark-out")
}

// TestUnusualProgramsKeepTheirMarks marks testdata/unusual, whose README.md says what is in it.
func TestUnusualProgramsKeepTheirMarks(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	toolsByLanguage := map[string][]string{"c": nil, "python": {"python3"}, "java": {"javac", "java"}}
	for i, machine := range machines {
		for language, tools := range toolsByLanguage {
			if machine.compiler != "" && language != "c" {
				continue
			}
			t.Run(machine.name+"/"+language, func(t *testing.T) {
				t.Parallel()
				if i > 0 || language == "java" {
					needsExhaustive(t)
				}
				needs(t, tools...)
				checkAllGetFullMarks(t, machine, inRepository("testdata", "unusual", language))
			})
		}
	}
}

func checkAllGetFullMarks(t *testing.T, machine machine, folder string) {
	results := machine.grade(t, folder)
	if programs := glob(t, folder, "class", "*"); len(results) != len(programs) {
		t.Errorf("%d results for %d programs", len(results), len(programs))
	}
	for id, submission := range results {
		if submission.Status != reports.Graded || *submission.Score != submission.MaxScore {
			t.Errorf("%s: %s\n%+v", id, marksOf(submission), submission.Findings)
		}
	}
}

// marksOf gives all that a back end must not change.
func marksOf(submission *reports.Submission) string {
	var findings []string
	for _, finding := range submission.Findings {
		findings = append(findings, fmt.Sprintf("%s -%s", finding.Code, finding.Deduction))
	}
	return fmt.Sprintf("%s, %s with %s pending: %s",
		submission.Status, submission.Score, submission.PendingMarks, strings.Join(findings, ", "))
}

// checkPortableAgrees runs a grade command that has no --out on the portable back end, and compares the marks.
func checkPortableAgrees(t *testing.T, usual map[string]*reports.Submission, grade *exec.Cmd) {
	out := t.TempDir()
	grade.Args = append(grade.Args, "--out", out)
	grade.Env = append(grade.Env, portableBackend)
	finish(t, grade, 0)
	wantText(t, read(t, out, "provenance.json"), `"backend": "portable"`)

	portable := resultsIn(t, out)
	if len(portable) == 0 {
		t.Error("nobody was marked")
	}
	for _, id := range slices.Sorted(maps.Keys(portable)) {
		if got, want := marksOf(portable[id]), marksOf(usual[id]); got != want {
			t.Errorf("%s on the portable back end: %s\nand on the usual one: %s", id, got, want)
		}
	}
}

func TestThePortableBackendTakesOverWithoutAListener(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	reasons := map[string]string{"listener-taken": "no listener", "old-kernel": "Linux 5.5"}
	for lack, reason := range reasons {
		t.Run(lack, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			write(t, filepath.Join(dir, "suite.yaml"), quickWalkSuite(t))
			write(t, filepath.Join(dir, "random_walk.c"), modelWalk(t))
			shell(t, dir, 0, `gcc "$REPO/testdata/kernels/`+lack+`.c" -o on-that-kernel`)

			diagnosis := unwrapped(shell(t, dir, 0, "COLUMNS=300 ./on-that-kernel playmark doctor"))
			wantText(t, diagnosis, "portable; linux refused", reason, "ASan and UBSan work")

			shell(t, dir, 0, "./on-that-kernel playmark grade suite.yaml random_walk.c")
			wantScore(t, resultsIn(t, dir, "playmark-out")["random_walk"], "32")
			wantNoText(t, read(t, dir, "playmark-out", "provenance.json"), `"isolation": "none"`)
		})
	}
}
