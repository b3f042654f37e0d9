package toolchain

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// SanitizerExit is the exit code of a program that a sanitizer has stopped.
const SanitizerExit = 86

// SanitizerEnv sets the sanitizers up.
var SanitizerEnv = []string{
	sanitizerOptions("ASAN_OPTIONS",
		"symbolize=0", // looking up symbols takes longer than many runs
		"color=never",
		"verify_asan_link_order=0", // our runtime is loaded first
		"leak_check_at_exit=0",     // our runtime asks for the check, when a block is outstanding
		"print_legend=0",
		"quarantine_size_mb=16",
		"allocator_may_return_null=1",
		"alloc_dealloc_mismatch=0",
		"new_delete_type_mismatch=0",
		heapWithPattern,
		"max_malloc_fill_size=65536",
		"handle_abort=1",
		"handle_sigill=1",
	),
	sanitizerOptions("UBSAN_OPTIONS", "symbolize=0", "color=never", "print_stacktrace=1"),
	sanitizerOptions("LSAN_OPTIONS"),
}

// SanitizerEnvOfCommands is for a program that a suite's command starts, in which our runtime does not look for leaks.
var SanitizerEnvOfCommands = withOption(SanitizerEnv, "leak_check_at_exit=0", "leak_check_at_exit=1")

// These are equally long. A longer environment would move the stack, and change any address that a program prints.
const (
	heapWithPattern = "malloc_fill_byte=254" // that of every other unset variable
	heapWithZeros   = "malloc_fill_byte=000"
)

// WithZeroedHeap returns the sanitizers' variables for a run that differs only in finding zeros in new blocks.
func WithZeroedHeap(env []string) []string {
	return withOption(env, heapWithPattern, heapWithZeros)
}

func withOption(env []string, usual, instead string) []string {
	changed := slices.Clone(env)
	for i, variable := range changed {
		changed[i] = strings.Replace(variable, usual, instead, 1)
	}
	return changed
}

func sanitizerOptions(variable string, options ...string) string {
	exitCode := "exitcode=" + strconv.Itoa(SanitizerExit)
	return variable + "=" + strings.Join(append([]string{exitCode}, options...), ":")
}

var (
	reportStart = games.LazyPattern(`(?m)` +
		`(AddressSanitizer:DEADLYSIGNAL\n)?\n?={20,}\n==\d+==ERROR` + // a bad access or a leak
		`|[^\s:]*:\d+:\d+: runtime error: ` + // undefined behaviour
		`|==\d+==\w+Sanitizer`) // a sanitizer's own trouble

	undefinedBehaviour = games.LazyPattern(`runtime error: (.*)`)
	leakTotal          = games.LazyPattern(`(\d+) byte\(s\) leaked in (\d+) allocation`)
	addressErrorKind   = games.LazyPattern(`ERROR: AddressSanitizer: (?:attempting )?([\w-]+)`)
	accessKind         = games.LazyPattern(`(?m)^(READ|WRITE) of size (\d+)`)
	stackFrame         = games.LazyPattern(`(?m)^\s+#\d+ 0x[0-9a-f]+ +\((.*?)\+0x([0-9a-f]+)\)`)
	// sanitizerConstructor matches what gcc and clang add to each unit that they compile under AddressSanitizer.
	sanitizerConstructor = games.LazyPattern(`^(_sub_I_00099_|_GLOBAL__sub_I_00099_|asan\.module_ctor)`)
	hexNumber            = games.LazyPattern(`0x[0-9a-f]+`)
)

var addressErrorWords = map[string]string{
	"heap-buffer-overflow":          "outside an allocated block",
	"stack-buffer-overflow":         "outside a local array",
	"stack-buffer-underflow":        "outside a local array",
	"dynamic-stack-buffer-overflow": "outside a local array",
	"global-buffer-overflow":        "outside a global array",
	"heap-use-after-free":           "of memory that was already freed",
	"stack-use-after-scope":         "of a local variable that no longer exists",
	"stack-use-after-return":        "of a local variable that no longer exists",
	"SEGV":                          "access to an invalid address",
	"stack-overflow":                "the stack overflowed",
	"double-free":                   "a block was freed twice",
	"free":                          "free of something that was not allocated",
}

// CutReport takes a sanitizer's report off the end of the screen of a sanitized binary. The fault is nil if the report
// names none. It holds no address, so that it is the same on every run.
// The binaries go by the last names of their paths.
func CutReport(screen string, binaries map[string]Binary) (string, *games.MemoryFault) {
	start := reportStart().FindStringIndex(screen)
	if start == nil {
		return screen, nil
	}
	printed := screen[:start[0]]
	report := screen[start[0]:]

	fault := faultIn(report)
	if fault == nil {
		return printed, nil
	}
	for _, name := range slices.Sorted(maps.Keys(binaries)) {
		fault.At = cmp.Or(fault.At, binaries[name].firstOwnLine(stackAddresses(report, name)))
	}
	return printed, fault
}

func faultIn(report string) *games.MemoryFault {
	if match := undefinedBehaviour().FindStringSubmatch(report); match != nil {
		return &games.MemoryFault{Description: hexNumber().ReplaceAllString(match[1], "…")}
	}

	if match := leakTotal().FindStringSubmatch(report); match != nil {
		blocks, _ := strconv.Atoi(match[2])
		return &games.MemoryFault{Leak: true, Description: match[1] + " bytes in " + games.Count(blocks, "block")}
	}

	match := addressErrorKind().FindStringSubmatch(report)
	if match == nil || match[1] == "ABRT" { // a failed assertion is no memory error
		return nil
	}
	return &games.MemoryFault{Description: describeAddressError(match[1], report)}
}

func describeAddressError(kind, report string) string {
	description := cmp.Or(addressErrorWords[kind], kind)
	access := accessKind().FindStringSubmatch(report)
	if access == nil {
		return description
	}
	return "a " + strings.ToLower(access[1]) + " " + description
}

// stackAddresses returns the report's frames that lie in the binary of that name, innermost first.
func stackAddresses(report, name string) []uint64 {
	const maxFrames = 64
	var addresses []uint64
	for _, match := range stackFrame().FindAllStringSubmatch(report, maxFrames) {
		address, _ := strconv.ParseUint(match[2], 16, 64)
		if path.Base(match[1]) == name {
			addresses = append(addresses, address)
		}
	}
	return addresses
}
