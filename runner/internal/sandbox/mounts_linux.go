package sandbox

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// workBytes is the hard limit of a working folder; a precompiled header takes over 100 MB.
const workBytes = 512 << 20

var devices = []string{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"}

func (p plan) readablePaths() (paths []string) {
	for _, pattern := range SystemPaths {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	return append(paths, p.Readable...)
}

// enterRoot replaces the file system with one that holds only what commands may see.
func (p plan) enterRoot() error {
	host, inside := p.onHost(), p.inside()
	if p.Level != Namespaces {
		return os.Chmod(host.work, 0o777)
	}
	root := filepath.Join(p.Dir, "root")
	mount := func(kind, target, options string) step {
		return step{"mounting " + cmp.Or(target, "/"), func() error {
			return cmp.Or(os.MkdirAll(root+target, 0o755), unix.Mount(kind, root+target, kind, unix.MS_NOSUID|unix.MS_NODEV, options))
		}}
	}
	show := func(source, target string) step {
		return step{"mounting " + source, func() error { return bindReadOnly(source, root+target) }}
	}
	link := func(target, name string) step {
		return step{"linking " + name, func() error { return os.Symlink(target, root+name) }}
	}
	steps := []step{
		{"making mounts private", func() error { return unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "") }},
		mount("tmpfs", "", "size=1m,mode=755"),
		mount("tmpfs", inside.work, fmt.Sprintf("size=%d,nr_inodes=%d,mode=777", workBytes, 2*maxEntries)),
		mount("proc", "/proc", ""),
		show(host.bin, inside.bin), show(host.shared, inside.shared),
	}
	for _, path := range append(p.readablePaths(), devices...) {
		steps = append(steps, show(path, path))
	}
	return runSteps(append(steps,
		link("/proc/self/fd/0", "/dev/stdin"), link("/proc/self/fd/1", "/dev/stdout"), link("/proc/self/fd/2", "/dev/stderr"),
		step{"changing the root", func() error {
			os.Symlink(inside.work, root+"/tmp") // unless a readable path is already under /tmp
			return cmp.Or(os.Chdir(root), unix.PivotRoot(".", "."), unix.Unmount(".", unix.MNT_DETACH), os.Chdir("/"))
		}},
		step{"making the root read-only", func() error { return remountReadOnly("/") }},
		step{"setting the host name", func() error { return unix.Sethostname([]byte("playmark")) }},
	)...)
}

func bindReadOnly(source, target string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(target); err == nil {
		return nil // it lies in a folder that is already shown
	}
	if info.IsDir() {
		err = os.MkdirAll(target, 0o755)
	} else {
		err = cmp.Or(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, nil, 0o644))
	}
	if err != nil {
		return err
	}
	if err := unix.Mount(source, target, "", unix.MS_BIND|unix.MS_REC, ""); err != nil {
		return err
	}
	return remountReadOnly(target)
}

func remountReadOnly(target string) error {
	if unix.MountSetattr(unix.AT_FDCWD, target, recursiveUnlessRoot(target), &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY | unix.MOUNT_ATTR_NOSUID}) == nil {
		return nil
	}
	// Before Linux 5.12, a remount has to repeat the flags that the namespace inherited.
	var fs unix.Statfs_t
	if err := unix.Statfs(target, &fs); err != nil {
		return err
	}
	inherited := uintptr(fs.Flags) & (unix.MS_NODEV | unix.MS_NOEXEC)
	return unix.Mount("", target, "", unix.MS_BIND|unix.MS_REMOUNT|unix.MS_RDONLY|unix.MS_NOSUID|inherited, "")
}

func recursiveUnlessRoot(target string) uint {
	if target == "/" {
		return 0
	}
	return unix.AT_RECURSIVE
}
