package process

import (
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/linux"
)

func chooseBackend() (backend.Backend, error) {
	return linux.Backend(), nil
}
