package cli_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"playmark/runner/cli"
)

// wantGolden compares a text with a file, or under UPDATE_GOLDEN=1 writes the file.
func wantGolden(t *testing.T, path, got string) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") != "" {
		write(t, path, got)
	}
	if want := read(t, path); got != want {
		t.Errorf("%s differs; UPDATE_GOLDEN=1 accepts the new text.\ngot:\n%s\nwant:\n%s", path, got, want)
	}
}

func TestHelpTexts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	wantGolden(t, inRepository("testdata", "help", "playmark.txt"), run(t, dir, 0, "--help"))

	for name := range cli.FlagsByCommand() {
		help := run(t, dir, 0, name, "--help")
		wantText(t, help, "Examples:")
		wantGolden(t, inRepository("testdata", "help", name+".txt"), help)
	}
}

func mentionsFlag(text, flag string) bool {
	return regexp.MustCompile(flag + `([^-\w]|$)`).MatchString(text)
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	page := read(t, inRepository("docs", "commands.md"))
	for name, flags := range cli.FlagsByCommand() {
		hasRow := regexp.MustCompile("(?m)^\\| `" + name + "[ `]").MatchString(page)
		if !hasRow {
			t.Errorf("docs/commands.md has no row for %s", name)
		}

		_, rest, _ := strings.Cut(page, "\n## "+name+"\n")
		section, _, _ := strings.Cut(rest, "\n## ")
		for _, flag := range flags {
			if !mentionsFlag(section, flag) {
				t.Errorf("docs/commands.md lacks %s under the heading %q", flag, name)
			}
		}
	}
}

func TestEveryCommandAndFlagIsUsedByAScript(t *testing.T) {
	var scripts strings.Builder
	for _, path := range glob(t, inRepository("testdata", "scripts"), "*.txtar") {
		scripts.WriteString(read(t, path))
	}

	for name, flags := range cli.FlagsByCommand() {
		// A call that is refused shows nothing about what its flags do.
		accepted := regexp.MustCompile(`(?m)^(\[\S+\] )*(exec|exits 1) playmark ` + name + `( .*)?$`)
		calls := strings.Join(accepted.FindAllString(scripts.String(), -1), "\n")
		if calls == "" {
			t.Errorf("no script in testdata/scripts runs %s", name)
		}
		for _, flag := range flags {
			if !mentionsFlag(calls, flag) {
				t.Errorf("no script in testdata/scripts runs %s with %s", name, flag)
			}
		}
	}
}

func TestBashCompletes(t *testing.T) {
	t.Parallel()
	needs(t, "bash")

	for typed, want := range map[string][]string{
		`""`:           slices.Sorted(maps.Keys(cli.FlagsByCommand())),
		`grade --sh`:   {"--shard"},
		`grade j`:      {"jumble"},
		`play w`:       {"walk"},
		`dictionary w`: nil,
	} {
		out := shell(t, t.TempDir(), 0, `
			eval "$(playmark completion bash)"
			COMP_WORDS=(playmark `+typed+`)
			COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
			_playmark || true
			echo "${COMPREPLY[@]-}"`)
		got := slices.Sorted(strings.FieldsSeq(out))
		if !slices.Equal(got, want) {
			t.Errorf("playmark %s completes to %v, want %v", typed, got, want)
		}
	}
}
