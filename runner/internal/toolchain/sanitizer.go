package toolchain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"playmark/games"
)

// SanitizerExit is the exit code of a program that a sanitizer has stopped.
const SanitizerExit = 86

// SanitizerEnv sets the sanitizers up. They do not look up symbols, which takes them longer than many runs.
var SanitizerEnv = []string{
	fmt.Sprintf("ASAN_OPTIONS=exitcode=%d:symbolize=0:color=never:verify_asan_link_order=0:leak_check_at_exit=0:print_legend=0:"+
		"quarantine_size_mb=16:allocator_may_return_null=1:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"+
		"malloc_fill_byte=254:max_malloc_fill_size=65536:handle_abort=1:handle_sigill=1", SanitizerExit),
	fmt.Sprintf("UBSAN_OPTIONS=exitcode=%d:symbolize=0:color=never:print_stacktrace=1", SanitizerExit),
	fmt.Sprintf("LSAN_OPTIONS=exitcode=%d", SanitizerExit),
}

var (
	reportStart = games.LazyPattern(`(?m)(AddressSanitizer:DEADLYSIGNAL\n)?\n?={20,}\n==\d+==ERROR|[^\s:]*:\d+:\d+: runtime error: |==\d+==\w+Sanitizer`)
	undefined   = games.LazyPattern(`runtime error: (.*)`)
	addressKind = games.LazyPattern(`ERROR: AddressSanitizer: (?:attempting )?([\w-]+)`)
	access      = games.LazyPattern(`(?m)^(READ|WRITE) of size (\d+)`)
	leakTotal   = games.LazyPattern(`(\d+) byte\(s\) leaked in (\d+) allocation`)
	ownFrame    = games.LazyPattern(`(?m)^\s+#\d+ 0x([0-9a-f]+) +\(\S*/` + SanitizedName + `\+`)
	hexNumber   = games.LazyPattern(`0x[0-9a-f]+`)
)

// SanitizedName is the name under which the sanitized binary must be installed.
const SanitizedName = "checked"

var faultWords = map[string]string{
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

// CutReport takes a sanitizer's report off the end of a screen. The fault is nil if the report names none.
// It holds no address, so that it is the same on every run.
func (b *Build) CutReport(screen string, binary []byte) (string, *games.MemoryFault) {
	start := reportStart().FindStringIndex(screen)
	if start == nil {
		return screen, nil
	}
	screen, report := screen[:start[0]], screen[start[0]:]
	fault := &games.MemoryFault{}
	if match := undefined().FindStringSubmatch(report); match != nil {
		fault.Description = hexNumber().ReplaceAllString(match[1], "…")
	} else if match := leakTotal().FindStringSubmatch(report); match != nil {
		blocks, _ := strconv.Atoi(match[2])
		fault.Leak, fault.Description = true, match[1]+" bytes in "+games.Count(blocks, "block")
	} else if match := addressKind().FindStringSubmatch(report); match == nil || match[1] == "ABRT" {
		return screen, nil
	} else if fault.Description = cmp.Or(faultWords[match[1]], match[1]); access().MatchString(report) {
		fault.Description = "a " + strings.ToLower(access().FindStringSubmatch(report)[1]) + " " + fault.Description
	}
	var addresses []uint64
	for _, match := range ownFrame().FindAllStringSubmatch(report, 64) {
		address, _ := strconv.ParseUint(match[1], 16, 64)
		addresses = append(addresses, address)
	}
	fault.At = b.Line(binary, addresses)
	return screen, fault
}
