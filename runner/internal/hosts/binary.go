package hosts

import (
	"bytes"
	"debug/elf"
	"fmt"
	"os"
	"runtime"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
)

// A binary is the playmark that goes into an autograder.
type binary struct {
	path    string
	content []byte
}

// readBinary reads the running playmark if the path is empty.
func readBinary(path string) (binary, error) {
	if path == "" {
		if runtime.GOOS != "linux" {
			return binary{}, games.Mistakef("Gradescope runs Linux; name a playmark built for it with --binary")
		}
		running, err := os.Executable()
		if err != nil {
			return binary{}, err
		}
		path = running
	}

	content, err := textfile.Read(path, textfile.MaxListMiB)
	if err != nil {
		return binary{}, games.Place{File: path}.Mistakef("%v", err)
	}
	return binary{path: path, content: content}, nil
}

// warning is empty if the binary starts in any of Gradescope's images.
func (b binary) warning() string {
	const advice = "give --binary the playmark from the linux-amd64 release, or one built with CGO_ENABLED=0"
	program, err := elf.NewFile(bytes.NewReader(b.content))
	switch {
	case err != nil || !isForX8664Linux(program):
		return fmt.Sprintf("warning: %s is not for x86-64 Linux, which Gradescope runs; %s", b.path, advice)
	case !isStatic(program):
		return fmt.Sprintf("warning: %s is not static, so it may not start on Gradescope; %s", b.path, advice)
	}
	return ""
}

func isForX8664Linux(program *elf.File) bool {
	isForLinux := program.OSABI == elf.ELFOSABI_NONE || program.OSABI == elf.ELFOSABI_LINUX
	return isForLinux && program.Machine == elf.EM_X86_64
}

// isStatic says whether the program starts without the system's loader, and so without its C library.
func isStatic(program *elf.File) bool {
	return !slices.ContainsFunc(program.Progs, func(segment *elf.Prog) bool { return segment.Type == elf.PT_INTERP })
}
