package process

import (
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/portable"
)

// preloadVariable makes the loader put the runtime into a program.
const preloadVariable = "DYLD_INSERT_LIBRARIES"

// backends returns those that are worth trying, best first.
func backends() ([]backend.Backend, error) {
	only := portable.Backend(portable.OpenGroup)
	only.RuntimeSeesReads = true
	return []backend.Backend{only}, nil
}
