// Package programs gets from a suite and some files to a program that can run: a student's, or the teacher's own.
package programs

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/process"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

// Wanted says which files of a submission are the suite's program.
func Wanted(suite *scenarios.Suite) intake.Wanted {
	commands := suite.Toolchain.Build + " " + suite.Toolchain.Command
	return intake.Wanted{FileName: suite.FileName, Commands: strings.TrimSpace(commands)}
}

// OpenBuilder prepares to build the suite's programs. They can read neither the suite nor the private paths.
func OpenBuilder(suite *scenarios.Suite, noSandbox bool, private ...string) (*process.Builder, error) {
	config := process.Config{
		Toolchain: suite.Toolchain,
		Limits:    suite.Limits,
		Demands:   suite.Demands,
		NoSandbox: noSandbox,
	}
	for _, path := range private {
		config.Private = append(config.Private, safefile.Canonical(path))
	}
	if !suite.File.IsBundled() {
		config.Private = append(config.Private, safefile.Canonical(suite.File.Path))
	}
	return process.Open(config)
}

// Files returns what a builder needs of the program that was found in a submission.
func Files(p intake.Program) process.Files {
	return process.Files{Content: p.Files, Main: p.Main}
}

// BuildOwn builds a program of the teacher's, whose failure to build is a mistake in the input.
func BuildOwn(
	ctx context.Context, builder *process.Builder, name string, files process.Files,
) (process.Program, error) {
	program, err := builder.Build(ctx, files)
	if failure, ok := errors.AsType[*process.BuildFailure](err); ok {
		return nil, games.Place{File: name}.Mistakef("%s\n%s", failure.Reason, games.Clip(failure.Output))
	}
	return program, err
}

// BuildReference builds the solution that the suite names.
func BuildReference(ctx context.Context, builder *process.Builder, suite *scenarios.Suite) (process.Program, error) {
	content := map[string][]byte{}
	for _, path := range suite.Reference {
		content[filepath.Base(path)] = suite.File.Attachments[path]
	}
	at := games.Place{File: suite.File.Resolve(suite.Reference[0])}

	solution := Wanted(suite).Choose(content)
	if solution.Problem == "" {
		return BuildOwn(ctx, builder, at.File, Files(solution))
	}
	if suite.Toolchain.Command == "" && !slices.ContainsFunc(suite.Reference, toolchain.IsSource) {
		return nil, at.Mistakef("this is no C or C++ source, so the suite needs a command that starts it")
	}
	return nil, at.Mistakef("%s", solution.Problem)
}
