package cli_test

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"path/filepath"
	"runtime"
	"testing"
)

func TestInstallFromAClone(t *testing.T) {
	t.Parallel()
	needsExhaustive(t)
	needsGrading(t)
	needs(t, "git", inRepository(".git"))

	dir := t.TempDir()
	shell(t, dir, 0, `
		git -c safe.directory='*' clone -q "file://$REPO" clone
		(cd clone && GOBIN=$OLDPWD/bin go install .)
		rm -rf clone`)

	wantText(t, shell(t, dir, 0, "bin/playmark run"), " passed, 0 failed")
	wantText(t, shell(t, dir, 0, "bin/playmark init walk; bin/playmark grade walk class --only correct"), "32/40")
	shell(t, dir, 2, "bin/playmark rnu") // no other test runs main, which hands over the exit code
}

func TestReleaseArchives(t *testing.T) {
	t.Parallel()
	needsExhaustive(t)
	needsGrading(t)
	needs(t, "zip", "unzip")

	dir := t.TempDir()
	shell(t, dir, 0, `
		TARGETS="linux/`+runtime.GOARCH+` darwin/arm64 windows/amd64" "$REPO/.ci/release" 1.2.3 dist
		(cd dist && sha256sum --quiet -c SHA256SUMS)
		for archive in dist/*.tar.gz; do tar -xf "$archive"; done
		unzip -q dist/*.zip`)

	linux := "playmark-1.2.3-linux-" + runtime.GOARCH + "/playmark"
	wantStatic(t, filepath.Join(dir, linux))
	wantText(t, shell(t, dir, 0, linux+" --version"), "playmark version 1.2.3")
	wantText(t, shell(t, dir, 0, linux+" run"), " passed, 0 failed")
	wantText(t, shell(t, dir, 0, linux+" init walk; "+linux+" grade walk class --only correct"), "32/40")

	mac, err := macho.Open(filepath.Join(dir, "playmark-1.2.3-darwin-arm64", "playmark"))
	must(t, err)
	mac.Close()

	windows, err := pe.Open(filepath.Join(dir, "playmark-1.2.3-windows-amd64", "playmark.exe"))
	must(t, err)
	windows.Close()
}

func wantStatic(t *testing.T, path string) {
	t.Helper()
	binary, err := elf.Open(path)
	must(t, err)
	defer binary.Close()

	for _, segment := range binary.Progs {
		if segment.Type == elf.PT_INTERP {
			t.Errorf("%s is not static: it names a dynamic loader", path)
		}
	}
}
