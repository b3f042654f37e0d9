package intake

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
)

// The limits of one submission, and of a download that has to be held in memory.
const (
	maxBytes        = 64 << 20
	maxEntries      = 5000
	maxArchiveDepth = 3
	maxSourceBytes  = 1 << 20
	maxTarBytes     = 1 << 30
)

// An entry is a file, folder or link, on disk or in an archive.
type entry struct {
	// path has slashes, and may be anything that an archive claims.
	path string
	mode fs.FileMode
	size int64
	// packed is set for what came out of an archive.
	packed bool
	open   func() (io.ReadCloser, error)
}

func (e entry) read(limit int64) ([]byte, error) {
	r, err := e.open()
	if err != nil {
		return nil, err
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		err = fmt.Errorf("it is larger than the limit of %d MiB", max(limit>>20, 1))
	}
	return data, err
}

// under returns the entry with a new path.
func (e entry) under(name string) entry {
	e.path = name
	return e
}

func (e entry) climbs() bool {
	return path.IsAbs(e.path) || slices.Contains(strings.Split(e.path, "/"), "..") || len(e.path) > 2 && e.path[1:3] == ":/"
}

func fileEntry(name, location string, info fs.FileInfo) entry {
	return entry{path: string(textfile.ToUTF8([]byte(name))), mode: info.Mode(), size: info.Size(), open: func() (io.ReadCloser, error) { return os.Open(location) }}
}

// isLitter is true of what operating systems, editors and build tools leave behind.
func isLitter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") && part != ".." && part != "." || strings.HasPrefix(part, "cmake-build-") || strings.HasPrefix(part, "tempCodeRunnerFile") ||
			slices.Contains([]string{"__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "Thumbs.db", "desktop.ini"}, part)
	})
}

func folderEntries(dir string, own []string) (entries []entry, err error) {
	var teachers []fs.FileInfo
	for _, name := range own {
		if info, err := os.Stat(name); err == nil && !safefile.Same(name, dir) {
			teachers = append(teachers, info)
		}
	}
	dir = filepath.Clean(dir) + string(filepath.Separator) // so that the teacher's own link to the folder is followed
	err = filepath.WalkDir(dir, func(location string, d fs.DirEntry, failure error) error {
		name := filepath.ToSlash(strings.TrimPrefix(location, dir))
		if location == dir {
			return failure
		}
		info, err := d.Info()
		if err = errors.Join(failure, err); err != nil {
			entries = append(entries, entry{path: name + "/unreadable.c", open: func() (io.ReadCloser, error) { return nil, failure }})
			return nil
		}
		if isLitter(name) || slices.ContainsFunc(teachers, func(t fs.FileInfo) bool { return os.SameFile(t, info) }) {
			if d.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		entries = append(entries, fileEntry(name, location, info))
		return nil
	})
	return entries, err
}
