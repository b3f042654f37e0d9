package grading

import (
	"fmt"

	"playmark/games"
	"playmark/runner/internal/progress"
)

// A fate is what became of one submission in a run.
type fate struct {
	id     string
	reused bool
	// failure is playmark's or the machine's.
	failure error
}

// A tally holds the fate of each chosen submission, in the order of their ids.
type tally []fate

func (t tally) announce(observer progress.Observer) {
	var marked, reused int
	for _, fate := range t {
		switch {
		case fate.failure != nil:
			sayf(observer, "error: %s: %v", fate.id, fate.failure)
		case fate.reused:
			reused++
		default:
			marked++
		}
	}
	sayf(observer, "Marked %d; %d unchanged since the last run.", marked, reused)
}

// err names the submissions on which playmark failed, if there are any.
func (t tally) err() error {
	var failed []string
	for _, fate := range t {
		if fate.failure != nil {
			failed = append(failed, fate.id)
		}
	}
	if len(failed) == 0 {
		return nil
	}

	count := games.Count(len(failed), "submission")
	return fmt.Errorf("could not mark %s: %s; grading again retries only these", count, games.Some(failed))
}

func sayf(observer progress.Observer, format string, args ...any) {
	observer.Say(fmt.Sprintf(format, args...))
}
