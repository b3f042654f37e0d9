// Package programs gets from a suite and some files to a program that can run: a student's, or the teacher's own.
package programs

import (
	"context"
	"errors"
	"maps"
	"path"
	"path/filepath"
	"regexp"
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
	wanted := intake.Wanted{
		FileName: suite.FileName,
		Commands: strings.TrimSpace(commands),
		Support:  suite.Toolchain.Support,
		Calls:    suite.Toolchain.Calls,
	}
	if len(suite.Reference) == 1 {
		wanted.ReferenceName = filepath.Base(suite.File.Resolve(suite.Reference[0]))
	}
	return wanted
}

// OpenBuilder prepares to build the suite's programs. They can read neither the suite nor the private paths.
func OpenBuilder(suite *scenarios.Suite, noSandbox bool, private ...string) (*process.Builder, error) {
	config := process.Config{
		Toolchain: suite.Toolchain,
		Limits:    suite.Limits,
		Demands:   suite.Demands,
		NoSandbox: noSandbox,
	}
	for _, name := range private {
		config.Private = append(config.Private, safefile.Canonical(name))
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

// Solution returns the files that the suite names as its reference, as if they were a submission.
func Solution(suite *scenarios.Suite) intake.Program {
	return Wanted(suite).Choose(referenceFiles(suite))
}

// BuildReference builds the solution that the suite names.
func BuildReference(ctx context.Context, builder *process.Builder, suite *scenarios.Suite) (process.Program, error) {
	at := games.Place{File: suite.File.Resolve(suite.Reference[0])}

	solution := Solution(suite)
	if solution.Problem == "" {
		return BuildOwn(ctx, builder, at.File, Files(solution))
	}
	if suite.Toolchain.Command == "" && !slices.ContainsFunc(suite.Reference, toolchain.IsSource) {
		return nil, at.Mistakef("this is no C or C++ source, so the suite needs a command that starts it")
	}
	return nil, at.Mistakef("%s", solution.Problem)
}

// referenceFiles keeps the folders of a solution that is a project, as a submission's are kept.
// A solution that is gathered from several places, and names no folder itself, is laid out flat.
func referenceFiles(suite *scenarios.Suite) map[string][]byte {
	flat, inFolders := map[string][]byte{}, map[string][]byte{}
	isLocal := true
	for _, written := range suite.Reference {
		name := path.Clean(strings.ReplaceAll(written, `\`, "/"))
		flat[path.Base(name)] = suite.File.Attachments[written]
		inFolders[name] = suite.File.Attachments[written]
		isLocal = isLocal && filepath.IsLocal(name)
	}

	if isLocal && namesItsFolders(inFolders, suite.Toolchain) {
		return inFolders
	}
	return flat
}

// namesItsFolders says whether the folder of any file is named in a path or a module: by the files, or by the suite.
func namesItsFolders(files map[string][]byte, tools scenarios.Toolchain) bool {
	texts := slices.Concat(
		[][]byte{[]byte(tools.Build), []byte(tools.Command)},
		slices.Collect(maps.Values(files)),
		slices.Collect(maps.Values(tools.Support)),
	)
	for name := range files {
		folder := regexp.QuoteMeta(path.Base(path.Dir(name)))
		mention := regexp.MustCompile(`(?:\b|-I)` + folder + `/|(?:-I|=|import|from)\s*` + folder + `\b`)
		if path.Dir(name) != "." && slices.ContainsFunc(texts, mention.Match) {
			return true
		}
	}
	return false
}
