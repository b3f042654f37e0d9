package answers

import (
	"index/suffixarray"
	"slices"
	"strings"
)

// items is a run's input, made ready to be asked about each line of a long output.
type items struct {
	all *suffixarray.Index
	// lasts holds the words that end a short line, as Ann does in "push Ann".
	lasts           map[string]bool
	hasSeveralLines bool
}

func (r Run) givenItems() items {
	const longestCommand = 2
	lines := r.linesOfText()
	given := items{lasts: map[string]bool{}, hasSeveralLines: len(r.Typed) > 1 || len(lines) > 1}
	for _, l := range lines {
		fields := strings.Fields(l)
		given.lasts[fields[len(fields)-1]] = len(fields) <= longestCommand
	}

	all := []byte(r.Given)
	for _, typed := range r.Typed {
		all = append(append(all, '\n'), typed.Line...)
	}
	given.all = suffixarray.New(all)
	return given
}

// makeUp is true of one word of the input, and of several that were given one to a line, as names in a queue.
func (given items) makeUp(s stretch) bool {
	if len(s.all()) == 1 && len(given.all.Lookup([]byte(s.String()), 1)) > 0 {
		return true
	}
	isOther := func(each token) bool { return !given.lasts[s.textOf(each)] && !each.isOneOf(separators) }
	return given.hasSeveralLines && !slices.ContainsFunc(s.all(), isOther)
}
