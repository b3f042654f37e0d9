package cli_test

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestInstallFromACloneAndReleaseArchives(t *testing.T) {
	needs(t, "git", "zip", "unzip")
	if _, err := os.Stat(inRepository(".git")); err != nil || testing.Short() || !exhaustive() {
		t.Skip("builds for three systems; needs a git checkout and EXHAUSTIVE=1")
	}
	dir := t.TempDir()
	out := shell(t, dir, 0, `git -c safe.directory='*' clone -q "file://$REPO" clone
		(cd clone && GOBIN=$OLDPWD/bin go install .)
		TARGETS="linux/`+runtime.GOARCH+` darwin/arm64 windows/amd64" "$REPO/.ci/release" 1.2.3 dist
		rm -rf clone
		(cd dist && sha256sum --quiet -c SHA256SUMS)
		for archive in dist/*.tar.gz; do tar -xf "$archive"; done; unzip -q dist/*.zip
		bin/playmark run; playmark-*-linux-*/playmark run; playmark-*-linux-*/playmark --version`)
	if strings.Count(out, " passed, 0 failed") != 2 || !strings.Contains(out, "playmark version 1.2.3") {
		t.Errorf("got:\n%s", out)
	}
	linux, err := elf.Open(filepath.Join(dir, "playmark-1.2.3-linux-"+runtime.GOARCH, "playmark"))
	if must(t, err); linux.Section(".interp") != nil {
		t.Error("the Linux binary is not static")
	}
	_, err = macho.Open(filepath.Join(dir, "playmark-1.2.3-darwin-arm64", "playmark"))
	must(t, err)
	_, err = pe.Open(filepath.Join(dir, "playmark-1.2.3-windows-amd64", "playmark.exe"))
	must(t, err)
	if isInstalled("g++") {
		shell(t, dir, 0, `bin/playmark init walk && bin/playmark grade walk class --only correct | grep 32/40`)
	}
}

func TestThePageOnCustomAssignmentsWorks(t *testing.T) {
	needsGrading(t)
	dir, script := t.TempDir(), ""
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(read(t, inRepository("docs", "custom.md")), -1) {
		script += block[1]
	}
	shell(t, dir, 0, script)
	if results := resultsIn(t, dir, "marks"); results["ann"].Score.String() != "10" || results["raj"].Score.String() != "4" {
		t.Errorf("got %s", read(t, dir, "marks", "marks.csv"))
	}
}

func TestEveryCommandIsDocumentedAndCompletes(t *testing.T) {
	dir := t.TempDir()
	complete := func(words string) []string {
		return strings.Fields(shell(t, dir, 0, `source <(playmark completion bash); COMP_WORDS=(playmark `+words+`)
			COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _playmark; echo "${COMPREPLY[@]}"`))
	}
	commands := complete(`""`)
	if got := complete("grade --sh"); len(commands) < 10 || len(got) != 1 || got[0] != "--shard" {
		t.Errorf("completed %v and %v", commands, got)
	}
	for _, name := range commands {
		if help := run(t, dir, 0, name, "--help"); !strings.Contains(help, "Examples:") || !strings.Contains(read(t, inRepository("docs", "commands.md")), "| `"+name) {
			t.Errorf("%s has no example, or no row in docs/commands.md", name)
		}
	}
}
