package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"playmark/games"
	"playmark/runner/internal/fixture"
)

func TestAFailedWriteLeavesTheOldFileAndNoOther(t *testing.T) {
	dir := fixture.Folder(t, fixture.Files{"marks.csv": "old"})
	failure := errors.New("interrupted")
	err := Fill(filepath.Join(dir, "marks.csv"), func(w io.Writer) error {
		io.WriteString(w, "half of the new")
		return failure
	})
	entries, _ := os.ReadDir(dir)
	if !errors.Is(err, failure) || len(entries) != 1 || fixture.Read(t, dir, "marks.csv") != "old" {
		t.Errorf("got %v, and the files %v", err, entries)
	}
}

func TestWriteNewWritesAllOrNothing(t *testing.T) {
	dir := fixture.Folder(t, fixture.Files{"z.txt": "mine"})
	err := WriteNew(dir, map[string][]byte{"a/b.txt": []byte("new"), "z.txt": []byte("other")})
	if !games.IsMistake(err) || Exists(filepath.Join(dir, "a")) {
		t.Errorf("got %v", err)
	}

	fixture.Must(t, WriteNew(dir, map[string][]byte{"a/b.txt": []byte("new"), "z.txt": []byte("mine")}))
	if got := fixture.Read(t, dir, "a", "b.txt"); got != "new" {
		t.Errorf("got %q", got)
	}
}

func TestAPathIsTheSameThroughALink(t *testing.T) {
	dir := fixture.Folder(t, fixture.Files{"real/a.txt": ""})
	link := filepath.Join(dir, "link")
	if err := os.Symlink("real", link); err != nil {
		t.Skip("needs links")
	}
	if got := RelativeTo(dir, filepath.Join(link, "not", "yet.txt")); got != "real/not/yet.txt" {
		t.Errorf("got %s", got)
	}
	if !Same(filepath.Join(link, "a.txt"), filepath.Join(dir, "real", "a.txt")) {
		t.Error("one file is taken for two")
	}
}
