package sandbox

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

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

// A Scratch is the temporary folder of a group of boxes.
type Scratch struct {
	dir     string
	janitor *exec.Cmd
}

// NewScratch makes a scratch folder that goes even if playmark is killed.
func NewScratch() (*Scratch, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	// The dynamic loader cannot take a path with a blank or colon in it.
	if strings.ContainsAny(parent, " :") || SeparateUser() && !reachableByOthers(parent) {
		parent = "/tmp"
	}
	s := &Scratch{}
	if s.dir, err = makePrivateDir(parent, "playmark-", "shared"); err != nil {
		return nil, err
	}
	// The shell waits for the end of its input, which comes when we do. The pause lets the helpers end first.
	s.janitor = exec.Command("/bin/sh", "-c", `read -r _; sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"`, "playmark-janitor", s.dir)
	s.janitor.Env, s.janitor.SysProcAttr = []string{"PATH=/usr/bin:/bin"}, &syscall.SysProcAttr{Setsid: true}
	if _, err = s.janitor.StdinPipe(); err == nil {
		err = s.janitor.Start()
	}
	if err != nil {
		removeTree(s.dir)
		return nil, err
	}
	return s, nil
}

// Remove removes the folder.
func (s *Scratch) Remove() {
	removeTree(s.dir)
	s.janitor.Process.Kill()
	s.janitor.Wait()
}

// Shared returns the part of the folder that all its boxes can read.
func (s *Scratch) Shared() string { return filepath.Join(s.dir, "shared") }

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
