package games

import (
	"maps"
	"slices"
	"strings"
)

// The finding codes that any game can have.
const (
	BuildFailed = "build/failed"
	NoSource    = "build/no-source"

	Hang        = "run/hang"
	Crash       = "run/crash"
	Flood       = "run/flood"
	MemoryLimit = "run/memory-limit"
	MemoryError = "memory/error"
	MemoryLeak  = "memory/leak"
	MemoryUnset = "memory/unset"

	Unreadable = "output/unreadable"
	Differs    = "transcript/differs"

	LayoutSpacing   = "layout/spacing"
	LayoutWording   = "layout/wording"
	LayoutCase      = "layout/case"
	LayoutExtraText = "layout/extra-text"
	LayoutRepeats   = "layout/repeats"
	LayoutFileName  = "layout/file-name"
	LayoutPortable  = "layout/portability"

	FunctionMissing  = "source/function-missing"
	FunctionMismatch = "source/function-signature"
	NoRecursion      = "source/no-recursion"
	NoAllocation     = "source/no-allocation"
	CallMissing      = "source/call-missing"
	CallForbidden    = "source/call-forbidden"
)

// commonRules says what each of those codes is about.
var commonRules = map[string]string{
	BuildFailed:      "The program must compile.",
	NoSource:         "The submission must hold the program's source.",
	Hang:             "The program must end.",
	Crash:            "The program must not crash.",
	Flood:            "The program must end, and keep within the limits on output, files and processes.",
	MemoryLimit:      "The program must keep within the memory limit.",
	MemoryError:      "The program must use only memory that is its own, in ways that the language defines.",
	MemoryLeak:       "Allocated memory should be freed.",
	MemoryUnset:      "A variable must be given a value before it is read.",
	Unreadable:       "The output must show what the assignment asks for.",
	Differs:          "The output must be what the case expects.",
	LayoutSpacing:    "The output should be laid out as in the handout.",
	LayoutWording:    "The output should use the expected words.",
	LayoutCase:       "Letters should be upper or lower case as in the handout.",
	LayoutExtraText:  "The output should hold only what the handout shows.",
	LayoutRepeats:    "Each answer need only be given once.",
	LayoutFileName:   "Files must have the names that the handout gives.",
	LayoutPortable:   "The source should be standard C or C++.",
	FunctionMissing:  "The program must define the functions that the assignment names.",
	FunctionMismatch: "Functions must have the parameters that the assignment gives.",
	NoRecursion:      "The program must use a recursive function.",
	NoAllocation:     "The program must allocate its memory dynamically.",
	CallMissing:      "The program must make the calls that the assignment demands.",
	CallForbidden:    "The program must not make calls that the assignment forbids.",
}

// Rule returns what a finding code is about.
func (g *Game) Rule(code string) string {
	if rule, ok := g.Rules[code]; ok {
		return rule
	}
	return commonRules[code]
}

// Codes returns every finding code that a program for this game can get, sorted.
func (g *Game) Codes() []string {
	codes := slices.Collect(maps.Keys(commonRules))
	codes = slices.AppendSeq(codes, maps.Keys(g.Rules))
	slices.Sort(codes)
	return slices.Compact(codes)
}

// CodeMatches says whether a pattern, which is a code or a prefix followed by *, covers a code.
func CodeMatches(pattern, code string) bool {
	prefix, isFamily := strings.CutSuffix(pattern, "*")
	return pattern == code || isFamily && strings.HasPrefix(code, prefix)
}
