package process

import (
	"fmt"
	"strings"

	"playmark/games"
)

var (
	shellRefusal = games.LazyPattern(`\A[^\n]*: (?:[Nn]ot found|No such file or directory|Permission denied)\n\z`)
	// Python names the exception last, and Java first.
	uncaught = games.LazyPattern(`  File "[^\n]*", line \d+.*\n(?: .*\n)*(\w.*)\n\z|Exception in thread "[^"\n]*" (.*)`)
)

// startFailure tells a suite's command that cannot start, which is no student's fault, from a program that fails.
func startFailure(exitCode int, output string) error {
	if exitCode != 126 && exitCode != 127 || !shellRefusal().MatchString(output) || strings.Contains(output, ": ./") {
		return nil
	}
	return fmt.Errorf("the suite's command does not start in the sandbox (%.200s); name a program of the system's, or list its folders under readable", strings.TrimSpace(output))
}

// readCommandEnding takes the working folder, which may have a new name each time, out of an
// interpreter's last words, and takes an uncaught exception for the crash that it is.
func (p *program) readCommandEnding(t *games.Transcript) error {
	before, last := splitAtLastTurn(*t)
	last = p.withoutPaths(last)
	if t.Screen = before + last; t.Ending != games.Exited || t.ExitCode == 0 || p.plain != "" {
		return nil
	}
	// A program that waits for a last key meets the end of our input, which is our doing.
	if m := uncaught().FindStringSubmatch(last); m != nil && !strings.HasPrefix(m[1], "EOFError") {
		t.Ending, t.Cause = games.Crashed, fmt.Sprintf("crashed: %.200s", m[1]+m[2])
	}
	return startFailure(t.ExitCode, t.Screen)
}

func (p *program) withoutPaths(text string) string {
	return strings.ReplaceAll(text, p.box.WorkPath()+"/", "")
}
