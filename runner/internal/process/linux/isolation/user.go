//go:build linux

package isolation

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"playmark/runner/internal/process/backend"
)

const (
	// nobodyID is the host's user and group for commands, when playmark runs as root.
	nobodyID = 65534
	// insiderID is the commands' user and group as it is called inside a namespace.
	insiderID = 1000
)

// SeparateUser says whether commands run as another user than playmark, which takes root.
var SeparateUser = sync.OnceValue(func() bool {
	if os.Geteuid() != 0 || !mayManageOtherUsers() {
		return false
	}
	// Root of a container may have no other user.
	idMap, _ := os.ReadFile("/proc/self/uid_map")
	return mapsID(string(idMap), nobodyID)
})

func mayManageOtherUsers() bool {
	const needed = 1<<unix.CAP_SETUID | 1<<unix.CAP_SETGID | 1<<unix.CAP_CHOWN | 1<<unix.CAP_KILL |
		1<<unix.CAP_DAC_OVERRIDE

	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var capabilities [2]unix.CapUserData
	err := unix.Capget(&header, &capabilities[0])
	return err == nil && capabilities[0].Effective&needed == needed
}

// mapsID says whether an ID lies in one of the ranges of a uid_map file.
func mapsID(idMap string, id int64) bool {
	for line := range strings.Lines(idMap) {
		var first, firstOutside, count int64
		fmt.Sscan(line, &first, &firstOutside, &count)
		if first <= id && id < first+count {
			return true
		}
	}
	return false
}

// commandUser returns nil if commands run as the helper's own user.
func (p plan) commandUser() *syscall.Credential {
	switch {
	case !p.SeparateUser:
		return nil
	case p.Level == backend.Namespaces:
		return &syscall.Credential{Uid: insiderID, Gid: insiderID}
	default:
		return &syscall.Credential{Uid: nobodyID, Gid: nobodyID}
	}
}
