package process

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"playmark/games"
	"playmark/runner/internal/sandbox"
	"playmark/runner/internal/toolchain"
)

// A Builder holds what all programs of a suite share. It is safe for concurrent use.
type Builder struct {
	Provenance Provenance

	config    Config
	scratch   *sandbox.Scratch
	toolchain *toolchain.Toolchain
	// runtime waits for the preloaded library, which is built beside the first programs.
	runtime  func() error
	readable []string
	path     []string
	// forking is off only to compare the fork server with the plain way.
	forking bool
}

// Open finds the compilers and the strongest isolation that this machine allows.
func Open(config Config) (*Builder, error) {
	scratch, err := sandbox.NewScratch()
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}
	w := &Builder{config: config, scratch: scratch, runtime: func() error { return nil }, forking: os.Getenv("PLAYMARK_FORK_SERVER") != "off"}
	if err = w.findTools(); err == nil {
		err = cmp.Or(w.checkPrivacy(), w.chooseLevel())
	}
	if err == nil && len(config.Toolchain.Flags) > 0 {
		err = w.runtime() // it also checks the flags
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close removes the workshop's files. Its programs must be closed first.
func (w *Builder) Close() {
	w.runtime()
	w.scratch.Remove()
}

func (w *Builder) findTools() (err error) {
	settings := w.config.Toolchain
	w.path = []string{"/usr/local/bin", "/usr/bin", "/bin"}
	for _, path := range settings.Readable {
		if _, err := os.Stat(path); err != nil {
			return games.Place{}.Mistakef("the suite's readable path %s does not exist", path)
		}
		w.readable = append(w.readable, filepath.Clean(path))
	}
	if err := cmp.Or(w.findCommand(settings.Build), w.findCommand(settings.Command)); err != nil {
		return err
	}
	if w.toolchain, err = toolchain.Find(settings.C, settings.CXX, settings.Flags, w.scratch.Shared()); err != nil {
		if settings.Command != "" {
			return nil // other languages run without gcc, but on the real clock
		}
		return err
	}
	w.toolchain.KeepCalls = slices.DeleteFunc(slices.Concat(w.config.Demands.Required, w.config.Demands.Forbidden), func(name string) bool {
		return strings.HasSuffix(name, "alloc") // never rewritten, and an undeclared one needs its built-in type
	})
	w.readable = append(w.readable, w.toolchain.Prefixes()...)
	for i, c := range []toolchain.Compiler{w.toolchain.C, w.toolchain.CXX} {
		if c.Path != "" {
			w.Provenance.Compilers = append(w.Provenance.Compilers, Compiler{c.Name, c.Version, w.toolchain.CompileFlags(i == 1, false), w.toolchain.CompileFlags(i == 1, true)})
		}
	}
	w.runtime = sync.OnceValue(w.toolchain.BuildRuntime)
	go w.runtime()
	return nil
}

// findCommand makes sure that a missing interpreter is our error, and not every student's failure.
func (w *Builder) findCommand(command string) error {
	name, _, _ := strings.Cut(command, " ")
	if name == "" || strings.ContainsAny(name, "=$'\"(") || strings.Contains(name, "/") && !filepath.IsAbs(name) ||
		slices.Contains([]string{"cd", "exec", "if", "for", "set", "export"}, name) {
		return nil
	}
	if slices.ContainsFunc(w.path, func(dir string) bool { _, err := exec.LookPath(filepath.Join(dir, name)); return err == nil }) {
		return nil
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return fmt.Errorf("the suite needs %s, which is not installed, or not on the PATH", name)
	}
	w.path, w.readable = append(w.path, filepath.Dir(path)), append(w.readable, toolchain.InstalledWith(path)...)
	return nil
}

func (w *Builder) checkPrivacy() error {
	for _, private := range w.config.Private {
		for _, open := range slices.Concat(sandbox.SystemPaths, w.readable) {
			if resolved, err := filepath.EvalSymlinks(open); err == nil && strings.HasPrefix(private+"/", strings.TrimSuffix(resolved, "/")+"/") {
				return games.Place{File: private}.Mistakef("students' programs can read all of %s; keep suites, submissions and results elsewhere", open)
			}
		}
	}
	return nil
}

func (w *Builder) chooseLevel() error {
	levels := []sandbox.Level{sandbox.Namespaces, sandbox.Landlock}
	switch ceiling := sandbox.Level(os.Getenv("PLAYMARK_ISOLATION")); {
	case w.config.NoSandbox:
		levels = []sandbox.Level{sandbox.None}
	case ceiling == sandbox.Landlock:
		levels = levels[1:]
	case ceiling == sandbox.None:
		levels, w.Provenance.Refused = nil, []string{"PLAYMARK_ISOLATION is none"}
	}
	w.Provenance.SeparateUser = sandbox.SeparateUser()
	for _, level := range levels {
		w.Provenance.Isolation = level
		b, err := w.openBench()
		if err == nil {
			b.close()
			return nil
		}
		if level == sandbox.None {
			return err
		}
		w.Provenance.Refused = append(w.Provenance.Refused, fmt.Sprintf("%s: %v", level, err))
	}
	return errors.New("this machine gives no isolation (" + strings.Join(w.Provenance.Refused, "; ") + "); to run programs without any, add --no-sandbox")
}

func (w *Builder) environment() []string {
	return []string{"PATH=" + strings.Join(w.path, ":"), "HOME=.", "TMPDIR=.", "TZ=UTC"}
}
