//go:build unix

package folders

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newWorking(t *testing.T) (work *Working, dir string) {
	t.Helper()
	dir = t.TempDir()
	work, err := OpenWorking(dir)
	must(t, err)
	t.Cleanup(work.Close)
	return work, dir
}

func TestFilesAreListedUpToTheLimit(t *testing.T) {
	work, _ := newWorking(t)
	must(t, work.Write("b.txt", "123"))
	must(t, work.Write("a/deep/c.txt", "45"))

	paths, full := work.Files(5)
	if full || !slices.Equal(paths, []string{"a/deep/c.txt", "b.txt"}) {
		t.Errorf("got %q, %t", paths, full)
	}
	if _, full := work.Files(4); !full {
		t.Error("five bytes fitted into four")
	}
}

func TestALinkIsNeitherReadNorListed(t *testing.T) {
	work, dir := newWorking(t)
	outside := filepath.Join(t.TempDir(), "marks.csv")
	must(t, os.WriteFile(outside, []byte("private"), 0o644))
	must(t, os.Symlink(outside, filepath.Join(dir, "out.txt")))

	if content, err := work.Read("out.txt"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %q, %v", content, err)
	}
	if paths, _ := work.Files(100); paths != nil {
		t.Errorf("got %q", paths)
	}

	must(t, work.Clear())
	_, err := os.Stat(outside)
	must(t, err)
}

func TestALockedFolderIsCleared(t *testing.T) {
	work, dir := newWorking(t)
	must(t, work.Write("locked/file", ""))
	must(t, os.Chmod(filepath.Join(dir, "locked"), 0))
	must(t, os.Chmod(dir, 0))

	must(t, work.Clear())
	if names, err := work.Names(); err != nil || len(names) > 0 {
		t.Errorf("got %q, %v", names, err)
	}
}
