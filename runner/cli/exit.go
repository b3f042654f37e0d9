package cli

import (
	"errors"

	"playmark/games"
)

var (
	// ErrDifferent means that the command worked, and found a difference, a deduction or a flaw.
	ErrDifferent = errors.New("a check did not pass")
	// ErrInterrupted means that a signal stopped the command.
	ErrInterrupted = errors.New("interrupted")

	// errReported stands for bad input that has already been shown, line by line.
	errReported error = &games.Mistake{Message: "some input was wrong"}
)

const (
	exitDone        = 0
	exitDifferent   = 1
	exitBadInput    = 2
	exitFailure     = 3
	exitInterrupted = 130
)

// ExitCode returns the documented exit code for an error of [Run].
func ExitCode(err error) int {
	_, badInput := errors.AsType[*games.Mistake](err)
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, ErrInterrupted):
		return exitInterrupted
	case errors.Is(err, ErrDifferent):
		return exitDifferent
	case badInput:
		return exitBadInput
	default:
		return exitFailure
	}
}

// needsExplaining is false for the errors whose cause the command has already printed.
func needsExplaining(err error) bool {
	return err != nil && err != errReported && !errors.Is(err, ErrDifferent)
}
