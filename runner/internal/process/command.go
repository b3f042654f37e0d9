package process

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// A suite for another language than C or C++, or for a project with a Makefile, names a command that runs a program,
// and perhaps one that builds it.

const systemShell = "/bin/sh"

// buildByCommand runs the suite's build command, if it has one. All that this leaves becomes the program's own files.
func (p *program) buildByCommand(files Files) (err error) {
	settings := p.commands()
	own := make(map[string]string, len(files.Content))
	for name, content := range files.Content {
		own[name] = string(content)
	}
	own = toolchain.WithoutJavaPackages(own, p.builder.teachersText())
	if _, stayed := own[p.mainFile]; !stayed {
		p.mainFile = path.Base(p.mainFile)
	}

	p.ownNames = p.builder.support().OwnNames(own)
	p.sources = p.builder.support().Join(own)
	p.language = languageOf(p.sources, settings.Command)
	if settings.Build == "" {
		p.ownFiles = p.sources
		return nil
	}
	p.ownFiles, err = p.runBuildCommand(toolchain.Plain)
	return err
}

// teachersText holds all in which the teacher may name a Java package.
func (b *Builder) teachersText() string {
	settings := b.config.Toolchain
	texts := []string{settings.Build, settings.Command}
	for name, content := range settings.Support {
		if path.Ext(name) == ".java" || toolchain.IsBuildScript(name) {
			texts = append(texts, string(content))
		}
	}
	return strings.Join(texts, "\n")
}

func (b *Builder) support() toolchain.SupportFiles {
	return b.config.Toolchain.Support
}

// runBuildCommand returns the files that the command leaves.
func (p *program) runBuildCommand(variant toolchain.Variant, extraEnv ...string) (map[string]string, error) {
	outcome, err := p.runBuildStep(variant, extraEnv...)
	if err != nil {
		return nil, err
	}

	paths, diskIsFull := p.shell.layout.Work.Files(buildLimits.disk)
	if diskIsFull {
		outcome.Stopped = buildLimits.diskFull().cause
	}
	if !outcome.OK || diskIsFull {
		outcome.Output = p.shell.withoutWorkPath(outcome.Output)
		return nil, toolchain.NewFailure(outcome, p.ownNames)
	}
	return p.readFiles(paths)
}

func (p *program) runBuildStep(variant toolchain.Variant, extraEnv ...string) (toolchain.Outcome, error) {
	command := []string{systemShell, "-c", p.commands().Build}
	env := slices.Concat([]string{p.sourceVariable(), p.wrappedPath(variant)}, extraEnv)

	// A build runs without the runtime, which would repeat a fork that a signal has interrupted. See company.c there.
	const mostTries = 5
	for tries := 1; ; tries++ {
		outcome, err := p.shell.runBuildStep(command, env, p.sources)
		wasInterrupted := err == nil && !outcome.OK && strings.Contains(outcome.Output, ": Cannot fork\n")
		if !wasInterrupted || tries == mostTries {
			return outcome, err
		}
	}
}

func (p *program) readFiles(paths []string) (map[string]string, error) {
	files := make(map[string]string, len(paths))
	for _, path := range paths {
		content, err := p.shell.layout.Work.Read(path)
		if err != nil {
			return nil, err
		}
		files[path] = string(content)
	}
	return files, nil
}

// wrappedPath is a PATH on which the compilers make that variant.
func (p *program) wrappedPath(variant toolchain.Variant) string {
	return "PATH=" + p.shell.SharedPath() + "/" + toolchain.Wrappers(variant) + ":" + p.shell.searchPath
}

// buildTwinByCommand returns nil unless every executable that the build command makes turns out to be of that variant.
func (p *program) buildTwinByCommand(variant toolchain.Variant) (*twin, error) {
	tools := p.builder.toolchain
	if p.builder.config.Toolchain.Build == "" || tools == nil || tools.PrepareFor(variant) != nil {
		return nil, nil
	}

	// The second try is for a Makefile that sets CC to an absolute path, and so passes the wrappers by.
	for _, buildEnv := range [][]string{nil, {"MAKEFLAGS=CC=cc CXX=c++"}} {
		files, err := p.runBuildCommand(variant, buildEnv...)
		if _, failed := errors.AsType[*BuildFailure](err); failed {
			return nil, nil
		}
		if err != nil {
			return nil, err
		}

		binaries := p.executablesAmong(files)
		isOther := func(binary toolchain.Binary) bool { return !binary.Is(variant) }
		if len(binaries) > 0 && !slices.ContainsFunc(slices.Collect(maps.Values(binaries)), isOther) {
			env := toolchain.SanitizerEnvOfCommands
			return &twin{ownFiles: files, env: env, isSanitized: variant.IsSanitized(), binaries: binaries}, nil
		}
	}
	return nil, nil
}

// executablesAmong returns those that the build made, by the last names of their paths.
func (p *program) executablesAmong(files map[string]string) map[string]toolchain.Binary {
	binaries := map[string]toolchain.Binary{}
	for name, content := range files {
		wasMade := content != p.sources[name]
		if wasMade && toolchain.IsExecutable([]byte(content)) {
			binaries[path.Base(name)] = toolchain.Binary{Content: []byte(content), OwnFiles: p.ownNames}
		}
	}
	return binaries
}

// sourceVariable tells the suite's commands which file is the main one.
func (p *program) sourceVariable() string {
	return "SOURCE=" + p.mainFile
}

// suiteCommand returns the shell's arguments for the suite's command, to which a run's own can be added.
func (p *program) suiteCommand(launch games.Launch) (args, env []string) {
	command := p.commands().Command + ` "$@"`
	if launch.Call != "" {
		command = p.callingCommand()
	}
	args = []string{"sh", "-c", command, "sh"}
	env = []string{
		p.sourceVariable(), p.wrappedPath(toolchain.Plain),
		"PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1", "PYTHON_COLORS=0",
	}
	return args, env
}
