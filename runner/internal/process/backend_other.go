//go:build !linux

package process

import (
	"errors"

	"playmark/runner/internal/process/backend"
)

var errNeedsLinux = errors.New(
	"running students' programs needs Linux with gcc; use WSL 2, a virtual machine or a Linux server")

func chooseBackend() (backend.Backend, error) {
	return backend.Backend{}, errNeedsLinux
}
