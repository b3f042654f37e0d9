package dialogue

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/internal/screen"
)

// promptWindow is how many bytes at the end of the output are searched for the prompt.
const promptWindow = 2000

// A Prompt is what a program showed before one read.
type Prompt struct {
	// Shown is all its output since the read before.
	Shown string
	// Line is the last line of that which is not blank, in lower case. It is empty if there is none.
	Line string
}

// NewPrompt finds the prompt at the end of what a program has shown.
func NewPrompt(shown string) Prompt {
	tail := shown[max(len(shown)-promptWindow, 0):]
	for _, line := range slices.Backward(screen.Lines(tail)) {
		line = strings.TrimSpace(line)
		if line != "" {
			return Prompt{Shown: shown, Line: strings.ToLower(line)}
		}
	}
	return Prompt{Shown: shown}
}

// An Exchange is one read: what came before it, what it was taken for, and what it got.
type Exchange struct {
	Prompt  Prompt
	Purpose Purpose
	Reply   games.Reply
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

// Streak returns how many of the latest reads in a row had this purpose.
func (h History) Streak(purpose Purpose) int {
	streak := 0
	for _, exchange := range slices.Backward(h) {
		if exchange.Purpose != purpose {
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

// Lines returns the different prompt lines of the reads with this purpose, in order.
func (h History) Lines(purpose Purpose) []string {
	var lines []string
	for _, exchange := range h {
		if exchange.Purpose == purpose && !slices.Contains(lines, exchange.Prompt.Line) {
			lines = append(lines, exchange.Prompt.Line)
		}
	}
	return lines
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
