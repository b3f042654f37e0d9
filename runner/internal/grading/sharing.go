package grading

import (
	"context"
	"sync"

	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
)

// A sharingAssessor marks equal programs once. They then share the outcome's slices, which nobody may change in place.
type sharingAssessor struct {
	Assessor
	mu sync.Mutex
	// outcomes is keyed by each program's digest.
	outcomes map[string]func() (outcome.Outcome, error)
}

func shareOutcomes(assessor Assessor) Assessor {
	return &sharingAssessor{Assessor: assessor, outcomes: map[string]func() (outcome.Outcome, error){}}
}

// Mark waits if an equal program is being marked.
func (a *sharingAssessor) Mark(ctx context.Context, program intake.Program) (outcome.Outcome, error) {
	digest := programDigest(program)

	a.mu.Lock()
	mark := a.outcomes[digest]
	if mark == nil {
		mark = sync.OnceValues(func() (outcome.Outcome, error) { return a.Assessor.Mark(ctx, program) })
		a.outcomes[digest] = mark
	}
	a.mu.Unlock()

	return mark()
}
