package toolchain

import (
	"bytes"
	"debug/elf"
	"path"
	"slices"
)

// A Binary is an executable, with what it takes to lead from an address in it to a student's line.
type Binary struct {
	Content []byte
	// OwnFiles are the names of the student's files that it was built from.
	OwnFiles []string
}

// IsExecutable says whether a file is a program for Linux.
func IsExecutable(content []byte) bool {
	file, err := elf.NewFile(bytes.NewReader(content))
	if err != nil {
		return false
	}
	namesLoader := func(segment *elf.Prog) bool { return segment.Type == elf.PT_INTERP }
	return file.Type == elf.ET_EXEC || slices.ContainsFunc(file.Progs, namesLoader)
}

// Is says whether a binary that a suite's command has built got the flags of a variant other than the plain one.
func (b Binary) Is(variant Variant) bool {
	if variant == Traced {
		return bytes.Contains(b.Content, []byte(loopWatcherEntry))
	}
	return b.checksMemory()
}

// checksMemory says whether the sanitizers were at work when a binary's own files were compiled. That it is linked
// with them is not enough: a Makefile may compile with one command, and link with another.
func (b Binary) checksMemory() bool {
	file, err := elf.NewFile(bytes.NewReader(b.Content))
	if err != nil {
		return false
	}
	symbols, _ := file.Symbols()

	// Each unit starts with a symbol that names its file. One under the sanitizers has a constructor of theirs.
	unchecked, checked := 0, 0
	inOwnUnit := false
	for _, symbol := range symbols {
		switch {
		case elf.ST_TYPE(symbol.Info) == elf.STT_FILE:
			inOwnUnit = slices.ContainsFunc(b.OwnFiles, func(own string) bool {
				return path.Base(own) == path.Base(symbol.Name)
			})
			if inOwnUnit {
				unchecked++
			}
		case inOwnUnit && sanitizerConstructor().MatchString(symbol.Name):
			inOwnUnit = false
			unchecked--
			checked++
		case symbol.Name == "__asan_init":
			checked++
		}
	}
	return checked > 0 && unchecked == 0
}
