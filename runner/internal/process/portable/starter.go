//go:build linux || darwin

package portable

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"

	"playmark/runner/internal/process/backend"
)

// Go cannot set limits between fork and exec. So playmark is started again under this name, sets them, and gives way to
// the command. A shell would do, but on macOS it drops the variable that preloads the runtime.
const starterName = "playmark-starter"

// Any binary that imports this package, a test's too, can be its own starter.
func init() {
	if len(os.Args) > 0 && os.Args[0] == starterName {
		const cannotExecute = 126
		command := commandIn(os.Args)
		fmt.Fprintf(os.Stderr, "%s: %v\n", command.Path, become(command))
		os.Exit(cannotExecute)
	}
}

// starterArguments also hold the environment, which must not apply to the starter itself.
func starterArguments(command backend.Command) []string {
	head := []string{starterName, command.Path, strconv.FormatBool(command.LargeStack), strconv.Itoa(len(command.Env))}
	return slices.Concat(head, command.Env, command.Args)
}

func commandIn(arguments []string) backend.Command {
	const path, largeStack, envCount, rest = 1, 2, 3, 4
	count, _ := strconv.Atoi(arguments[envCount])
	return backend.Command{
		Path:       arguments[path],
		LargeStack: arguments[largeStack] == "true",
		Env:        arguments[rest : rest+count],
		Args:       arguments[rest+count:],
	}
}

// become returns only if it fails.
func become(command backend.Command) error {
	syscall.Umask(0o022)
	if err := backend.LimitResources(); err != nil {
		return err
	}
	if err := backend.SizeStack(command.LargeStack); err != nil {
		return err
	}
	return syscall.Exec(command.Path, command.Args, command.Env)
}
