package sandbox

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// A Folder is a box's working folder, the only place that its commands can write to.
// Whatever is in it may be a student's doing, so no link is followed.
type Folder struct {
	fd     int
	root   *os.Root
	buffer []byte
}

func rootAt(fd int) (*os.Root, error) { return os.OpenRoot("/proc/self/fd/" + strconv.Itoa(fd)) }

func openFolder(fd int) (*Folder, error) {
	root, err := rootAt(fd)
	if err != nil {
		unix.Close(fd)
		return nil, err
	}
	return &Folder{fd, root, make([]byte, 8192)}, nil
}

func (f *Folder) close() {
	f.root.Close()
	unix.Close(f.fd)
}

// Names returns the entries at the top of the folder, sorted.
func (f *Folder) Names() (names []string, err error) {
	for _, err = unix.Seek(f.fd, 0, io.SeekStart); err == nil; {
		var n int
		if n, err = unix.ReadDirent(f.fd, f.buffer); n <= 0 {
			break
		}
		_, _, names = unix.ParseDirent(f.buffer[:n], -1, names)
	}
	slices.Sort(names)
	return names, err
}

// Clear empties the folder.
func (f *Folder) Clear() error {
	unix.Fchmod(f.fd, 0o777) // a failure shows below
	names, err := f.Names()
	for _, name := range names {
		if f.root.RemoveAll(name) != nil {
			unlock(f.root)
			err = cmp.Or(err, f.root.RemoveAll(name))
		}
	}
	return err
}

// Write adds a file that commands may change and run.
func (f *Folder) Write(name, content string) error {
	if dir := path.Dir(name); dir != "." {
		if err := f.root.MkdirAll(dir, 0o777); err != nil {
			return err
		}
		unlock(f.root)
	}
	file, err := f.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o777)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return cmp.Or(err, file.Chmod(0o777), file.Close())
}

// Read returns a regular file's content, and [fs.ErrNotExist] for anything else.
func (f *Folder) Read(name string) ([]byte, error) {
	if info, err := f.root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return nil, fs.ErrNotExist
	}
	data, err := f.root.ReadFile(name)
	if errors.Is(err, fs.ErrPermission) && f.root.Chmod(name, 0o666) == nil {
		return f.root.ReadFile(name)
	}
	return data, err
}

// maxEntries is more than any assignment needs, and few enough to count at every tick.
const maxEntries = 2000

// Files returns the paths of the regular files at any depth, and whether all together take
// more than limit bytes or too many entries. A sparse file counts at its full length.
func (f *Folder) Files(limit int64) (paths []string, full bool) {
	if names, _ := f.Names(); len(names) == 0 {
		return nil, false
	}
	entries := 0
	fs.WalkDir(f.root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // it has gone, or its owner locked it
		}
		if info, err := f.root.Lstat(path); err == nil && info.Mode().IsRegular() {
			paths, limit = append(paths, path), limit-info.Size()
		}
		if entries++; entries > maxEntries || limit < 0 {
			full = true
			return fs.SkipAll
		}
		return nil
	})
	return paths, full
}
