//go:build unix

package cli_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func wantRecordingPasses(t *testing.T, dir, name string) {
	t.Helper()
	wantText(t, run(t, dir, 0, "run", name), "1 passed")
}

func TestPlaySwapToTheWin(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	route, _, _ := strings.Cut(run(t, dir, 0, "solve", "--seed", "7"), "\n")

	game := onTerminal(t, 80, command(dir, "play", "swap", "--seed", "7", "--record", "won.yaml"))
	game.answer("to swap: ", "1 1 2 2\n")
	for move := range strings.SplitSeq(route, "; ") {
		game.answer("to swap: ", move+"\n")
	}
	game.answer("Press any key", "x")

	wantText(t, game.finish(0), "Diagonal", "Congratulations")
	wantRecordingPasses(t, dir, "won.yaml")
}

func TestPlaySwapDealsAnewAndShowsTheSeed(t *testing.T) {
	t.Parallel()
	play := func(flags ...string) string {
		args := append([]string{"play", "swap"}, flags...)
		game := onTerminal(t, 80, command(t.TempDir(), args...))
		game.answer("to swap: ", "q\n")
		return game.finish(0)
	}

	first := play()
	second := play()
	if first == second {
		t.Error("two games were the same")
	}

	seed := regexp.MustCompile(`Seed (\d+)`).FindStringSubmatch(first)[1]
	again := play("--seed", seed)
	if again != first {
		t.Errorf("the shown seed gives another game:\n%s\n%s", first, again)
	}
}

func TestPlayWalkIsRecorded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	game := onTerminal(t, 80, command(dir, "play", "walk", "--record", "walk.yaml"))
	game.answer("Enter a seed: ", "44\n")

	wantText(t, game.finish(0), "Enter a seed: 44\nA P O N M L . . . .\n")
	wantRecordingPasses(t, dir, "walk.yaml")
}

func TestInterruptedJumbleIsRecorded(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "words.txt"), "cat\n")

	game := onTerminal(t, 80, command(dir, "play", "jumble", "--dictionary", "words.txt", "--record", "sub/j.yaml"))
	game.answer("jumbled word?\n", "y\n")
	game.answer("scored?\n", "tca\n")
	game.answer("jumbled word?\n", ctrlC)
	game.finish(130)

	if got := read(t, dir, "jumbleout.txt"); got != "A permutation of TCA that is a valid word is CAT.\n" {
		t.Errorf("jumbleout.txt holds %q", got)
	}
	wantRecordingPasses(t, dir, "sub/j.yaml")
}

func TestJumbleDoesNotWaitAtATerminalForPuzzles(t *testing.T) {
	t.Parallel()
	jumble := onTerminal(t, 80, command(t.TempDir(), "jumble"))
	wantText(t, jumble.finish(2), "name some letters")
}

func TestTablesFitTheTerminalAndObeyNoColor(t *testing.T) {
	t.Parallel()
	const (
		columns = 50
		wide    = "語" // takes two columns
		red     = "\x1b[31m"
	)
	dir := t.TempDir()
	screen := strings.Repeat(wide+wide+wide+" ", 40)
	write(t, filepath.Join(dir, "s.yaml"),
		"game: jumble\ncases: [{name: a-rather-long-name-for-a-case, puzzles: [TCA], expect: {screen: "+screen+"}}]\n")

	colored := onTerminal(t, columns, command(dir, "run", "s.yaml")).finish(1)
	wantText(t, colored, red)

	plain := onTerminal(t, columns, command(dir, "run", "s.yaml"), "NO_COLOR=1").finish(1)
	wantNoText(t, plain, "\x1b")
	wantText(t, plain, "\n│", wide)
	for line := range strings.SplitSeq(plain, "\n") {
		width := utf8.RuneCountInString(line) + strings.Count(line, wide)
		if strings.HasPrefix(line, "│") && width > columns {
			t.Errorf("too wide: %q", line)
		}
	}
}

func TestLongRunShowsProgressAndStopsAtCtrlC(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "s.yaml"), "game: swap\ncases: [{seeds: 1..1000000, swaps: solve}]\n")

	replay := onTerminal(t, 80, command(dir, "run", "s.yaml", "--no-save"))
	replay.answer(" of 1000000 (", ctrlC)
	replay.finish(130)
}
