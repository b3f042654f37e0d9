package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func fileOfSize(t *testing.T, size int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(path, []byte(strings.Repeat("x", size)), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReadKeepsToItsLimit(t *testing.T) {
	data, err := Read(fileOfSize(t, 2<<20), 2)
	if err != nil || string(data) != strings.Repeat("x", 2<<20) {
		t.Errorf("at the limit: got %d bytes, %v", len(data), err)
	}

	_, err = Read(fileOfSize(t, 2<<20+1), 2)
	if err == nil || err.Error() != "the file is larger than the limit of 2 MiB" {
		t.Errorf("past the limit: got %v", err)
	}
}

func TestErrorsLeaveOutThePath(t *testing.T) {
	folder := t.TempDir()
	if _, err := Read(folder, 1); err == nil || err.Error() != "this is a folder, not a file" {
		t.Errorf("a folder: got %v", err)
	}

	missing := filepath.Join(folder, "missing.txt")
	_, readErr := Read(missing, 1)
	renameErr := Cause(os.Rename(missing, missing+".old"))
	for _, err := range []error{readErr, renameErr} {
		if !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), "missing") {
			t.Errorf("a missing file: got %v", err)
		}
	}
}
