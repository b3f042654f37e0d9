//go:build linux || darwin

package backend

import "syscall"

// MaxFileBytes is the hard limit of a working folder. A run is stopped at much less, but only when we next look.
// A precompiled header takes over 100 MB.
const MaxFileBytes = 512 << 20

// LimitResources sets the limits that every command inherits from the calling process.
func LimitResources() error {
	limits := map[int]uint64{syscall.RLIMIT_CORE: 0, syscall.RLIMIT_FSIZE: MaxFileBytes, syscall.RLIMIT_NOFILE: 1024}
	for resource, most := range limits {
		if err := Limit(resource, most); err != nil {
			return err
		}
	}
	return nil
}

// Limit lowers a limit of the calling process for good.
func Limit(resource int, most uint64) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(resource, &limit); err != nil {
		return err
	}
	most = min(most, limit.Max)
	return syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most})
}

// SizeStack sets the stack of the commands that the calling process starts. They may raise it, as gcc does.
func SizeStack(large bool) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_STACK, &limit); err != nil {
		return err
	}

	var size uint64 = 8 << 20
	if large {
		size *= 16
	}
	limit.Cur = min(size, limit.Max)
	return syscall.Setrlimit(syscall.RLIMIT_STACK, &limit)
}

// AddressSpaceIsLimited says whether commands inherit a limit that leaves the sanitizers no room for their tables.
func AddressSpaceIsLimited() bool {
	const neededBySanitizers = 1 << 45
	var limit syscall.Rlimit
	return syscall.Getrlimit(syscall.RLIMIT_AS, &limit) == nil && limit.Cur < neededBySanitizers
}
