package process

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// Some failures look like a program's, but are the machine's or the suite's. They become errors, and never a mark.

var errNotStarted = errors.New("the program could not be started")

var compilerTroubles = []string{
	": No space left on device",
	"cannot execute '",
	"cannot find 'ld'",
	"fatal error: Killed signal",
	"unable to execute command",
}

// suggestsCompilerTrouble says whether the output of a failed build has the words of a compiler that could not work.
// They prove nothing, since a source can make the compiler print anything.
func suggestsCompilerTrouble(output string) bool {
	return slices.ContainsFunc(compilerTroubles, func(trouble string) bool { return strings.Contains(output, trouble) })
}

// checkCompiler returns an error if the compiler cannot even build a program of ours.
func (s *shell) checkCompiler() error {
	if s.compiler == "" {
		return nil
	}
	source := map[string]string{"empty.c": "int main(void) { return 0; }\n"}
	outcome, err := s.runOnce([]string{s.compiler, "empty.c"}, nil, source)
	if err != nil || outcome.OK {
		return err
	}
	return fmt.Errorf("the compiler could not work: %.200s", strings.TrimSpace(outcome.Output))
}

// The shell ends with these codes when it cannot start a command.
const (
	notExecutableCode = 126
	notFoundCode      = 127
)

var shellRefusal = games.LazyPattern(`\A[^\n]*: (?:[Nn]ot found|No such file or directory|Permission denied)\n\z`)

// startFailure returns an error if a suite's command could not start.
func startFailure(exitCode int, output string) error {
	if exitCode != notExecutableCode && exitCode != notFoundCode {
		return nil
	}

	isAboutStudentsFile := strings.Contains(output, ": ./")
	if isAboutStudentsFile || !shellRefusal().MatchString(output) {
		return nil
	}
	return fmt.Errorf("the suite's command does not start in the sandbox (%.200s); "+
		"name a program of the system's, or list its folders under readable", strings.TrimSpace(output))
}
