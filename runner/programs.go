package runner

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/process"
	"playmark/runner/internal/toolchain"
	"playmark/scenarios"
)

func wantedBy(suite *scenarios.Suite) intake.Wanted {
	return intake.Wanted{FileName: suite.FileName, Commands: strings.TrimSpace(suite.Toolchain.Build + " " + suite.Toolchain.Command)}
}

// openWorkshop prepares to build the suite's programs, which must not be able to read the private paths.
func openWorkshop(suite *scenarios.Suite, noSandbox bool, private ...string) (*process.Workshop, error) {
	config := process.Config{Toolchain: suite.Toolchain, Limits: suite.Limits, Demands: suite.Demands, NoSandbox: noSandbox}
	if !suite.File.IsBundled() {
		private = append(private, suite.File.Path)
	}
	for _, path := range private {
		config.Private = append(config.Private, canonicalPath(path))
	}
	return process.Open(config)
}

// buildOwn builds a program of the teacher's, whose failure to build is a mistake in the input.
func buildOwn(ctx context.Context, workshop *process.Workshop, name string, files process.Files) (process.Program, error) {
	program, err := workshop.Build(ctx, files)
	if failure, ok := errors.AsType[*process.BuildFailure](err); ok {
		return nil, games.Place{File: name}.Mistakef("%s\n%s", failure.Reason, games.Clip(failure.Output))
	}
	return program, err
}

func sourceFiles(name string, p intake.Program) (process.Files, error) {
	if p.Problem != "" {
		return process.Files{}, games.Place{File: name}.Mistakef("%s", p.Problem)
	}
	return process.Files{Content: p.Files, Main: p.Main}, nil
}

func buildReference(ctx context.Context, workshop *process.Workshop, suite *scenarios.Suite) (process.Program, error) {
	content := map[string][]byte{}
	for _, path := range suite.Reference {
		content[filepath.Base(path)] = suite.File.Attachments[path]
	}
	name := suite.File.Resolve(suite.Reference[0])
	files, err := sourceFiles(name, wantedBy(suite).Choose(content))
	if err != nil && suite.Toolchain.Command == "" && !slices.ContainsFunc(suite.Reference, toolchain.IsSource) {
		return nil, games.Place{File: name}.Mistakef("this is no C or C++ source, so the suite needs a command that starts it")
	} else if err != nil {
		return nil, err
	}
	return buildOwn(ctx, workshop, name, files)
}

// playReference returns what the teacher's solution does in a case, which must end well.
func playReference(ctx context.Context, reference games.Program, c *scenarios.Case) (*playback, error) {
	p, err := stage{program: reference}.play(ctx, c)
	if err == nil && p.endingProblem() != "" {
		err = c.Plan.At.Mistakef("in case %q the reference solution %s", c.Name, p.last.Cause)
	} else if err == nil && strings.Contains(p.last.Screen, "\nEOFError") {
		err = c.Plan.At.Mistakef("in case %q the reference solution wants more input than the case has", c.Name)
	}
	if err == nil {
		_, err = p.screen.open() // this flushes it, after which several readers can share it
	}
	if err != nil {
		p.screen.close()
		return nil, err
	}
	return p, nil
}

// programFiles reads what --program names: an executable, a source file with the headers beside it, or a folder.
func programFiles(path string, want intake.Wanted) (process.Files, error) {
	paths := []string{path}
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		data, err := textfile.Read(path, textfile.MaxListMiB)
		if err != nil {
			return process.Files{}, games.Place{File: path}.Mistakef("%v", err)
		}
		if bytes.HasPrefix(data, []byte("\x7fELF")) || bytes.HasPrefix(data, []byte("#!")) && want.Commands == "" {
			return process.Files{Content: map[string][]byte{"program": data}, Main: "program", Executable: true}, nil
		}
		siblings, _ := os.ReadDir(filepath.Dir(path))
		for _, sibling := range siblings {
			if extension := filepath.Ext(sibling.Name()); (extension == ".h" || extension == ".hpp") && sibling.Type().IsRegular() {
				paths = append(paths, filepath.Join(filepath.Dir(path), sibling.Name()))
			}
		}
	}
	submission, err := intake.Single(paths)
	if err != nil {
		return process.Files{}, err
	}
	found, err := submission.Load(want)
	if err != nil {
		return process.Files{}, err
	}
	return sourceFiles(path, found)
}

// A programPair holds the real programs that one worker of a replay needs for the cases of one document.
type programPair struct {
	suite              *scenarios.Suite
	workshop           *process.Workshop
	subject, reference process.Program
}

func (p *programPair) close() {
	for _, program := range []process.Program{p.subject, p.reference} {
		if program != nil {
			program.Close()
		}
	}
	if p.workshop != nil {
		p.workshop.Close()
	}
	*p = programPair{}
}

func (p *programPair) openFor(ctx context.Context, c *scenarios.Case, r Replay) (err error) {
	if p.suite == c.Suite {
		return nil
	}
	p.close()
	if p.suite = c.Suite; r.Program == "" && c.Setup.Engine() != nil {
		return nil
	}
	var files process.Files
	if r.Program != "" {
		if files, err = programFiles(r.Program, wantedBy(c.Suite)); err != nil {
			return err
		}
	}
	if p.workshop, err = openWorkshop(c.Suite, r.NoSandbox); err != nil {
		return err
	}
	if r.Program != "" {
		p.subject, err = buildOwn(ctx, p.workshop, r.Program, files)
	}
	if err == nil && c.Suite.Reference != nil {
		p.reference, err = buildReference(ctx, p.workshop, c.Suite)
	}
	return err
}

// player returns nil for the engine.
func (p programPair) player() games.Program {
	switch {
	case p.subject != nil:
		return p.subject
	case p.reference != nil:
		return p.reference
	}
	return nil
}

// expectationFor returns nil if nothing is expected. The caller releases the result.
func (p programPair) expectationFor(ctx context.Context, c *scenarios.Case, updating bool) (e *expectation, release func(), err error) {
	if e = expectationOf(c); e != nil || updating || p.subject == nil || p.reference == nil {
		return e, func() {}, nil
	}
	model, err := playReference(ctx, p.reference, c)
	if err != nil {
		return nil, nil, err
	}
	return model.asExpectation(), model.screen.close, nil
}
