//go:build unix

package folders

import "syscall"

// outOfReachOfCtrlC puts a process into a session of its own.
func outOfReachOfCtrlC() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setsid: true}
}
