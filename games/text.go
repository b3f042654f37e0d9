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

// Some lists the first few names, and counts the rest.
func Some(names []string) string {
	const most = 10
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return strings.Join(names[:most], ", ") + " and " + strconv.Itoa(len(names)-most) + " more"
}

// Suggest returns, in brackets after a blank, the valid name that is nearest to a wrong one,
// or a list of them if none is near.
func Suggest(wrong string, valid []string) string {
	const longestList = 30

	nearest := nearestName(wrong, valid)
	if nearest != "" {
		return " (did you mean " + strconv.Quote(nearest) + "?)"
	}
	if len(valid) == 0 || len(valid) > longestList {
		return ""
	}
	return " (expected one of: " + strings.Join(valid, ", ") + ")"
}

// nearestName returns the first of the nearest names, or "" if none is near enough for a typing slip.
func nearestName(wrong string, valid []string) string {
	nearest := ""
	mostEdits := max(2, len(wrong)/3)
	for _, name := range valid {
		farTooLong := len(wrong) > 2*len(name)+8 // and not worth the time to measure
		if farTooLong {
			continue
		}

		edits := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(name))
		if edits <= mostEdits {
			nearest = name
			mostEdits = edits - 1
		}
	}
	return nearest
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
		quoted[i] = quoteForShell(word)
	}
	return strings.Join(quoted, " ")
}

func quoteForShell(word string) string {
	if shellSafe().MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
