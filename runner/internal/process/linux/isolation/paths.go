//go:build linux

package isolation

import (
	"path/filepath"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
)

// SystemPaths are what every command may read: programs, libraries and headers, but no user's files.
var SystemPaths = []string{
	"/bin", "/sbin", "/lib", "/lib32", "/lib64",
	"/usr/bin", "/usr/sbin", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/include", "/usr/share",
	"/usr/local/bin", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec", "/usr/local/include",
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/java*",
}

var devices = []string{"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/tty"}

// rootName is the subfolder of a box's own in which the helper puts a namespace's file system together.
const rootName = "root"

// ownPaths are the folders that we give to commands, which may write only to the first.
type ownPaths struct {
	work, bin, shared string
}

func (p plan) onHost() ownPaths {
	return ownPaths{
		work:   filepath.Join(p.Dir, folders.WorkName),
		bin:    filepath.Join(p.Dir, folders.BinName),
		shared: p.Shared,
	}
}

func (p plan) inside() ownPaths {
	if p.Level == backend.Namespaces {
		return ownPaths{work: "/playmark/work", bin: "/playmark/bin", shared: "/playmark/shared"}
	}
	return p.onHost()
}

// readablePaths returns the system's paths that this machine has, and the suite's.
func (p plan) readablePaths() []string {
	var paths []string
	for _, pattern := range SystemPaths {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	return append(paths, p.Readable...)
}
