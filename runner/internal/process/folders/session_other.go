//go:build !unix

package folders

import "syscall"

// outOfReachOfCtrlC has no sessions to use on this system.
func outOfReachOfCtrlC() *syscall.SysProcAttr {
	return nil
}
