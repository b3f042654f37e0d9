package runner

import (
	"context"

	"playmark/games"
	"playmark/scenarios"
)

type programPair struct{}

func (programPair) close()                                                 {}
func (programPair) player() games.Program                                  { return nil }
func (programPair) openFor(context.Context, *scenarios.Case, Replay) error { return nil }
func (programPair) expectationFor(_ context.Context, c *scenarios.Case, _ bool) (*expectation, func(), error) {
	return expectationOf(c), func() {}, nil
}
