package process

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// findTools finds what the suite builds and runs with, and makes it readable in sandboxes.
func (b *Builder) findTools() error {
	settings := b.config.Toolchain
	for _, path := range settings.Readable {
		if _, err := os.Stat(path); err != nil {
			return games.Place{}.Mistakef("the suite's readable path %s does not exist", path)
		}
		b.readable = append(b.readable, filepath.Clean(path))
	}

	for _, command := range []string{settings.Build, settings.Command} {
		if err := b.findProgramOf(command); err != nil {
			return err
		}
	}

	if len(settings.Calls) > 0 {
		b.findProgramOf("python3") // it may not be needed, and otherwise its absence shows when it is started
		if err := toolchain.UnpackCallers(b.scratch.Shared()); err != nil {
			return err
		}
	}

	err := b.findCompilers()
	switch {
	case settings.Command == "":
		return err
	case err != nil:
		return nil // other languages run without gcc, but on the real clock
	default:
		return b.toolchain.WriteWrappers(b.searchPath)
	}
}

func (b *Builder) findCompilers() error {
	settings := b.config.Toolchain
	found, err := toolchain.Find(settings.C, settings.CXX, settings.Flags, b.scratch.Shared())
	if err != nil {
		return err
	}
	found.KeepCalls = callsToKeep(b.config.Demands)
	found.Calls = settings.Calls
	found.Support = b.support()

	b.toolchain = found
	b.readable = append(b.readable, found.Prefixes()...)
	b.Provenance.Compilers = describeCompilers(found)
	return nil
}

// callsToKeep returns the functions that a suite looks for, whose calls the compiler must not rewrite into others.
func callsToKeep(demands games.Demands) []string {
	// These are never rewritten, and an undeclared one needs its built-in type.
	allocates := func(name string) bool { return strings.HasSuffix(name, "alloc") }
	return slices.DeleteFunc(slices.Concat(demands.Required, demands.Forbidden), allocates)
}

func describeCompilers(found *toolchain.Toolchain) []Compiler {
	var described []Compiler
	for _, language := range []toolchain.Language{toolchain.C, toolchain.CXX} {
		compiler := found.Compiler(language)
		if compiler.Path == "" {
			continue
		}
		flags, sanitizedFlags := found.UsualFlags(language)
		described = append(described, Compiler{
			Name:           compiler.Name,
			Version:        compiler.Version,
			Flags:          flags,
			SanitizedFlags: sanitizedFlags,
		})
	}
	return described
}

// findProgramOf makes sure that a missing interpreter is our error, and not every student's failure.
func (b *Builder) findProgramOf(command string) error {
	name, ok := installedProgramIn(command)
	if !ok || b.isOnSearchPath(name) {
		return nil
	}

	path, err := exec.LookPath(name)
	if err != nil {
		return fmt.Errorf("the suite needs %s, which is not installed, or not on the PATH", name)
	}
	b.searchPath = append(b.searchPath, filepath.Dir(path))
	b.readable = append(b.readable, toolchain.InstalledWith(path)...)
	return nil
}

var shellWords = []string{"cd", "exec", "if", "for", "set", "export"}

// installedProgramIn returns the first word of a shell command, if that plainly names a program of the machine.
func installedProgramIn(command string) (string, bool) {
	name, _, _ := strings.Cut(command, " ")
	needsTheShell := strings.ContainsAny(name, `=$'"(`) || slices.Contains(shellWords, name)
	isInWorkingFolder := strings.Contains(name, "/") && !filepath.IsAbs(name)
	return name, name != "" && !needsTheShell && !isInWorkingFolder
}

func (b *Builder) isOnSearchPath(name string) bool {
	return slices.ContainsFunc(b.searchPath, func(dir string) bool {
		_, err := exec.LookPath(filepath.Join(dir, name))
		return err == nil
	})
}
