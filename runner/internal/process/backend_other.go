//go:build !linux && !darwin

package process

import (
	"errors"

	"playmark/runner/internal/process/backend"
)

const preloadVariable = ""

func backends() ([]backend.Backend, error) {
	return nil, errors.New(
		"running students' programs needs Linux or macOS; use WSL 2, a virtual machine or a Linux server")
}
