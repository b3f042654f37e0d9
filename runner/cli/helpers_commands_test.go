package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// command prepares playmark to run in dir. Append to its Env to set a variable.
func command(dir string, args ...string) *exec.Cmd {
	cmd := exec.Command(playmark, args...)
	cmd.Dir = dir
	cmd.Env = os.Environ()
	return cmd
}

// run runs playmark in dir, checks its exit code, and returns all that it printed.
func run(t *testing.T, dir string, wantCode int, args ...string) string {
	t.Helper()
	return finish(t, command(dir, args...), wantCode)
}

// shell is like run for a bash script, in which $REPO is the repository.
func shell(t *testing.T, dir string, wantCode int, script string) string {
	t.Helper()
	cmd := exec.Command("bash", "-euc", script)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "REPO="+inRepository())
	return finish(t, cmd, wantCode)
}

// finish is like run for a prepared command.
func finish(t *testing.T, cmd *exec.Cmd, wantCode int) string {
	t.Helper()
	out, err := cmd.CombinedOutput()
	if code := exitCode(err); code != wantCode {
		t.Fatalf("%s\nexit code %d (%v), want %d\n%s", cmd, code, err, wantCode, out)
	}
	return string(out)
}

// exitCode is -1 for a command that did not start, or that a signal ended.
func exitCode(err error) int {
	if err == nil {
		return 0
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	return -1
}

// wantText checks that the text holds each of the parts.
func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%.3000s", part, text)
		}
	}
}

// wantNoText checks that the text holds none of the parts.
func wantNoText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q must not be in:\n%.3000s", part, text)
		}
	}
}

// eventually waits for something that has no event to wait on.
func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	deadline := time.Now().Add(3 * time.Minute)
	for !holds() {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}
