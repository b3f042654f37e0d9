package runner

import "path/filepath"

// canonicalPath is the same for all names of a file, whether or not it exists yet.
func canonicalPath(name string) string {
	name, _ = filepath.Abs(name)
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		return resolved
	}
	if parent := filepath.Dir(name); parent != name {
		return filepath.Join(canonicalPath(parent), filepath.Base(name))
	}
	return name
}

// pathFrom names a file or folder in a way that still holds when it moves with that folder, or to another system.
func pathFrom(folder, path string) string {
	relative, err := filepath.Rel(canonicalPath(folder), canonicalPath(path))
	if err != nil {
		return canonicalPath(path)
	}
	return filepath.ToSlash(relative)
}
