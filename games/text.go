package games

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

// Count returns a number with its noun, which takes an s unless the number is 1.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Suggest returns, in brackets after a blank, the valid name that is nearest to a wrong one,
// or a list of them if none is near.
func Suggest(wrong string, valid []string) string {
	best, bestDistance := "", max(2, len(wrong)/3)+1
	for _, name := range valid {
		if len(wrong) > 2*len(name)+8 {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(name)); d < bestDistance {
			best, bestDistance = name, d
		}
	}
	switch {
	case best != "":
		return " (did you mean " + strconv.Quote(best) + "?)"
	case len(valid) == 0 || len(valid) > 30:
		return ""
	}
	return " (expected one of: " + strings.Join(valid, ", ") + ")"
}

// LazyPattern compiles a regular expression on first use, to keep start-up short.
func LazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var shellSafe = LazyPattern(`^[\pL\pN_@%+=:,./-]+$`)

// ShellWords joins words into a command line from which a POSIX shell gets them back unchanged.
func ShellWords(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !shellSafe().MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
