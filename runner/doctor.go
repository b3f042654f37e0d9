package runner

import (
	"context"

	"playmark/runner/internal/doctor"
)

// Doctor builds and runs a program as grading would, and returns a row of name and state for each part.
// The error says why this machine cannot grade.
func Doctor(ctx context.Context) (rows [][]string, err error) { return doctor.Run(ctx) }
