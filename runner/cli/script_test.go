package cli_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The tests of this package use the built binary, as a teacher would.
var playmark, repository string

// exhaustive adds the checks that would bring a small machine near go test's limit of ten minutes.
var exhaustive = os.Getenv("EXHAUSTIVE") != ""

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "playmark-test-")
	if err == nil {
		err = buildInto(dir)
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	os.RemoveAll(dir)
	os.Exit(code)
}

func buildInto(dir string) error {
	repository, _ = filepath.Abs("../..")
	playmark = filepath.Join(dir, "playmark")
	build := exec.Command("go", "build", "-o", dir, repository)
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		build = exec.Command("go", "build", "-race", "-o", dir, repository)
	}
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, out)
	}
	return os.Chmod(dir, 0o755) // some tests run it as another user
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join(repository, "testdata", "scripts"),
		UpdateScripts: os.Getenv("UPDATE_GOLDEN") != "",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(playmark)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("REPO", repository)
			return nil
		},
		Condition: func(name string) (bool, error) {
			if path, ok := strings.CutPrefix(name, "file:"); ok {
				_, err := os.Stat(path)
				return err == nil, nil
			}
			if name == "grading" {
				return canGrade(), nil
			}
			return false, fmt.Errorf("unknown condition %q", name)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func canGrade() bool {
	_, err := exec.LookPath("g++")
	return runtime.GOOS == "linux" && err == nil
}

// exits runs a command and checks its exit code: exits CODE COMMAND ARG...
func exits(ts *testscript.TestScript, _ bool, args []string) {
	if code := strconv.Itoa(exitCode(ts.Exec(args[1], args[2:]...))); code != args[0] {
		ts.Fatalf("exit code %s, want %s", code, args[0])
	}
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

// run runs playmark in dir and returns all that it printed.
func run(t *testing.T, dir string, wantCode int, args ...string) string {
	t.Helper()
	command := exec.Command(playmark, args...)
	command.Dir = dir
	out, err := command.CombinedOutput()
	if exitCode(err) != wantCode {
		t.Fatalf("playmark %s: %v, want exit code %d\n%s", strings.Join(args, " "), err, wantCode, out)
	}
	return string(out)
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(content), 0o666))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
