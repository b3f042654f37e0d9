//go:build linux

package isolation

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
)

// maxWorkEntries is the hard limit of a working folder. A run is stopped at much less, but only when we next look.
const maxWorkEntries = 2 * folders.MaxEntries

// makeFileSystem replaces the file system with one that holds only what commands may see.
// Without namespaces it cannot, and only lets them write to the working folder.
func (p plan) makeFileSystem() error {
	host := p.onHost()
	if p.Level != backend.Namespaces {
		return os.Chmod(host.work, 0o777)
	}

	inside := p.inside()
	root := newRoot(filepath.Join(p.Dir, rootName))
	workOptions := fmt.Sprintf("size=%d,nr_inodes=%d,mode=777", backend.MaxFileBytes, maxWorkEntries)
	steps := []step{
		{"making mounts private", makeMountsPrivate},
		root.mount("tmpfs", "", "size=1m,mode=755"),
		root.mount("tmpfs", inside.work, workOptions),
		root.mount("proc", "/proc", ""),
		root.show(host.bin, inside.bin),
		root.show(host.shared, inside.shared),
	}
	for _, path := range slices.Concat(p.readablePaths(), devices) {
		steps = append(steps, root.show(path, path))
	}
	steps = append(steps,
		root.link("/dev/stdin", "/proc/self/fd/0"),
		root.link("/dev/stdout", "/proc/self/fd/1"),
		root.link("/dev/stderr", "/proc/self/fd/2"),
		root.linkIfFree("/dev/shm", inside.work),
		root.linkIfFree("/tmp", inside.work), // a readable path may already be under /tmp
		step{"changing the root", root.enter},
		step{"making the root read-only", func() error { return remountReadOnly("/") }},
		step{"setting the host name", func() error { return unix.Sethostname([]byte("playmark")) }},
	)
	return runSteps(steps...)
}

// makeMountsPrivate keeps our mounts from showing on the host.
func makeMountsPrivate() error {
	return unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "")
}

// A newRoot is the path of the folder that will become /. Its methods take paths as commands will see them.
type newRoot string

func (r newRoot) onHost(path string) string {
	return string(r) + path
}

// mount puts a new file system of that kind at target.
func (r newRoot) mount(kind, target, options string) step {
	return step{"mounting " + cmp.Or(target, "/"), func() error {
		if err := os.MkdirAll(r.onHost(target), 0o755); err != nil {
			return err
		}
		return unix.Mount(kind, r.onHost(target), kind, unix.MS_NOSUID|unix.MS_NODEV, options)
	}}
}

// show lets commands read a file or folder of the host.
func (r newRoot) show(source, target string) step {
	return step{"mounting " + source, func() error { return bindReadOnly(source, r.onHost(target)) }}
}

func (r newRoot) link(name, target string) step {
	return step{"linking " + name, func() error { return os.Symlink(target, r.onHost(name)) }}
}

func (r newRoot) linkIfFree(name, target string) step {
	return step{"linking " + name, func() error {
		os.Symlink(target, r.onHost(name))
		return nil
	}}
}

// enter makes the folder the root, and lets go of the old one.
func (r newRoot) enter() error {
	if err := os.Chdir(string(r)); err != nil {
		return err
	}
	// This stacks the old root on top of the new one, from where it can be unmounted.
	if err := unix.PivotRoot(".", "."); err != nil {
		return err
	}
	if err := unix.Unmount(".", unix.MNT_DETACH); err != nil {
		return err
	}
	return os.Chdir("/")
}

func bindReadOnly(source, target string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(target); err == nil {
		return nil // it lies in a folder that is already shown
	}

	if err := makeMountPoint(target, info.IsDir()); err != nil {
		return err
	}
	if err := unix.Mount(source, target, "", unix.MS_BIND|unix.MS_REC, ""); err != nil {
		return err
	}
	return remountReadOnly(target)
}

func makeMountPoint(path string, isFolder bool) error {
	if isFolder {
		return os.MkdirAll(path, 0o755)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, nil, 0o644)
}

func remountReadOnly(target string) error {
	var scope uint = unix.AT_RECURSIVE
	if target == "/" {
		scope = 0 // the working folder lies under it
	}
	readOnly := unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID}
	if err := unix.MountSetattr(unix.AT_FDCWD, target, scope, &readOnly); err == nil {
		return nil
	}

	// Before Linux 5.12 there is only the remount, which has to repeat the flags that the namespace inherited.
	var fileSystem unix.Statfs_t
	if err := unix.Statfs(target, &fileSystem); err != nil {
		return err
	}
	inherited := uintptr(fileSystem.Flags) & (unix.MS_NODEV | unix.MS_NOEXEC)
	return unix.Mount("", target, "", unix.MS_BIND|unix.MS_REMOUNT|unix.MS_RDONLY|unix.MS_NOSUID|inherited, "")
}
