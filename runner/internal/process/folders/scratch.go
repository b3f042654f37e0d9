// Package folders keeps the temporary folders in which programs are built and run, for any back end.
//
// A [Scratch] folder holds everything of one suite, and goes away even if playmark is killed. A [Working] folder is the
// one place that a command can write to. Whatever is in it may be a student's doing: links that lead outside, folders
// without permissions, more files than we would want to count.
package folders

import (
	"crypto/rand"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

const sharedName = "shared"

// These are subfolders of a sandbox's own: for what is installed, and for the working folder.
const (
	BinName  = "bin"
	WorkName = "work"
)

// A Scratch is the temporary folder of a group of sandboxes.
type Scratch struct {
	dir string
	// forOtherUser is set if commands run as another user, who must be able to pass through our folders.
	forOtherUser bool
	janitor      *exec.Cmd
}

// NewScratch makes a scratch folder that goes even if playmark is killed.
func NewScratch(forOtherUser bool) (*Scratch, error) {
	parent, err := scratchParent(forOtherUser)
	if err != nil {
		return nil, err
	}

	scratch := &Scratch{forOtherUser: forOtherUser}
	scratch.dir, err = scratch.makePrivateDir(parent, "playmark-", sharedName)
	if err != nil {
		return nil, err
	}

	scratch.janitor, err = startJanitor(scratch.dir)
	if err != nil {
		RemoveTree(scratch.dir)
		return nil, err
	}
	return scratch, nil
}

// scratchParent returns the user's temporary folder, unless programs could not run from there.
func scratchParent(forOtherUser bool) (string, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", err
	}

	confusesLoader := strings.ContainsAny(parent, " :") // these separate the paths in LD_PRELOAD
	isOutOfReach := forOtherUser && !reachableByOthers(parent)
	if confusesLoader || isOutOfReach {
		return "/tmp", nil
	}
	return parent, nil
}

func reachableByOthers(dir string) bool {
	const othersMayEnter = 0o001
	info, err := os.Stat(dir)
	if err != nil || info.Mode()&othersMayEnter == 0 {
		return false
	}

	parent := filepath.Dir(dir)
	return parent == dir || reachableByOthers(parent)
}

// startJanitor starts a shell that removes dir at the end of its input, which comes when playmark ends.
func startJanitor(dir string) (*exec.Cmd, error) {
	// The pause lets the sandboxes end first.
	const script = `read -r _; sleep 1; chmod -R u+rwx "$1"; rm -rf "$1"`
	janitor, _, err := StartOutliving("playmark-janitor", script, dir)
	return janitor, err
}

// StartOutliving starts a shell script that Ctrl-C does not reach. Its input ends when playmark does, by any means.
func StartOutliving(name, script string, args ...string) (*exec.Cmd, io.WriteCloser, error) {
	shell := exec.Command("/bin/sh", append([]string{"-c", script, name}, args...)...)
	shell.Env = []string{"PATH=/usr/bin:/bin"}
	shell.SysProcAttr = outOfReachOfCtrlC()

	input, err := shell.StdinPipe()
	if err == nil {
		err = shell.Start()
	}
	if err != nil {
		return nil, nil, err
	}
	return shell, input, nil
}

// WriteExecutable writes a file that anybody may run, and that can be run at once.
func WriteExecutable(path string, content []byte) error {
	// A process that another goroutine forks meanwhile would keep the file open, and so not executable.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()

	if err := os.WriteFile(path, content, 0o755); err != nil {
		return err
	}
	return os.Chmod(path, 0o755) // whatever the umask
}

// Remove removes the folder.
func (s *Scratch) Remove() {
	RemoveTree(s.dir)
	s.janitor.Process.Kill()
	s.janitor.Wait()
}

// Shared returns the part of the folder that all its sandboxes can read.
func (s *Scratch) Shared() string {
	return filepath.Join(s.dir, sharedName)
}

// NewSandboxDir makes a folder for one sandbox, with these subfolders.
func (s *Scratch) NewSandboxDir(subfolders ...string) (string, error) {
	return s.makePrivateDir(s.dir, "box-", subfolders...)
}

// makePrivateDir makes a folder that others cannot list. Its name is always of one length, because paths shift a
// program's stack.
func (s *Scratch) makePrivateDir(parent, prefix string, subfolders ...string) (string, error) {
	dir := filepath.Join(parent, prefix+rand.Text()[:12])
	if err := os.Mkdir(dir, 0o700); err != nil {
		return "", err
	}

	for _, name := range subfolders {
		path := filepath.Join(dir, name)
		if err := os.Mkdir(path, 0o700); err != nil {
			return "", err
		}
		os.Chmod(path, 0o755) // whatever the umask; a failure shows when a command starts
	}

	if s.forOtherUser {
		return dir, os.Chmod(dir, 0o711)
	}
	return dir, nil
}
