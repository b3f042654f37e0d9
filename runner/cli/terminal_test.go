//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/creack/pty"
)

// A screen is playmark running on a pty.
type screen struct {
	t       *testing.T
	command *exec.Cmd
	master  *os.File
	text    string
	seen    int
}

func onTerminal(t *testing.T, dir string, columns uint16, env []string, args ...string) *screen {
	command := exec.Command(playmark, args...)
	command.Dir, command.Env = dir, append(env, "TERM=xterm", "GOCOVERDIR="+os.Getenv("GOCOVERDIR"))
	master, err := pty.StartWithSize(command, &pty.Winsize{Rows: 50, Cols: columns})
	must(t, err)
	t.Cleanup(func() { command.Process.Kill(); master.Close() })
	return &screen{t: t, command: command, master: master}
}

func (s *screen) more() bool {
	buffer := make([]byte, 4096)
	n, err := s.master.Read(buffer)
	s.text += strings.ReplaceAll(string(buffer[:n]), "\r", "")
	return err == nil
}

func (s *screen) answer(prompt, keys string) {
	s.t.Helper()
	for !strings.Contains(s.text[s.seen:], prompt) {
		if !s.more() {
			s.t.Fatalf("no %q in:\n%s", prompt, s.text)
		}
	}
	s.seen = len(s.text)
	s.master.WriteString(keys)
}

func (s *screen) finish(wantCode int) string {
	s.t.Helper()
	for s.more() {
	}
	if err := s.command.Wait(); exitCode(err) != wantCode {
		s.t.Fatalf("%v, want exit code %d\n%s", err, wantCode, s.text)
	}
	return s.text
}

func replaysRecording(t *testing.T, dir, name string) {
	t.Helper()
	if out := run(t, dir, 0, "run", name); !strings.Contains(out, "1 passed") {
		t.Errorf("the recording does not pass:\n%s", out)
	}
}

func TestPlaySwapToTheWin(t *testing.T) {
	dir := t.TempDir()
	s := onTerminal(t, dir, 80, nil, "play", "swap", "--seed", "7", "--record", "won.yaml")
	s.answer("to swap: ", "1 1 2 2\n")
	route, _, _ := strings.Cut(run(t, dir, 0, "solve", "--seed", "7"), "\n")
	for move := range strings.SplitSeq(route, "; ") {
		s.answer("to swap: ", move+"\n")
	}
	s.answer("Press any key", "x")
	if text := s.finish(0); !strings.Contains(text, "Diagonal") || !strings.Contains(text, "Congratulations") {
		t.Errorf("the game went wrong:\n%s", text)
	}
	replaysRecording(t, dir, "won.yaml")
}

func TestPlaySwapDealsAnewAndShowsTheSeed(t *testing.T) {
	play := func(args ...string) string {
		s := onTerminal(t, t.TempDir(), 80, nil, append([]string{"play", "swap"}, args...)...)
		s.answer("to swap: ", "q\n")
		return s.finish(0)
	}
	first := play()
	if first == play() {
		t.Error("two games were the same")
	}
	if again := play("--seed", regexp.MustCompile(`Seed (\d+)`).FindStringSubmatch(first)[1]); again != first {
		t.Errorf("the shown seed gives another game:\n%s\n%s", first, again)
	}
}

func TestPlayWalkAndInterruptedJumbleAreRecorded(t *testing.T) {
	dir := t.TempDir()
	s := onTerminal(t, dir, 80, nil, "play", "walk", "--record", "walk.yaml")
	s.answer("Enter a seed: ", "44\n")
	if text := s.finish(0); !strings.Contains(text, "Enter a seed: 44\nA P O N M L . . . .\n") {
		t.Errorf("wrong walk:\n%s", text)
	}
	replaysRecording(t, dir, "walk.yaml")

	write(t, filepath.Join(dir, "words.txt"), "cat\n")
	s = onTerminal(t, dir, 80, nil, "play", "jumble", "--dictionary", "words.txt", "--record", "sub/jumble.yaml")
	s.answer("jumbled word?\n", "y\n")
	s.answer("scored?\n", "tca\n")
	s.answer("jumbled word?\n", "\x03")
	s.finish(130)
	if got := read(t, dir, "jumbleout.txt"); got != "A permutation of TCA that is a valid word is CAT.\n" {
		t.Errorf("jumbleout.txt holds %q", got)
	}
	replaysRecording(t, dir, "sub/jumble.yaml")
}

func TestTablesFitTheTerminalAndObeyNoColor(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "s.yaml"), "game: jumble\ncases:\n  - {name: a-rather-long-name-for-a-case, puzzles: [TCA], expect: {screen: '"+strings.Repeat("日本語 ", 40)+"'}}\n")
	if text := onTerminal(t, dir, 50, nil, "run", "s.yaml").finish(1); !strings.Contains(text, "\x1b[31m") {
		t.Errorf("no colour at a terminal:\n%s", text)
	}
	text := onTerminal(t, dir, 50, []string{"NO_COLOR=1"}, "run", "s.yaml").finish(1)
	for line := range strings.SplitSeq(text, "\n") {
		wide := strings.Count(line, "日") + strings.Count(line, "本") + strings.Count(line, "語")
		if strings.Contains(line, "\x1b") || strings.HasPrefix(line, "│") && utf8.RuneCountInString(line)+wide > 50 {
			t.Errorf("coloured or too wide: %q", line)
		}
	}
}

func TestLongRunShowsProgressAndStopsAtCtrlC(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "s.yaml"), "game: swap\ncases:\n  - {seeds: 1..1000000, swaps: solve}\n")
	s := onTerminal(t, dir, 80, nil, "run", "s.yaml", "--no-save")
	s.answer(" of 1000000 (", "\x03")
	s.finish(130)
}
