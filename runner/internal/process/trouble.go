package process

import (
	"errors"
	"fmt"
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
}

// compilerTrouble returns an error if the output of a failed build shows that the compiler itself could not work.
func compilerTrouble(output string) error {
	for _, trouble := range compilerTroubles {
		if strings.Contains(output, trouble) {
			return fmt.Errorf("the compiler could not work: %.200s", strings.TrimSpace(output))
		}
	}
	return nil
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
