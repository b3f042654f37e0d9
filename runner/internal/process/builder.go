package process

import (
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/process/folders"
	"playmark/runner/internal/toolchain"
)

// A Builder makes programs, and holds what all those of a suite share. It is safe for concurrent use.
type Builder struct {
	Provenance Provenance

	config  Config
	backend backend.Backend
	scratch *folders.Scratch
	// toolchain is nil if the suite has a command of its own, and the machine no C compiler.
	toolchain *toolchain.Toolchain
	// awaitRuntime waits for the preloaded library, which is built beside the first programs.
	awaitRuntime func() error
	// searchPath is the commands' PATH, and readable what they may read beside the system's paths.
	searchPath, readable []string
	// useForkServer is off only to compare the fork server with the plain way.
	useForkServer bool
	// sanitizersStart is set once a sanitized program has started.
	sanitizersStart atomic.Bool
}

// Open finds the compilers and the strongest isolation that this machine allows.
func Open(config Config) (*Builder, error) {
	candidates, err := backends()
	if err != nil {
		return nil, err
	}
	system := candidates[0] // they all have the same user, paths and levels
	scratch, err := folders.NewScratch(system.SeparateUser)
	if err != nil {
		return nil, fmt.Errorf("cannot make a temporary folder: %w", err)
	}

	builder := &Builder{
		Provenance:    Provenance{SeparateUser: system.SeparateUser},
		config:        config,
		backend:       system,
		scratch:       scratch,
		awaitRuntime:  func() error { return nil },
		searchPath:    []string{"/usr/local/bin", "/usr/bin", "/bin"},
		useForkServer: os.Getenv("PLAYMARK_FORK_SERVER") != "off",
	}
	if err := builder.setUp(candidates); err != nil {
		builder.Close()
		return nil, err
	}
	return builder, nil
}

func (b *Builder) setUp(candidates []backend.Backend) error {
	if err := b.findTools(); err != nil {
		return err
	}
	if b.toolchain != nil {
		b.awaitRuntime = sync.OnceValue(b.toolchain.BuildRuntime)
		go b.awaitRuntime()
	}

	if err := b.checkPrivacy(); err != nil {
		return err
	}
	if err := b.chooseIsolation(candidates); err != nil {
		return err
	}

	if len(b.config.Toolchain.Flags) > 0 {
		return b.awaitRuntime() // it also checks the flags
	}
	return nil
}

// Close removes the builder's files. Its programs must be closed first.
func (b *Builder) Close() {
	b.awaitRuntime()
	b.scratch.Remove()
}

// Build makes a program in a sandbox of its own, which lasts until the program is closed.
// The context also ends the program's later runs.
func (b *Builder) Build(ctx context.Context, files Files) (Program, error) {
	sandbox, err := b.openSandbox(b.Provenance.Isolation)
	if err != nil {
		return nil, err
	}

	program := newProgram(b, newShell(ctx, sandbox, b.searchPath), files.Main)
	err = program.build(files)
	if err == nil {
		err = b.awaitRuntime()
	}
	if err != nil {
		program.Close()
		return nil, err
	}
	return program, nil
}

func (b *Builder) openSandbox(level backend.Level) (backend.Sandbox, error) {
	return b.backend.Open(backend.Config{
		Level:            level,
		Scratch:          b.scratch,
		Readable:         b.readable,
		SharedMemorySize: sharedMemorySize,
	})
}
