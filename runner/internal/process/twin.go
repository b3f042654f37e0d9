package process

import (
	"maps"
	"slices"

	"playmark/games"
	"playmark/runner/internal/process/backend"
	"playmark/runner/internal/toolchain"
)

// A twin is another variant of a program than the plain one, made from the same source to find something out.
type twin struct {
	// path is that of its binary in the sandbox. It is empty if the suite's command runs it.
	path string
	// ownFiles are those that each of its runs starts with.
	ownFiles    map[string]string
	env         []string
	isSanitized bool
	// binaries holds its executables, by the last name of their paths.
	binaries map[string]toolchain.Binary
}

// The names are all as long as programName, so that they leave the stack where it is.
var twinNames = map[toolchain.Variant]string{
	toolchain.Sanitized:            "checked",
	toolchain.SanitizedWithPattern: "pattern",
	toolchain.Traced:               "tracing",
}

// twin builds a variant when it is first asked for. It returns nil if the program cannot be built that way.
func (p *program) twin(variant toolchain.Variant) (*twin, error) {
	if built, isKnown := p.twins[variant]; isKnown {
		return built, nil
	}

	var built *twin
	var err error
	switch {
	case p.compiled != nil:
		built, err = p.compileTwin(variant)
	case p.HasNativeCode():
		built, err = p.buildTwinByCommand(variant)
	}
	if err != nil {
		return nil, err
	}
	if built != nil && variant != toolchain.Traced && !p.canStart(built) {
		built = nil
	}
	p.twins[variant] = built
	return built, nil
}

// canStart says whether the sanitizers get as far as main on this machine. Under "ulimit -v", for one, they do not.
// The first program to show that they do speaks for all.
func (p *program) canStart(sanitized *twin) bool {
	if p.isRunByCommand() {
		return !backend.AddressSpaceIsLimited()
	}
	if !p.loadsRuntime || p.builder.sanitizersStart.Load() {
		return true
	}

	launch := games.Launch{Patience: games.Patient, Sanitized: true, Natural: true}
	p.memory.prepare(launch, true)
	p.memory.settings.onlyStart = flagOf(true)
	p.execute(launch, sanitized, games.Typing(nil)) // a failure of ours will show again in the next run

	started := p.memory.notes.started != 0
	if started {
		p.builder.sanitizersStart.Store(true)
	}
	return started || p.shell.ctx.Err() != nil
}

func (p *program) compileTwin(variant toolchain.Variant) (*twin, error) {
	binary, err := p.compiled.Variant(p.shell, variant)
	if err != nil || binary.Content == nil {
		return nil, err
	}

	name := twinNames[variant]
	path, err := p.shell.sandbox.Install(name, binary.Content)
	if err != nil {
		return nil, err
	}
	binaries := map[string]toolchain.Binary{name: binary}
	built := &twin{path: path, ownFiles: p.ownFiles, env: toolchain.SanitizerEnv, binaries: binaries}
	built.isSanitized = variant.IsSanitized()
	if variant == toolchain.Traced {
		built.binaries = map[string]toolchain.Binary{programName: binary} // a watcher reports argv[0]
	}
	return built, nil
}

// zeroedTwin returns nil if there is no sanitized one.
func (p *program) zeroedTwin() (*twin, error) {
	sanitized, err := p.twin(toolchain.Sanitized)
	if sanitized == nil || p.zeroed != nil {
		return p.zeroed, err
	}

	zeroed := *sanitized
	zeroed.env = toolchain.WithZeroedHeap(sanitized.env)
	if p.compiled != nil {
		// Under a name of its own, it gets a fork server of its own, which starts with those options.
		const name = "cleared"
		binary := sanitized.binaries[twinNames[toolchain.Sanitized]]
		zeroed.binaries = map[string]toolchain.Binary{name: binary}
		zeroed.path, err = p.shell.sandbox.Install(name, binary.Content)
		if err != nil {
			return nil, err
		}
	}
	p.zeroed = &zeroed
	return p.zeroed, nil
}

// plainTwin is the plain variant with one more variable in its environment.
func (p *program) plainTwin(variable string) *twin {
	binaries := p.executablesAmong(p.ownFiles)
	if p.compiled != nil {
		binaries = map[string]toolchain.Binary{programName: p.compiled.Binary()}
	}
	return &twin{ownFiles: p.ownFiles, env: []string{variable}, binaries: binaries}
}

func (p *program) Sanitizes() (bool, error) {
	sanitized, err := p.twin(toolchain.Sanitized)
	return sanitized != nil, err
}

func (p *program) HasNativeCode() bool {
	return p.compiled != nil || slices.ContainsFunc(slices.Collect(maps.Keys(p.sources)), toolchain.IsSource)
}
