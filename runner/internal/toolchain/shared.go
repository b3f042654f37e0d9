package toolchain

import (
	"os"
	"path/filepath"
)

// A sharedFolder is the path of the folder that holds what is made once for all programs. Every sandbox can read it.
type sharedFolder string

func (s sharedFolder) path(name string) string {
	return filepath.Join(string(s), name)
}

func (s sharedFolder) write(name string, content []byte) error {
	path := s.path(name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

// compile runs a compiler in the folder, on sources of our own.
func (s sharedFolder) compile(compiler Compiler, args ...string) error {
	_, err := runUnconfined(string(s), compiler.Path, args...)
	return err
}

// makeReadable lets the sandbox's user read all of the folder, whatever the umask.
func (s sharedFolder) makeReadable() error {
	return filepath.WalkDir(string(s), func(path string, _ os.DirEntry, err error) error {
		if err == nil {
			os.Chmod(path, 0o755) // another worker's temporary file may have gone
		}
		return nil
	})
}
