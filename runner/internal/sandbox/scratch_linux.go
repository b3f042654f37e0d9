package sandbox

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

// SeparateUser says whether commands run as another user than playmark, which takes root.
var SeparateUser = sync.OnceValue(func() bool {
	var caps [2]unix.CapUserData
	const needed = 1<<unix.CAP_SETUID | 1<<unix.CAP_SETGID | 1<<unix.CAP_CHOWN | 1<<unix.CAP_KILL | 1<<unix.CAP_DAC_OVERRIDE
	if os.Geteuid() != 0 || unix.Capget(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &caps[0]) != nil || caps[0].Effective&needed != needed {
		return false
	}
	// Root of a container may have no other user.
	ranges, _ := os.ReadFile("/proc/self/uid_map")
	for line := range strings.Lines(string(ranges)) {
		var first, outside, count int64
		if fmt.Sscan(line, &first, &outside, &count); first <= nobody && nobody < first+count {
			return true
		}
	}
	return false
})

// NewScratch makes the folder for a group of boxes. The caller removes it with [RemoveScratch].
func NewScratch() (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}
	// The dynamic loader cannot take a path with a blank or colon in it.
	if strings.ContainsAny(parent, " :") || SeparateUser() && !reachableByOthers(parent) {
		parent = "/tmp"
	}
	return makePrivateDir(parent, "playmark-", "shared")
}

// RemoveScratch removes a scratch folder.
func RemoveScratch(scratch string) { removeTree(scratch) }

// SharedDir returns the part of a scratch folder that all its boxes can read.
func SharedDir(scratch string) string { return filepath.Join(scratch, "shared") }

func reachableByOthers(dir string) bool {
	info, err := os.Stat(dir)
	return err == nil && info.Mode()&1 != 0 && (dir == "/" || reachableByOthers(filepath.Dir(dir)))
}

// makePrivateDir gives its folders names of one length, because paths shift a program's stack.
func makePrivateDir(parent, prefix string, children ...string) (string, error) {
	dir := filepath.Join(parent, prefix+rand.Text()[:12])
	for _, name := range append([]string{""}, children...) {
		path := filepath.Join(dir, name)
		if err := os.Mkdir(path, 0o700); err != nil {
			return "", err
		}
		if name != "" {
			os.Chmod(path, 0o755) // whatever the umask; a failure shows when a command starts
		}
	}
	if SeparateUser() {
		return dir, os.Chmod(dir, 0o711)
	}
	return dir, nil
}

func removeTree(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	if root, err := os.OpenRoot(dir); err == nil {
		unlock(root)
		root.Close()
	}
	os.RemoveAll(dir)
}

// unlock gives back the permissions that a program took from its own folders.
func unlock(root *os.Root) {
	fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			root.Chmod(path, 0o777)
		}
		return nil
	})
}
