package process

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"playmark/runner/internal/process/backend"
)

func TestStartFailureIsOnlyTheShellsOwnRefusal(t *testing.T) {
	tests := []struct {
		exitCode int
		output   string
		isOurs   bool
	}{
		{127, "sh: 1: python4: not found\n", true},
		{126, "sh: 1: /opt/python: Permission denied\n", true},
		{127, "sh: 1: ./program: not found\n", false},
		{127, "Name?\nsh: 1: cls: not found\n", false},
		{1, "words.txt: No such file or directory\n", false},
	}
	for _, test := range tests {
		err := startFailure(test.exitCode, test.output)
		if (err != nil) != test.isOurs {
			t.Errorf("%d, %q: got %v", test.exitCode, test.output, err)
		}
	}
}

func TestOnlyABrokenCompilerIsOurFailure(t *testing.T) {
	builder := openBuilder(t, backend.None, Config{})
	mimic := oneFile("a.c", "#error gcc: fatal error: cannot execute 'cc1'\n")
	_, err := builder.Build(t.Context(), mimic)
	if _, isStudents := errors.AsType[*BuildFailure](err); !isStudents {
		t.Errorf("a source that quotes the compiler gives %v", err)
	}

	broken := filepath.Join(t.TempDir(), "gcc")
	const script = "#!/bin/sh\necho \"gcc: fatal error: cannot execute 'cc1'\"\nexit 1\n"
	if err := cmp.Or(os.WriteFile(broken, []byte(script), 0o755), builder.awaitRuntime()); err != nil {
		t.Fatal(err)
	}
	builder.toolchain.C.Path = broken
	_, err = builder.Build(t.Context(), oneFile("a.c", "int main(void) {}"))
	if _, isStudents := errors.AsType[*BuildFailure](err); err == nil || isStudents {
		t.Errorf("a broken compiler gives %v", err)
	}
}
