package toolchain

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// A run that crashed or hung is made once more under a watcher from support/watch, which tells where.

// These are the files that a watcher writes in the working folder.
const (
	WatchReport = ".playmark-watch"
	RutReport   = ".playmark-rut"
)

// These are names in the shared folder.
const (
	// WatchFolder holds the watcher of Python programs, for PYTHONPATH.
	WatchFolder = "watch"

	crashWatcher = "crash.so"
	loopWatcher  = "loop.o"
)

// loopWatcherEntry is the function that each block of a traced program calls.
const loopWatcherEntry = "__sanitizer_cov_trace_pc"

// UnpackWatchers fills the [WatchFolder].
func (t *Toolchain) UnpackWatchers() error {
	return t.once(WatchFolder, func() error { return t.unpackSupport(WatchFolder) })
}

// CrashWatcher returns the name of a library in the shared folder, to be preloaded.
func (t *Toolchain) CrashWatcher() (string, error) {
	return crashWatcher, t.buildWatcher(crashWatcher, "crash.c", "-shared", "-fPIC", "-static-libgcc", "-Wl,-z,now")
}

// PrepareFor makes what the binaries of a variant are linked with.
func (t *Toolchain) PrepareFor(variant Variant) error {
	if variant != Traced {
		return nil
	}
	return t.buildWatcher(loopWatcher, "loop.c", "-c", "-O2")
}

func (t *Toolchain) buildWatcher(product, source string, flags ...string) error {
	if err := t.UnpackWatchers(); err != nil {
		return err
	}
	args := append(flags, "-w", "-std=gnu11", WatchFolder+"/"+source, "-o", product)
	return t.once(product, func() error { return t.shared.compile(t.C, args...) })
}

// traceFlagsFor make each block of code call the loop watcher.
func traceFlagsFor(isClang bool) []string {
	if isClang {
		return []string{"-fsanitize-coverage=trace-pc,no-prune", "-fno-sanitize-link-runtime"}
	}
	return []string{"-fsanitize-coverage=trace-pc,trace-cmp"}
}

func (r recipe) traceFlags(sharedPath string) []string {
	if r.variant != Traced {
		return nil
	}
	return append(traceFlagsFor(r.compiler().isClang), sharedPath+"/"+loopWatcher)
}

// reportedBinary reads the first line of a report, which is the name that the program goes by.
func reportedBinary(report string, binaries map[string]Binary) (binary Binary, rest string) {
	name, rest, _ := strings.Cut(report, "\n")
	return binaries[name], rest
}

// ReadCrash returns the student's line at which a program crashed, from the crash watcher's report.
func ReadCrash(report string, binaries map[string]Binary) games.Whereabouts {
	binary, rest := reportedBinary(report, binaries)
	info, ok := binary.debugInfo()
	if !ok {
		return games.Whereabouts{}
	}

	addresses := hexNumbers(rest)
	if cycle := endlessRecursion(addresses); cycle != nil {
		addresses = cycle
	}
	for _, address := range addresses {
		place, isOwn := info.ownLineAt(address)
		if isOwn {
			return games.Whereabouts{At: place, Function: info.functionAt(address)}
		}
	}
	return games.Whereabouts{}
}

// endlessRecursion returns the calls that fill a very deep stack, in the order of their addresses. Which instruction
// meets the end of the stack differs from run to run, but they do not.
func endlessRecursion(addresses []uint64) []uint64 {
	const mostReported = 256
	if len(addresses) < mostReported {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(addresses[mostReported/2:])))
}

// ReadLoop returns the student's function that a program does not get out of, from the loop watcher's report.
func ReadLoop(report string, binaries map[string]Binary) games.Whereabouts {
	binary, rest := reportedBinary(report, binaries)
	listed, isWhole := strings.CutSuffix(rest, "end\n")
	info, ok := binary.debugInfo()
	if !isWhole || !ok {
		return games.Whereabouts{}
	}

	type block struct{ frame, address uint64 }
	var blocks []block
	for pair := range slices.Chunk(hexNumbers(listed), 2) {
		address := pair[len(pair)-1]
		if _, isOwn := info.ownLineAt(address); isOwn {
			blocks = append(blocks, block{pair[0], address})
		}
	}
	if len(blocks) == 0 {
		return games.Whereabouts{}
	}

	// The stack grows downwards. Any deeper function does return, since the outermost one goes on.
	outermost := slices.MaxFunc(blocks, func(a, b block) int { return cmp.Compare(a.frame, b.frame) })
	function := info.entryOfFunctionAt(outermost.address)
	first, last := outermost.address, outermost.address
	for _, b := range blocks {
		if info.covers(function, b.address) {
			first, last = min(first, b.address), max(last, b.address)
		}
	}

	start, lastLine := info.ownLinesBetween(first, last)
	return games.Whereabouts{At: start, LastLine: lastLine, Function: info.nameOf(function)}
}

// ShowsRuts says whether the traced variant can tell a rut from slow work. clang does not report comparisons of reals.
func (b *Build) ShowsRuts() bool {
	return b.recipe.compiler().isGCC
}

// ReadRut returns the rut that a program was in when it was stopped, and for how many steps it had been.
func ReadRut(report string) (rut games.Rut, steps uint64) {
	numbers := hexNumbers(report)
	if len(numbers) != 2 || !strings.HasSuffix(report, "\n") {
		return games.NoRut, 0
	}
	return games.Rut(numbers[1]), numbers[0]
}

// ReadPythonLoop reads the report of the watcher of Python programs.
func ReadPythonLoop(report string) games.Whereabouts {
	fields := strings.Split(report, "\n")
	if len(fields) < 5 || fields[4] != "end" {
		return games.Whereabouts{}
	}

	found := games.Whereabouts{At: games.Place{File: fields[0]}}
	found.At.Line, _ = strconv.Atoi(fields[2])
	found.LastLine, _ = strconv.Atoi(fields[3])
	if !strings.HasPrefix(fields[1], "<") {
		found.Function = fields[1]
	}
	return found
}

// hexNumbers reads no more numbers than a watcher could mean, since the program can write to the report too.
func hexNumbers(text string) []uint64 {
	const most = 4096
	var numbers []uint64
	for word := range strings.FieldsSeq(text) {
		number, err := strconv.ParseUint(word, 16, 64)
		if err != nil || len(numbers) == most {
			break
		}
		numbers = append(numbers, number)
	}
	return numbers
}
