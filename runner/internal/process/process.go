// Package process makes a [games.Program] out of a student's files: built and run in a sandbox of its own.
//
// [Open] returns a [Builder] for one suite, and [Builder.Build] a [Program] for one student. Each run of it then takes
// four steps:
//
//  1. run.go lays out the working folder and the memory that is shared with the preloaded runtime, and starts it;
//  2. dialogue.go has keyboard.go type a line whenever it waits, and stops it at one of the limits of limits.go;
//  3. ending.go says in words how it ended, from its exit, the runtime's notes and the sanitizers' report;
//  4. files.go collects the files that it wrote.
//
// An error is always a failure of ours, or of the machine. Whatever the program does wrong is in its transcript.
//
// Nothing here depends on the operating system. That lies behind [backend.Sandbox], which packages linux and
// portable implement.
package process

import (
	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

// A Config says how the programs of a suite are built and run.
type Config struct {
	Toolchain scenarios.Toolchain
	Limits    scenarios.Limits
	Demands   games.Demands
	NoSandbox bool
	// Private lists files and folders that programs must not be able to read.
	Private []string
}

// Provenance says what programs were built and run with.
type Provenance struct {
	Isolation    Level      `json:"isolation"`
	SeparateUser bool       `json:"separate_user"`
	Compilers    []Compiler `json:"compilers"`
	// Backend is empty for the usual one.
	Backend string `json:"backend,omitempty"`
	// WhyBackend says what was wrong with the usual one, if that was tried.
	WhyBackend string `json:"-"`
	// Refused says why each stronger level of isolation is not in force.
	Refused []string `json:"-"`
}

// A Level is the kind of isolation in force.
type Level = backend.Level

// A Compiler is one line of the provenance.
type Compiler struct {
	Name           string   `json:"name"`
	Version        string   `json:"version"`
	Flags          []string `json:"flags"`
	SanitizedFlags []string `json:"sanitized_flags"`
}

// A Program is ready to run. It is not safe for concurrent use.
type Program interface {
	games.Compiled
	// Habits lists what the source takes from other compilers.
	Habits() []string
	// Sanitizes builds the program under the sanitizers, and says whether that worked.
	Sanitizes() (bool, error)
	// HasNativeCode says whether it is written in C or C++, so that it has a use of memory to check.
	HasNativeCode() bool
	Close()
}

// A BuildFailure is the error for a program that does not build through its own fault.
type BuildFailure = toolchain.Failure

// Files are a program's source files, or its one executable.
type Files struct {
	Content map[string][]byte
	// Main is the name of the main one.
	Main string
	// Executable is set if Main is to be run as it is.
	Executable bool
}
