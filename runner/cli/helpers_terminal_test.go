//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/creack/pty"
)

const ctrlC = "\x03"

// A terminal is playmark running on a pty.
type terminal struct {
	t       *testing.T
	command *exec.Cmd
	master  *os.File

	shown    string
	answered int // how much of shown came before the last answer
}

// onTerminal starts the command on a terminal that has colours, unless env says otherwise.
func onTerminal(t *testing.T, columns uint16, cmd *exec.Cmd, env ...string) *terminal {
	t.Helper()
	cmd.Env = slices.Concat(cmd.Env, []string{"TERM=xterm", "NO_COLOR="}, env)
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 50, Cols: columns})
	must(t, err)
	t.Cleanup(func() {
		cmd.Process.Kill()
		master.Close()
	})
	return &terminal{t: t, command: cmd, master: master}
}

// readMore returns false once playmark has closed the terminal.
func (term *terminal) readMore() bool {
	buffer := make([]byte, 4096)
	n, err := term.master.Read(buffer)
	term.shown += strings.ReplaceAll(string(buffer[:n]), "\r", "")
	return err == nil
}

// answer waits for the prompt, and types the keys.
func (term *terminal) answer(prompt, keys string) {
	term.t.Helper()
	for !strings.Contains(term.shown[term.answered:], prompt) {
		if !term.readMore() {
			term.t.Fatalf("no %q in:\n%s", prompt, term.shown)
		}
	}
	term.answered = len(term.shown)
	_, err := term.master.WriteString(keys)
	must(term.t, err)
}

// finish waits for the end, checks the exit code, and returns all that was shown.
func (term *terminal) finish(wantCode int) string {
	term.t.Helper()
	for term.readMore() {
	}
	err := term.command.Wait()
	if exitCode(err) != wantCode {
		term.t.Fatalf("%v, want exit code %d\n%s", err, wantCode, term.shown)
	}
	return term.shown
}
