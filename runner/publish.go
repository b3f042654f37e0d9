package runner

import (
	"context"

	"playmark/runner/internal/publish"
)

// A Publish writes the copy of a suite that students may have.
type Publish struct {
	Suite, Out string
	NoSandbox  bool
	Observer   Observer
}

// Run returns the path of the copy.
func (p Publish) Run(ctx context.Context) (string, error) {
	return publish.Run(ctx, publish.Options{Suite: p.Suite, Out: p.Out, NoSandbox: p.NoSandbox, Observer: p.Observer})
}
