package intake

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
)

// folderEntries lists all that a folder holds, except litter and the teacher's own files and folders.
func folderEntries(dir string, own []string) ([]entry, error) {
	isTeachers := sameFileAs(without(own, func(name string) bool { return safefile.Same(name, dir) }))
	// With the separator, the teacher's own link to the folder is followed.
	root := filepath.Clean(dir) + string(filepath.Separator)

	var entries []entry
	err := filepath.WalkDir(root, func(location string, found fs.DirEntry, walkErr error) error {
		if location == root {
			return walkErr
		}
		name := filepath.ToSlash(strings.TrimPrefix(location, root))
		info, infoErr := found.Info()
		if failure := cmp.Or(walkErr, infoErr); failure != nil {
			entries = append(entries, unreadableEntry(name, failure))
			return nil
		}

		switch {
		case !isLitter(name) && !isTeachers(info):
			entries = append(entries, fileEntry(name, location, info))
		case found.IsDir():
			return fs.SkipDir
		}
		return nil
	})
	return entries, err
}

// sameFileAs returns a test for being one of the named files, by whatever path.
func sameFileAs(names []string) func(fs.FileInfo) bool {
	var files []fs.FileInfo
	for _, name := range names {
		if info, err := os.Stat(name); err == nil {
			files = append(files, info)
		}
	}
	return func(info fs.FileInfo) bool {
		return slices.ContainsFunc(files, func(file fs.FileInfo) bool { return os.SameFile(file, info) })
	}
}

func fileEntry(name, location string, info fs.FileInfo) entry {
	return entry{
		path: string(textfile.ToUTF8([]byte(name))),
		mode: info.Mode(),
		size: info.Size(),
		open: func() (io.ReadCloser, error) { return os.Open(location) },
	}
}

// unreadableEntry stands for a folder that cannot be listed. It looks like a source file, so that its owner gets an
// error, and not the mark for handing in nothing.
func unreadableEntry(folder string, failure error) entry {
	return entry{
		path: folder + "/unreadable.c",
		open: func() (io.ReadCloser, error) { return nil, failure },
	}
}
