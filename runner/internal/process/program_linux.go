package process

import (
	"bytes"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"sync"

	"playmark/games"
	"playmark/runner/internal/toolchain"
)

type program struct {
	*bench
	board sharedBoard
	main  string

	// plain and checked are paths in the sandbox. A program with a command has neither.
	plain, checked string
	// compiled is set if the runtime may take the program for one C or C++ process.
	compiled bool
	// kept holds the files that each run of a command starts with.
	kept map[string]string

	build         *toolchain.Build
	checkedBinary []byte
	sanitizes     func() (bool, error)
	structure     func() *toolchain.Structure
	macros        func() (map[string]string, error)
}

// Build makes a program in a sandbox of its own, which lasts until it is closed.
func (w *Builder) Build(ctx context.Context, files Files) (Program, error) {
	shared, err := newSharedBoard()
	if err != nil {
		return nil, fmt.Errorf("cannot share memory with programs: %w", err)
	}
	p := &program{board: shared, main: files.Main}
	p.sanitizes = func() (bool, error) { return false, nil }
	p.structure = func() *toolchain.Structure { return nil }
	if p.bench, err = w.openBench(); err != nil {
		shared.close()
		return nil, err
	}
	switch p.ctx = ctx; {
	case files.Executable:
		p.compiled = loadsRuntime(files.Content[files.Main])
		p.plain, err = p.box.Install("program", files.Content[files.Main])
	case w.config.Toolchain.Command != "":
		err = p.buildByCommand(files)
	default:
		err = p.compile(files)
	}
	if err == nil {
		err = w.runtime()
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (p *program) Close() {
	p.bench.close()
	p.board.close()
}

// loadsRuntime says whether a binary starts through the C library's shared start-up code.
func loadsRuntime(binary []byte) bool {
	file, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil {
		return false
	}
	symbols, _ := file.ImportedSymbols()
	return slices.ContainsFunc(symbols, func(s elf.ImportedSymbol) bool { return s.Name == "__libc_start_main" })
}

func (p *program) compile(files Files) (err error) {
	if p.build, err = p.workshop.toolchain.Build(p.bench, files.Content, files.Main); err != nil {
		return err
	}
	p.compiled = loadsRuntime(p.build.Plain)
	p.structure = sync.OnceValue(p.build.Structure)
	p.macros = sync.OnceValues(func() (map[string]string, error) { return p.build.Macros(p.bench) })
	p.sanitizes = sync.OnceValues(func() (ok bool, err error) {
		if p.checkedBinary, err = p.build.Sanitized(p.bench); p.checkedBinary != nil {
			p.checked, err = p.box.Install(toolchain.SanitizedName, p.checkedBinary)
		}
		return p.checked != "", err
	})
	p.plain, err = p.box.Install("program", p.build.Plain)
	return err
}

func (p *program) buildByCommand(files Files) error {
	p.kept = map[string]string{}
	for name, data := range files.Content {
		p.kept[name] = string(data)
	}
	command := p.workshop.config.Toolchain.Build
	if command == "" {
		return nil
	}
	outcome, err := p.runWith([]string{"SOURCE=" + p.main}, p.kept, "/bin/sh", "-c", command)
	if err != nil {
		return err
	}
	paths, full := p.box.Work.Files(buildLimits.Disk)
	if full {
		_, outcome.Stopped = buildLimits.DiskFull()
	}
	if !outcome.OK || full {
		outcome.Output = p.withoutPaths(outcome.Output)
		return toolchain.NewFailure(outcome, files.Content)
	}
	clear(p.kept)
	for _, name := range paths {
		data, err := p.box.Work.Read(name)
		if err != nil {
			return err
		}
		p.kept[name] = string(data)
	}
	return nil
}

func (p *program) Habits() []string {
	if p.build == nil {
		return nil
	}
	return p.build.Habits
}

func (p *program) Sanitizes() (bool, error) { return p.sanitizes() }

func (p *program) Source() (*games.Source, error) {
	if s := p.structure(); s != nil {
		return &s.Source, nil
	}
	return nil, nil
}

func (p *program) Constant(name string) (int64, bool, error) {
	if p.structure() == nil {
		return 0, false, nil
	}
	macros, err := p.macros()
	value, known := p.structure().Constant(name, macros)
	return value, known, err
}

func (p *program) Call(call games.Call) (games.CallResult, error) {
	if p.structure() == nil || !p.compiled || len(call.Arguments) > maxArguments {
		return games.CallResult{}, nil
	}
	launch := games.Launch{Clock: call.Seed, Patience: call.Patience, FewDraws: true}
	p.prepareBoard(launch)
	p.board.function = int64(p.structure().Addresses[call.Function.Symbol])
	for i, argument := range call.Arguments {
		if len(argument.Memory) > argumentPad {
			return games.CallResult{}, errors.New("an argument is too large to pass")
		}
		p.board.values[i], p.board.isPointer[i] = argument.Value, asNumber(argument.Memory != nil)
		copy(p.board.memory[i][:], bytes.Repeat([]byte{pattern}, 3*argumentPad))
		copy(p.board.memory[i][argumentPad:], argument.Memory)
	}
	t, err := p.execute(launch, games.Typing(nil))
	result := games.CallResult{Returned: p.board.outcome == returned, Value: p.board.result, Ending: t.Ending}
	for i, argument := range call.Arguments {
		result.Memory = append(result.Memory, bytes.Clone(p.board.memory[i][argumentPad:][:len(argument.Memory)]))
	}
	return result, err
}

// changedFiles returns the files at the top of the working folder that are not as the run found them.
func (p *program) changedFiles(paths []string, given map[string]string) (files map[string]string, err error) {
	before := maps.Clone(p.kept)
	if before == nil {
		before = given
	} else {
		maps.Copy(before, given)
	}
	for _, name := range paths {
		if path.Dir(name) != "." {
			continue
		}
		data, err := p.box.Work.Read(name)
		if err != nil {
			return nil, fmt.Errorf("cannot read the program's file %q: %w", name, err)
		}
		if content, was := before[name]; !was || content != string(data) {
			if files == nil {
				files = map[string]string{}
			}
			files[name] = string(data)
		}
	}
	return files, nil
}
