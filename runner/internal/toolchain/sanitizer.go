package toolchain

import (
	"cmp"
	"strconv"
	"strings"

	"playmark/games"
)

const (
	// SanitizerExit is the exit code of a program that a sanitizer has stopped.
	SanitizerExit = 86
	// SanitizedName is the name under which the sanitized binary must be installed.
	SanitizedName = "checked"
)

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
		"malloc_fill_byte=254", // the pattern of every other unset variable
		"max_malloc_fill_size=65536",
		"handle_abort=1",
		"handle_sigill=1",
	),
	sanitizerOptions("UBSAN_OPTIONS", "symbolize=0", "color=never", "print_stacktrace=1"),
	sanitizerOptions("LSAN_OPTIONS"),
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
	frameInProgram     = games.LazyPattern(`(?m)^\s+#\d+ 0x([0-9a-f]+) +\(\S*/` + SanitizedName + `\+`)
	hexNumber          = games.LazyPattern(`0x[0-9a-f]+`)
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
func (b *Build) CutReport(screen string, binary []byte) (string, *games.MemoryFault) {
	start := reportStart().FindStringIndex(screen)
	if start == nil {
		return screen, nil
	}
	printed := screen[:start[0]]
	report := screen[start[0]:]

	fault := faultIn(report)
	if fault != nil {
		fault.At = b.firstOwnLine(binary, stackAddresses(report))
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

// stackAddresses returns the report's frames that lie in the program itself, innermost first.
func stackAddresses(report string) []uint64 {
	const maxFrames = 64
	var addresses []uint64
	for _, match := range frameInProgram().FindAllStringSubmatch(report, maxFrames) {
		address, _ := strconv.ParseUint(match[1], 16, 64)
		addresses = append(addresses, address)
	}
	return addresses
}
