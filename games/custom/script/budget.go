package script

import "playmark/games/custom/internal/meter"

// A Budget bounds a shrinking. It counts and never times, so one failure always shrinks to the same input.
type Budget struct {
	// Runs is how often the program may be run.
	Runs int
	// IsSpent, if not nil, can end the shrinking sooner.
	IsSpent func() bool
}

// maxWork bounds the steps and draws of all the scripts in one shrinking. Most of them run no program.
const maxWork = 10 * meter.MaxSteps

// An effort is how much of a budget is used.
type effort struct {
	Budget
	runs, work int
}

func (e *effort) addScript(r *run) {
	const workOfStarting = 100
	e.work += workOfStarting + meter.Steps(r.thread) + len(r.draws.Drawn)
}

func (e *effort) isSpent() bool {
	return e.runs >= e.Runs || e.work >= maxWork || e.IsSpent != nil && e.IsSpent()
}
