//go:build !linux && !darwin

package backend

// AddressSpaceIsLimited is false where no programs are run.
func AddressSpaceIsLimited() bool { return false }
