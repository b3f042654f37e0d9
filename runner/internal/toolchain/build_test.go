package toolchain

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

// A pretendShell stands in for the compiler, and keeps the commands that it was given.
type pretendShell struct {
	compile  func(command []string) Outcome
	commands [][]string
}

func (s *pretendShell) Run(_ map[string]string, command ...string) (Outcome, error) {
	s.commands = append(s.commands, command)
	return s.compile(command), nil
}

func (s *pretendShell) Products(string) ([][]byte, error) { return [][]byte{[]byte("product")}, nil }

func (s *pretendShell) SharedPath() string { return "/shared" }

func pretendToolchain(suiteFlags ...string) *Toolchain {
	pretend := &Toolchain{
		C:                 Compiler{Name: "gcc", Path: "/bin/gcc", isGCC: true, majorVersion: 12},
		CXX:               Compiler{Name: "g++"},
		Flags:             suiteFlags,
		needHabitsLibrary: func() error { return nil },
	}
	pretend.made.Store(habitsFolder+"/"+c23Header, func() error { return nil })
	return pretend
}

func sources(texts map[string]string) map[string][]byte {
	files := map[string][]byte{}
	for name, text := range texts {
		files[name] = []byte(text)
	}
	return files
}

func isAssisted(command []string) bool { return slices.Contains(command, "-no-pie") }

func TestOurHelpCannotFailABuild(t *testing.T) {
	shell := &pretendShell{compile: func(command []string) Outcome { return Outcome{OK: !isAssisted(command)} }}
	if _, err := pretendToolchain("-Wall").Build(shell, sources(map[string]string{"a.c": ""}), "a.c"); err != nil {
		t.Fatal(err)
	}

	last := strings.Join(shell.commands[len(shell.commands)-1], " ")
	if last != "/bin/gcc -fmax-errors=10 ./a.c -fsigned-char -Wall -o playmark-program -lm" {
		t.Errorf("the last resort was %s", last)
	}
}

func TestFailureIsTheOneThatTheStudentCanMend(t *testing.T) {
	compile := func(command []string) Outcome {
		if isAssisted(command) {
			return Outcome{Output: "a.c:5:1: error: assisted\n"}
		}
		return Outcome{Output: "a.c:1:1: error: unassisted\n"}
	}
	tests := map[string]string{
		"#include <stdio.h>": "It does not compile: unassisted.",
		"#include <conio.h>": "It does not compile: assisted.",
	}
	for source, want := range tests {
		files := sources(map[string]string{"a.c": source})
		_, err := pretendToolchain().Build(&pretendShell{compile: compile}, files, "a.c")
		failure, ok := errors.AsType[*Failure](err)
		if !ok || failure.Reason != want {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestABuildThatPassesALimitIsNotAssistedAgain(t *testing.T) {
	shell := &pretendShell{compile: func([]string) Outcome { return Outcome{Stopped: "did not end"} }}
	_, err := pretendToolchain().Build(shell, sources(map[string]string{"a.c": ""}), "a.c")
	if err == nil || len(shell.commands) != 2 || isAssisted(shell.commands[1]) {
		t.Errorf("got %v after %q", err, shell.commands)
	}
}

func TestLeftoverSourcesAreLeftOut(t *testing.T) {
	shell := &pretendShell{compile: func(command []string) Outcome {
		return Outcome{OK: !slices.Contains(command, "./old.c")}
	}}
	files := sources(map[string]string{"a.c": "", "old.c": ""})
	if _, err := pretendToolchain().Build(shell, files, "a.c"); err != nil {
		t.Error(err)
	}
}

func TestAMissingCompilerIsNotTheStudentsFailure(t *testing.T) {
	_, err := pretendToolchain().Build(&pretendShell{}, sources(map[string]string{"a.cpp": ""}), "a.cpp")
	_, blamesStudent := errors.AsType[*Failure](err)
	if err == nil || blamesStudent || !strings.Contains(err.Error(), "g++ is not installed") {
		t.Errorf("got %v", err)
	}
}

func TestAnIncludedSourceIsNoUnit(t *testing.T) {
	files := map[string]string{
		"main.c":     "#include \"lib/list.c\"\n// #include \"-x.c\"",
		"lib/list.c": "",
		"-x.c":       "",
		"list.h":     "",
	}
	got := recipe{toolchain: pretendToolchain(), files: files}.units()
	if !slices.Equal(got, []string{"./-x.c", "./main.c"}) {
		t.Errorf("got %q", got)
	}
}

func TestSuiteFlagsComeLastAndFitTheLanguage(t *testing.T) {
	plain, sanitized := pretendToolchain("-std=c99", "-std=c++17").UsualFlags(C)

	const ours = "-O0 -g -fno-pie -ftrivial-auto-var-init=pattern -fsigned-char -std=gnu17"
	if got := strings.Join(plain, " "); got != ours+" -std=c99" {
		t.Errorf("plain: got %s", got)
	}
	want := strings.Replace(ours, "pattern", "zero", 1) + " " + strings.Join(sanitizerFlags, " ") + " -std=c99"
	if got := strings.Join(sanitized, " "); got != want {
		t.Errorf("sanitized: got %s", got)
	}
}

func TestTheMathsLibraryIsLinkedOnlyWhenNeeded(t *testing.T) {
	tests := []struct {
		source    string
		needsIt   bool
		withMaths []bool
	}{
		{"int main() {}", false, []bool{false}},
		{"#include <math.h>", true, []bool{true}},
		{"int main() { return sqrt(2); }", true, []bool{false, true}},
	}
	for _, test := range tests {
		var got []bool
		shell := &pretendShell{compile: func(command []string) Outcome {
			withMaths := slices.Contains(command, "-lm")
			got = append(got, withMaths)
			return Outcome{OK: withMaths || !test.needsIt, Output: "undefined reference to 'sqrt'"}
		}}
		build, err := pretendToolchain().Build(shell, sources(map[string]string{"a.c": test.source}), "a.c")
		if err != nil || build.recipe.cautious || !slices.Equal(got, test.withMaths) {
			t.Errorf("%s: got %v, %v", test.source, got, err)
		}
	}
}
