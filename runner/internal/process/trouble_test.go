package process

import "testing"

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

func TestCompilerTroubleIsNotAStudentsError(t *testing.T) {
	if compilerTrouble("gcc: fatal error: cannot execute 'cc1'\n") == nil {
		t.Error("a broken compiler was taken for a faulty program")
	}
	if err := compilerTrouble("a.c:1:1: error: unknown type name 'in'\n"); err != nil {
		t.Error(err)
	}
}
