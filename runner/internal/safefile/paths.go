package safefile

import (
	"os"
	"path/filepath"
)

// Canonical is the same for all names of a file, whether or not it exists yet.
func Canonical(name string) string {
	name, _ = filepath.Abs(name)
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	parent := filepath.Dir(name)
	if parent == name {
		return name
	}
	return filepath.Join(Canonical(parent), filepath.Base(name))
}

// RelativeTo names a path in a way that still holds when it moves with the folder, or to another system.
func RelativeTo(folder, path string) string {
	relative, err := filepath.Rel(Canonical(folder), Canonical(path))
	if err != nil {
		return Canonical(path)
	}
	return filepath.ToSlash(relative)
}

// Exists says whether anything has that name, even a link that leads nowhere.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Same says whether two paths name one existing regular file.
func Same(a, b string) bool {
	x, errA := os.Stat(a)
	y, errB := os.Stat(b)
	return errA == nil && errB == nil && x.Mode().IsRegular() && os.SameFile(x, y)
}
