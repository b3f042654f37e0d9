package process

import (
	"playmark/runner/internal/toolchain"
)

// A suite for another language than C or C++ names a command that runs a program, and perhaps one that builds it.

const systemShell = "/bin/sh"

// buildByCommand runs the suite's build command, if it has one. All that this leaves becomes the program's own files.
func (p *program) buildByCommand(files Files) error {
	sources := make(map[string]string, len(files.Content))
	for name, content := range files.Content {
		sources[name] = string(content)
	}

	command := p.builder.config.Toolchain.Build
	if command == "" {
		p.ownFiles = sources
		return nil
	}

	outcome, err := p.shell.runBuildStep([]string{systemShell, "-c", command}, []string{p.sourceVariable()}, sources)
	if err != nil {
		return err
	}
	paths, diskIsFull := p.shell.layout.Work.Files(buildLimits.disk)
	if diskIsFull {
		outcome.Stopped = buildLimits.diskFull().cause
	}
	if !outcome.OK || diskIsFull {
		outcome.Output = p.shell.withoutWorkPath(outcome.Output)
		return toolchain.NewFailure(outcome, files.Content)
	}
	return p.keepAsOwnFiles(paths)
}

func (p *program) keepAsOwnFiles(paths []string) error {
	p.ownFiles = make(map[string]string, len(paths))
	for _, path := range paths {
		content, err := p.shell.layout.Work.Read(path)
		if err != nil {
			return err
		}
		p.ownFiles[path] = string(content)
	}
	return nil
}

// sourceVariable tells the suite's commands which file is the main one.
func (p *program) sourceVariable() string {
	return "SOURCE=" + p.mainFile
}

// suiteCommand returns the shell's arguments for the suite's command, to which a run's own can be added.
func (p *program) suiteCommand() (args, env []string) {
	args = []string{"sh", "-c", p.builder.config.Toolchain.Command + ` "$@"`, "sh"}
	env = []string{p.sourceVariable(), "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"}
	return args, env
}
