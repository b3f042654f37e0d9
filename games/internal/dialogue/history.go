package dialogue

import (
	"slices"
	"strings"
)

// An Exchange is one read: what came before it, and what it got.
type Exchange struct {
	Prompt Prompt
	Answer
}

// A History holds the exchanges of a run, in order.
type History []Exchange

// Count returns the number of reads with any of these purposes.
func (h History) Count(purposes ...Purpose) int {
	count := 0
	for _, exchange := range h {
		if slices.Contains(purposes, exchange.Purpose) {
			count++
		}
	}
	return count
}

// Streak returns how many of the latest reads in a row had one of these purposes.
func (h History) Streak(purposes ...Purpose) int {
	streak := 0
	for _, exchange := range slices.Backward(h) {
		if !slices.Contains(purposes, exchange.Purpose) {
			break
		}
		streak++
	}
	return streak
}

// Through returns the history up to and including the nth read with this purpose, counted from 1.
// It is empty if there were fewer.
func (h History) Through(n int, purpose Purpose) History {
	seen := 0
	for i, exchange := range h {
		if exchange.Purpose == purpose {
			seen++
		}
		if seen == n {
			return h[:i+1]
		}
	}
	return nil
}

// Asked says whether the program has put this question before.
func (h History) Asked(prompt Prompt) bool {
	return slices.ContainsFunc(h, func(e Exchange) bool { return e.Prompt.Key == prompt.Key })
}

// Questions returns the first exchange of each different prompt.
func (h History) Questions() History {
	var first History
	for _, exchange := range h {
		if !first.Asked(exchange.Prompt) {
			first = append(first, exchange)
		}
	}
	return first
}

// GotPast says whether the program took the first answer to this question. It did not if it asked again at
// once, or went on reading in silence.
func (h History) GotPast(prompt Prompt) bool {
	i := slices.IndexFunc(h, func(e Exchange) bool { return e.Prompt.Key == prompt.Key })
	if i < 0 || i == len(h)-1 {
		return i >= 0
	}
	next := h[i+1].Prompt
	return next.Key != prompt.Key && !next.IsSilent()
}

// Output returns all that was shown, with a line break in place of each reply.
func (h History) Output() string {
	var output strings.Builder
	for _, exchange := range h {
		output.WriteString(exchange.Prompt.Shown)
		output.WriteByte('\n')
	}
	return output.String()
}
