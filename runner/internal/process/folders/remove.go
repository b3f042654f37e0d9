package folders

import (
	"io/fs"
	"os"
)

// RemoveTree removes a folder as far as it can, even if a program has locked parts of it.
func RemoveTree(dir string) {
	if err := os.RemoveAll(dir); err == nil {
		return
	}

	root, err := os.OpenRoot(dir)
	if err == nil {
		openUpFolders(root)
		root.Close()
	}
	os.RemoveAll(dir)
}

// openUpFolders lets anybody change every folder under root, whatever a program or the umask made of it.
func openUpFolders(root *os.Root) {
	fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			root.Chmod(path, 0o777)
		}
		return nil
	})
}
