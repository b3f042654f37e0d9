package toolchain

import (
	"path"
	"slices"
)

const binaryName = "playmark-program"

// sanitizerFlags leaves out the checks of arithmetic, which are no memory errors and which a home-made random generator
// sets off. It leaves out those of bool and enum too, which the copy of a struct with an unset member sets off.
var sanitizerFlags = []string{
	"-fsanitize=address,undefined",
	"-fno-sanitize=signed-integer-overflow,shift,return,vptr,bool,enum",
	"-fno-sanitize-recover=all",
	"-g1",
}

// sanitizerFlagsFor leaves out the checks that only clang has, so that marks do not depend on the compiler.
func sanitizerFlagsFor(isClang bool) []string {
	if !isClang {
		return sanitizerFlags
	}
	return append(slices.Clone(sanitizerFlags), "-fno-sanitize=function,float-cast-overflow,pointer-overflow")
}

// UsualFlags returns the flags of an ordinary build, and of its twin under the sanitizers, for the record.
func (t *Toolchain) UsualFlags(language Language) (plain, sanitized []string) {
	usual := recipe{toolchain: t, language: language, assisted: true}
	twin := usual
	twin.variant = Sanitized
	return usual.codeFlags(), twin.codeFlags()
}

// command returns the whole command line, which compiles and links at once.
func (r recipe) command(sharedPath string) []string {
	units := r.units()
	command := slices.Concat(
		[]string{r.compiler().Path, r.errorLimitFlag()},
		r.includeFlags(sharedPath),
		units,
		r.codeFlags(),
		r.toolchain.Support.linkFlags(),
		[]string{"-o", binaryName},
	)
	if !r.omitsMath {
		command = append(command, "-lm")
	}
	if !r.assisted {
		return command
	}

	return slices.Concat(
		command,
		// Fixed addresses let us call a function, and find a line, from the debug information.
		[]string{"-no-pie", "-Wl,-z,now"},
		r.speedFlags(sharedPath, units),
		r.habitFlags(sharedPath),
		r.callGraphFlags(),
		r.traceFlags(sharedPath),
	)
}

func (r recipe) errorLimitFlag() string {
	if r.compiler().isClang {
		return "-ferror-limit=10"
	}
	return "-fmax-errors=10"
}

// includeFlags decide which headers the source gets.
func (r recipe) includeFlags(sharedPath string) []string {
	flags := r.toolchain.Support.includeFlags()
	for _, name := range r.fileNames() {
		searchItsFolder := "-iquote./" + path.Dir(name)
		if IsHeader(name) && !slices.Contains(flags, searchItsFolder) {
			flags = append(flags, searchItsFolder)
		}
	}

	if r.habits.needsLibrary {
		flags = append(flags, "-idirafter", sharedPath+"/"+habitsFolder)
	}
	if len(r.toolchain.Calls) > 0 {
		flags = append(flags, "-idirafter", sharedPath)
	}
	if r.isC23 {
		flags = append(flags, "-include", sharedPath+"/"+habitsFolder+"/"+c23Header)
	}
	if r.habits.needsSecureHeader {
		flags = append(flags, "-include", secureHeader)
	}
	return flags
}

// codeFlags decide what code is made. The suite's come last, so that they win.
func (r recipe) codeFlags() []string {
	var flags []string
	if r.assisted {
		flags = append(flags, "-O0", "-g", "-fno-pie")
		flags = append(flags, r.compiler().fillFlags(r.variant)...)
		if r.compiler().isClang {
			flags = append(flags, "-gdwarf-4") // later versions give a global's address only through a table
		}
	}
	flags = append(flags, r.dialectFlags()...)

	if r.variant.IsSanitized() {
		flags = append(flags, sanitizerFlagsFor(r.compiler().isClang)...)
	}
	flags = append(flags, r.toolchain.suiteFlags(r.language)...)
	if r.toleratesWarnings {
		flags = append(flags, "-Wno-error")
	}
	return flags
}

// speedFlags only make the build quicker.
func (r recipe) speedFlags(sharedPath string, units []string) []string {
	if r.cautious {
		return nil
	}
	flags := slices.Clone(r.toolchain.fastLinker)
	if r.compiler().isGCC {
		flags = append(flags, "-fno-use-linker-plugin")
	}

	// Our own header would be included first, and only the first can be precompiled.
	mayPrecompile := r.language == CXX && len(units) > 0 && !r.habits.needsSecureHeader
	if !mayPrecompile {
		return flags
	}
	folder := r.precompiledHeaderFolder(r.allFiles()[path.Clean(units[0])])
	if folder == "" {
		return flags
	}
	return append(flags, "-isystem", sharedPath+"/"+folder)
}

func (r recipe) habitFlags(sharedPath string) []string {
	var flags []string
	if r.habits.needsLibrary {
		flags = append(flags, sharedPath+"/"+habitsObject)
	}
	if r.habits.hasVoidMain && r.language == CXX && r.compiler().isGCC {
		flags = append(flags, "-fpermissive") // for a bare return in main
	}
	return flags
}

// callGraphFlags make gcc list the calls of each function, as the source has them.
func (r recipe) callGraphFlags() []string {
	if r.variant != Plain || !r.compiler().isGCCSince(10) {
		return nil
	}
	return append(r.keepCallFlags(), "-fcallgraph-info")
}

func (r recipe) keepCallFlags() []string {
	var flags []string
	for _, name := range r.toolchain.KeepCalls {
		flags = append(flags, "-fno-builtin-"+name)
	}
	return flags
}
