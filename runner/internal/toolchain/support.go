package toolchain

import (
	"embed"
	"path"
	"runtime"
	"slices"
)

// support holds our own C: the runtime, which is preloaded into programs, and the library of Windows habits.
//
//go:embed support
var support embed.FS

// These are names in the shared folder.
const (
	// Runtime is the library that is preloaded into programs.
	Runtime = "runtime.so"

	habitsFolder = "habits"
	habitsObject = "habits.o"
	secureHeader = "playmark-secure.h"
)

// BuildRuntime makes the preloaded library, and checks that the suite's flags work.
func (t *Toolchain) BuildRuntime() error {
	if err := t.unpackSupport("runtime"); err != nil {
		return err
	}

	args := slices.Concat(
		[]string{"-fPIC", "-fno-builtin", "-w", "-pipe", "-std=gnu11", "runtime/runtime.c", "-o", Runtime},
		t.runtimeLinkFlags(),
	)
	if err := t.shared.compile(t.C, args...); err != nil {
		return err
	}

	if err := t.checkSuiteFlags(); err != nil {
		return err
	}
	return t.shared.makeReadable()
}

func (t *Toolchain) runtimeLinkFlags() []string {
	if runtime.GOOS == "darwin" {
		return []string{"-dynamiclib"}
	}
	return slices.Concat([]string{"-shared", "-Wl,-Bsymbolic-functions,-z,now"}, t.fastLinker, []string{"-ldl"})
}

// buildHabitsLibrary makes the headers and the object file that stand in for those of a Windows compiler.
func (t *Toolchain) buildHabitsLibrary() error {
	if err := t.unpackSupport(habitsFolder); err != nil {
		return err
	}
	if err := t.writeOtherWindowsHeaders(); err != nil {
		return err
	}

	source := path.Join(habitsFolder, "habits.c")
	if err := t.shared.compile(t.C, "-c", "-w", "-std=gnu11", "-fPIC", source, "-o", habitsObject); err != nil {
		return err
	}
	return t.shared.makeReadable()
}

// otherSpellings lists how else students name a header, since Windows does not mind the case of a file's name.
var otherSpellings = map[string][]string{
	"conio.h":   {"Conio.h", "CONIO.H"},
	"windows.h": {"Windows.h", "WINDOWS.H"},
}

// idleHeaders are included out of habit. Programs take no more from them than the standard headers give.
var idleHeaders = []string{"dos.h", "process.h", "io.h", "stdafx.h", "pch.h", "tchar.h"}

func (t *Toolchain) writeOtherWindowsHeaders() error {
	for header, spellings := range otherSpellings {
		for _, spelling := range spellings {
			if err := t.copySupport(path.Join(habitsFolder, header), path.Join(habitsFolder, spelling)); err != nil {
				return err
			}
		}
	}

	const standardIncludes = "#include <stdio.h>\n#include <stdlib.h>\n"
	for _, header := range idleHeaders {
		if err := t.shared.write(path.Join(habitsFolder, header), []byte(standardIncludes)); err != nil {
			return err
		}
	}
	return nil
}

// unpackSupport copies a folder of our C into the shared folder.
func (t *Toolchain) unpackSupport(folder string) error {
	entries, err := support.ReadDir(path.Join("support", folder))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if err := t.copySupport(name, name); err != nil {
			return err
		}
	}
	return nil
}

func (t *Toolchain) copySupport(from, to string) error {
	content, err := support.ReadFile(path.Join("support", from))
	if err != nil {
		return err
	}
	return t.shared.write(to, content)
}
