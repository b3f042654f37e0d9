package process

import (
	"bytes"
	"debug/elf"
	"debug/macho"
	"runtime"
	"slices"
	"sync"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

// programName is the name of a program's binary, and what it finds in argv[0].
const programName = "program"

// A program is one of three kinds: an executable that was given to us, C or C++ that we compiled, or files that the
// suite's own command runs.
type program struct {
	builder *Builder
	shell   *shell
	memory  *sharedMemory
	// mainFile is the name of the main source.
	mainFile string

	// binaryPath is a path in the sandbox. It is empty for a program that the suite's command runs.
	binaryPath string
	// loadsRuntime is set if the runtime gets control before main, and may take the program for one C or C++ process.
	loadsRuntime bool
	// ownFiles are those that each run starts with.
	ownFiles map[string]string
	// sources are what the suite's build command is given, and ownNames the student's own among them.
	sources  map[string]string
	ownNames []string
	// language is zero unless the suite's command runs the program.
	language language
	// binary is what lies at binaryPath.
	binary []byte

	// compiled is nil unless we compiled the program. The functions below do their work once, when first asked.
	compiled  *toolchain.Build
	structure func() *toolchain.Structure
	macros    func() (map[string]string, error)

	// twins holds the variants that were asked for, and nil for each that could not be built.
	twins map[toolchain.Variant]*twin
	// zeroed is the sanitized twin with zeros in allocated memory too. It is nil until it is needed.
	zeroed  *twin
	inquiry inquiry
	// lastToEnd holds the last plain run with each bad ending.
	lastToEnd map[games.Ending]replay
}

func newProgram(builder *Builder, shell *shell, mainFile string) *program {
	p := &program{
		builder:   builder,
		shell:     shell,
		memory:    viewSharedMemory(shell.layout.SharedMemory),
		mainFile:  mainFile,
		twins:     map[toolchain.Variant]*twin{},
		inquiry:   inquiry{plain: outputs{}, explained: map[games.MemoryFault]*games.MemoryFault{}},
		lastToEnd: map[games.Ending]replay{},
	}
	if builder.toolchain != nil {
		shell.compiler = builder.toolchain.C.Path
	}
	p.structure = sync.OnceValue(p.readStructure)
	p.macros = sync.OnceValues(p.readMacros)
	return p
}

func (p *program) Close() {
	p.shell.sandbox.Close()
}

func (p *program) isRunByCommand() bool {
	return p.binaryPath == ""
}

func (p *program) build(files Files) error {
	switch {
	case files.Executable:
		return p.install(files.Content[files.Main])
	case p.commands().Command != "":
		return p.buildByCommand(files)
	default:
		return p.compile(files)
	}
}

func (p *program) compile(files Files) error {
	compiled, err := p.builder.toolchain.Build(p.shell, files.Content, files.Main)
	if err != nil {
		return err
	}
	p.compiled = compiled
	return p.install(compiled.Plain)
}

func (p *program) install(binary []byte) error {
	path, err := p.shell.sandbox.Install(programName, binary)
	if err != nil {
		return err
	}
	p.binaryPath = path
	p.binary = binary
	p.ownFiles = p.builder.support().ForRuns()
	p.loadsRuntime = startsThroughSharedLibrary(binary)
	return nil
}

// startsThroughSharedLibrary says whether a binary uses the start-up code that the runtime stands in for.
func startsThroughSharedLibrary(binary []byte) bool {
	if runtime.GOOS == "darwin" {
		_, err := macho.NewFile(bytes.NewReader(binary))
		return err == nil // there is no static linking
	}
	file, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil {
		return false
	}
	symbols, _ := file.ImportedSymbols()
	return slices.ContainsFunc(symbols, func(s elf.ImportedSymbol) bool { return s.Name == "__libc_start_main" })
}

func (p *program) Habits() []string {
	if p.compiled == nil {
		return nil
	}
	return p.compiled.Habits
}

func (p *program) readStructure() *toolchain.Structure {
	if p.compiled == nil {
		return nil
	}
	return p.compiled.Structure()
}

func (p *program) readMacros() (map[string]string, error) {
	return p.compiled.Macros(p.shell)
}

func (p *program) Source() (*games.Source, error) {
	structure := p.structure()
	if structure == nil {
		return nil, nil
	}
	return &structure.Source, nil
}

func (p *program) Constant(name string) (int64, bool, error) {
	structure := p.structure()
	if structure == nil {
		return 0, false, nil
	}
	macros, err := p.macros()
	value, known := structure.Constant(name, macros)
	return value, known, err
}
