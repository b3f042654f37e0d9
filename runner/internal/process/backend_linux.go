package process

import (
	"os"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/linux"
	"playmark/runner/internal/process/linux/isolation"
	"playmark/runner/internal/process/portable"
)

// preloadVariable makes the loader put the runtime into a program.
const preloadVariable = "LD_PRELOAD"

const backendVariable = "PLAYMARK_BACKEND"

// backends returns those that are worth trying, best first.
func backends() ([]backend.Backend, error) {
	native := linux.Backend()
	inBoxes := portable.Backend(func(config backend.Config, terminal *os.File) (portable.Launcher, error) {
		return isolation.Open(config, terminal, isolation.WithoutListener)
	})
	inBoxes.Levels, inBoxes.SeparateUser, inBoxes.SystemPaths = native.Levels, native.SeparateUser, native.SystemPaths

	name := os.Getenv(backendVariable)
	switch name {
	case "":
		return []backend.Backend{native, inBoxes}, nil
	case backend.Linux:
		return []backend.Backend{native}, nil
	case backend.Portable:
		return []backend.Backend{inBoxes}, nil
	case "posix":
		return []backend.Backend{portable.Backend(portable.OpenGroup)}, nil
	default:
		return nil, games.Mistakef("%s is %q; it can be linux, portable or posix", backendVariable, name)
	}
}
