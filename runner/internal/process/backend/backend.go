// Package backend is the line between running programs, which is the same everywhere, and the operating system.
//
// Package process decides everything: what to build, when to type, which limit was passed, what an ending means.
// A back end only carries that out, behind the one interface [Sandbox]. A run goes like this:
//
//	sandbox.Start(command)
//	for sandbox.Await(allow) is not Ended, and no limit is passed:
//		Read what was printed; in allow, Type a line for a program that waits; now and then look at Usage
//	exit := sandbox.Finish()
//
// To add a back end, implement Sandbox, describe it in a [Backend], and return that from backends in package
// process. The tests of that package then apply to it.
package backend

import "playmark/runner/internal/process/folders"

// A Backend says what an operating system offers, and opens sandboxes on it.
type Backend struct {
	Name string
	// SeesReads says whether a run that waits in a read of the terminal makes a [Request].
	SeesReads func() bool
	// RuntimeSeesReads is set if the preloaded runtime says so instead.
	RuntimeSeesReads bool
	// Levels lists the isolation that is worth trying, strongest first, without [None].
	Levels []Level
	// SeparateUser is set if commands run as another user than playmark.
	SeparateUser bool
	// SystemPaths are what every command may read, as patterns.
	SystemPaths []string
	// Open starts a sandbox. Its error names the step that this machine refuses.
	Open func(Config) (Sandbox, error)
}

// The names of the back ends.
const (
	Linux    = "linux"
	Portable = "portable"
)

// A Level is the kind of isolation in force.
type Level string

// The levels, strongest first.
const (
	Namespaces Level = "namespaces"
	Landlock   Level = "landlock"
	None       Level = "none"
)

// A Config describes a sandbox.
type Config struct {
	Level Level
	// Scratch is where the sandbox keeps its files. Commands can read its shared folder.
	Scratch *folders.Scratch
	// Readable lists what commands may read beside the system's paths.
	Readable []string
	// SharedMemorySize is the length of [Layout.SharedMemory].
	SharedMemorySize int
}
