package games

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestOnlyOneIsSingular(t *testing.T) {
	for n, want := range []string{"0 moves", "1 move", "2 moves"} {
		if got := Count(n, "move"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSuggestions(t *testing.T) {
	valid := []string{"seed", "seeds", "dictionary_name"}
	const list = " (expected one of: seed, seeds, dictionary_name)"
	for wrong, want := range map[string]string{
		"seeed":        ` (did you mean "seed"?)`,
		"SEEDS":        ` (did you mean "seeds"?)`,
		"seedy":        ` (did you mean "seed"?)`,
		"se":           ` (did you mean "seed"?)`,
		"dictonrynam":  list,
		"dictonry-nam": ` (did you mean "dictionary_name"?)`,
		"s":            list,
	} {
		if got := Suggest(wrong, valid); got != want {
			t.Errorf("%s: got %q, want %q", wrong, got, want)
		}
	}

	for _, unlisted := range [][]string{nil, slices.Repeat([]string{"seed"}, 31)} {
		if got := Suggest("board", unlisted); got != "" {
			t.Errorf("among %d names: got %q", len(unlisted), got)
		}
	}
}

func TestPlainWordsAreNotQuoted(t *testing.T) {
	got := ShellWords("check", "--seed=15", "josé/walk.c", "my walk.c")
	if got != "check --seed=15 josé/walk.c 'my walk.c'" {
		t.Errorf("got %s", got)
	}
}

func TestAShellGetsTheWordsBack(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs sh")
	}

	words := []string{"", "O'Brien", `"a b"`, "$HOME", "*", "~", `a\b`, "a\n", "#1", "(a)"}
	got, err := exec.Command("sh", "-c", "printf '%s|' "+ShellWords(words...)).Output()
	if err != nil || string(got) != strings.Join(words, "|")+"|" {
		t.Errorf("got %q, %v", got, err)
	}
}
