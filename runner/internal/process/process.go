// Package process makes a [games.Program] out of a student's files: built and run in a sandbox of its own.
package process

import (
	"playmark/games"
	"playmark/runner/internal/sandbox"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

// A Config describes a workshop.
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
	Isolation    sandbox.Level `json:"isolation"`
	SeparateUser bool          `json:"separate_user"`
	Compilers    []Compiler    `json:"compilers"`
	// Refused says why each stronger level of isolation is not in force.
	Refused []string `json:"-"`
}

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

// Workshop is the former name of [Builder].
type Workshop = Builder
