//go:build linux

package isolation

import (
	"fmt"
	"unsafe"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

// These are sets of Landlock's rights.
const (
	readAndRun = unix.LANDLOCK_ACCESS_FS_EXECUTE | unix.LANDLOCK_ACCESS_FS_READ_FILE |
		unix.LANDLOCK_ACCESS_FS_READ_DIR
	readAndWrite = unix.LANDLOCK_ACCESS_FS_READ_FILE | unix.LANDLOCK_ACCESS_FS_WRITE_FILE
	// rightsOfFirstVersion is every right up to the last one of that version.
	rightsOfFirstVersion = unix.LANDLOCK_ACCESS_FS_MAKE_SYM<<1 - 1
)

// applyLandlock restricts the calling thread. go-landlock would restrict the whole helper, and brings in cgo to do so.
func (p plan) applyLandlock() error {
	if p.Level != backend.Landlock {
		return nil
	}

	version, err := landlockVersion()
	if err != nil {
		return err
	}
	restrictions := restrictionsOf(version)
	rules, err := newRuleset(restrictions)
	if err != nil {
		return err
	}
	defer unix.Close(int(rules))

	for path, rights := range p.rightsByPath(restrictions.Handled_access_fs) {
		if err := rules.grant(path, rights); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return rules.enforce()
}

// restrictionsOf returns all that we take away, and that this version of Landlock can.
func restrictionsOf(version int) unix.LandlockRulesetAttr {
	restrictions := unix.LandlockRulesetAttr{Handled_access_fs: rightsOfFirstVersion}
	if version >= 2 {
		restrictions.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	if version >= 3 {
		restrictions.Handled_access_fs |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	if version >= 6 {
		restrictions.Scoped = unix.LANDLOCK_SCOPE_SIGNAL | unix.LANDLOCK_SCOPE_ABSTRACT_UNIX_SOCKET
	}
	return restrictions
}

// rightsByPath returns what we give back.
func (p plan) rightsByPath(everyRight uint64) map[string]uint64 {
	own := p.onHost()
	rights := map[string]uint64{
		own.work:   everyRight,
		own.bin:    readAndRun,
		own.shared: readAndRun,
		"/proc":    readAndRun, // the sanitizers read /proc/self
	}
	for _, path := range p.readablePaths() {
		rights[path] = readAndRun
	}

	rights[pathOfDescriptor(terminalFD)] = readAndWrite
	for _, path := range devices {
		rights[path] = readAndWrite
	}
	return rights
}

func landlockVersion() (int, error) {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	return int(version), asError(errno)
}

// A ruleset is the descriptor of Landlock rules that are being put together.
type ruleset uintptr

func newRuleset(restrictions unix.LandlockRulesetAttr) (ruleset, error) {
	fd, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET,
		uintptr(unsafe.Pointer(&restrictions)), unsafe.Sizeof(restrictions), 0)
	return ruleset(fd), asError(errno)
}

// grant gives rights to a file, or to a folder and all beneath it.
func (r ruleset) grant(path string, rights uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)

	var stat unix.Stat_t
	err = unix.Fstat(fd, &stat)
	isFile := err == nil && stat.Mode&unix.S_IFMT != unix.S_IFDIR
	if isFile {
		rights &^= unix.LANDLOCK_ACCESS_FS_READ_DIR // the kernel refuses it for a file
	}

	rule := unix.LandlockPathBeneathAttr{Allowed_access: rights, Parent_fd: int32(fd)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE,
		uintptr(r), unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	return asError(errno)
}

func (r ruleset) enforce() error {
	_, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(r), 0, 0)
	return asError(errno)
}

// asError returns nil for a system call that worked.
func asError(errno unix.Errno) error {
	if errno == 0 {
		return nil
	}
	return errno
}
