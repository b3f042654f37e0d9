package toolchain

import (
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
)

// A suite's own commands, such as make, find wrappers first on their PATH. Each has the name of a compiler, and calls
// it with our flags added. So memory is checked whatever a Makefile sets CC and CFLAGS to, short of an absolute path.

var compilerName = games.LazyPattern(`^(cc|c\+\+|gcc|g\+\+|clang|clang\+\+)(-\d+)?$`)

// A wrapper asks a compiler what it is only when it is used, since most of those that are installed never are.
// The last of the sets of flags is for compilers that cannot fill unset variables.
const compilerWrapper = `#!/bin/sh
for fill in %[2]s; do
  %[1]s $fill -### -c -x c /dev/null 2>/dev/null && break
done
exec %[1]s -fsigned-char "$@" $fill %[3]s
`

// makeWrapper keeps our clock from make, which would warn of files from the future. What make starts still gets it.
const makeWrapper = `#!/bin/sh
preload=$LD_PRELOAD
unset LD_PRELOAD
exec %s MAKE=make LD_PRELOAD="$preload" "$@"
`

// Wrappers returns the subfolder of the shared folder that holds the wrappers for a variant.
func Wrappers(variant Variant) string {
	return fmt.Sprintf("wrappers-%d", variant)
}

// WriteWrappers wraps make, and the compilers in the folders of the commands' search path.
func (t *Toolchain) WriteWrappers(searchPath []string) error {
	for _, folder := range slices.Backward(searchPath) {
		for _, program := range wrappedProgramsIn(folder) {
			for _, variant := range []Variant{Plain, Sanitized, SanitizedWithPattern, Traced, Warning} {
				name := path.Join(Wrappers(variant), filepath.Base(program))
				if err := t.shared.write(name, []byte(wrapperOf(program, variant))); err != nil {
					return err
				}
			}
		}
	}
	return t.shared.makeReadable()
}

func wrappedProgramsIn(folder string) []string {
	programs, _ := filepath.Glob(filepath.Join(folder, "[cgm]*"))
	return slices.DeleteFunc(programs, func(program string) bool {
		name := filepath.Base(program)
		if name != "make" && !compilerName().MatchString(name) {
			return true
		}
		_, err := exec.LookPath(program)
		return err != nil
	})
}

func wrapperOf(program string, variant Variant) string {
	if filepath.Base(program) == "make" {
		return fmt.Sprintf(makeWrapper, games.ShellWords(program))
	}

	isClang := strings.HasPrefix(filepath.Base(program), "clang")
	flags := []string{"-g", "-fno-sanitize=all"}
	fills := []string{fillWithPattern, ""}
	objects := ""
	if variant.IsSanitized() {
		flags = slices.Concat(sanitizerFlagsFor(isClang), []string{"-g", "-O0", "-Wno-error"})
	}
	switch variant {
	case Sanitized:
		fills = []string{fillWithZeros, fillWithZeros + " " + allowZerosInOldClang, ""}
	case Warning:
		flags = append(flags, "-Og", "-Wuninitialized", "-Wno-error")
		fills = []string{""}
	case Traced:
		flags = slices.Concat(flags, traceFlagsFor(isClang), []string{"-O0", "-fno-pie", "-no-pie", "-Wno-error"})
		objects = ` "-Wl,${0%/*}/../` + loopWatcher + `"` // in this form, a compiler that does not link ignores it
	}
	quoted := games.ShellWords
	return fmt.Sprintf(compilerWrapper, quoted(program), quoted(fills...), quoted(flags...)+objects)
}
