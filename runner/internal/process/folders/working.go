package folders

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
)

// MaxEntries is more files and folders than any assignment needs, and few enough to count many times a second.
const MaxEntries = 2000

// A Working folder is the only place that a sandbox's commands can write to. No link in it is followed.
type Working struct {
	root *os.Root
	// top is the folder itself. It is kept open, so that we can list it whatever a program does to its permissions.
	top *os.File
}

// OpenWorking opens a folder that exists.
func OpenWorking(dir string) (*Working, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	top, err := root.Open(".")
	if err != nil {
		root.Close()
		return nil, err
	}
	return &Working{root: root, top: top}, nil
}

// Close leaves the files as they are.
func (w *Working) Close() {
	w.top.Close()
	w.root.Close()
}

// Names returns the entries at the top of the folder, sorted.
func (w *Working) Names() ([]string, error) {
	if _, err := w.top.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	names, err := w.top.Readdirnames(-1)
	slices.Sort(names)
	return names, err
}

// Clear empties the folder.
func (w *Working) Clear() error {
	w.top.Chmod(0o777) // a failure shows below
	names, err := w.Names()
	for _, name := range names {
		err = cmp.Or(err, w.remove(name))
	}
	return err
}

func (w *Working) remove(name string) error {
	if err := w.root.RemoveAll(name); err == nil {
		return nil
	}
	openUpFolders(w.root)
	return w.root.RemoveAll(name)
}

// Write adds a file that commands may change and run.
func (w *Working) Write(name, content string) error {
	if dir := path.Dir(name); dir != "." {
		if err := w.root.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		openUpFolders(w.root)
	}

	file, err := w.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o777)
	if err != nil {
		return err
	}
	_, writeErr := file.WriteString(content)
	chmodErr := file.Chmod(0o777) // whatever the umask
	closeErr := file.Close()
	return cmp.Or(writeErr, chmodErr, closeErr)
}

// Read returns a regular file's content, and [fs.ErrNotExist] for anything else.
func (w *Working) Read(name string) ([]byte, error) {
	if _, isRegular := w.regularFileSize(name); !isRegular {
		return nil, fs.ErrNotExist
	}

	data, err := w.root.ReadFile(name)
	if !errors.Is(err, fs.ErrPermission) {
		return data, err
	}
	if chmodErr := w.root.Chmod(name, 0o666); chmodErr != nil {
		return nil, err
	}
	return w.root.ReadFile(name)
}

// Files returns the paths of the regular files at any depth, and whether all together take
// more than limit bytes or too many entries. A sparse file counts at its full length.
func (w *Working) Files(limit int64) (paths []string, full bool) {
	names, _ := w.Names()
	if len(names) == 0 {
		return nil, false // the usual case, told without a walk
	}

	entries := 0
	var bytes int64
	fs.WalkDir(w.root.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return nil // it has gone, or its owner locked it
		}

		entries++
		if size, isRegular := w.regularFileSize(path); isRegular {
			paths = append(paths, path)
			bytes += size
		}

		full = entries > MaxEntries || bytes > limit
		if full {
			return fs.SkipAll
		}
		return nil
	})
	return paths, full
}

func (w *Working) regularFileSize(name string) (size int64, isRegular bool) {
	info, err := w.root.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return 0, false
	}
	return info.Size(), true
}
