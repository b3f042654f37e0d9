package playback

import (
	"context"

	"playmark/games"
	"playmark/scenarios"
)

// Repeat plays a case again, and holds that against what the case takes from the solution's first playback.
func (r *Reference) Repeat(ctx context.Context, c *scenarios.Case) (Judgement, error) {
	first, err := r.Play(ctx, c)
	if err != nil {
		return Judgement{}, err
	}
	again, err := r.playAnew(ctx, c)
	if err != nil {
		return Judgement{}, err
	}
	defer again.Close()

	// What the case writes out is left aside: whether the solution meets that is another matter.
	taken := c.FromReference()
	expected := first.asExpectation(c)
	j := judging{Playback: again, how: Comparison(c, games.Trim)}
	if taken.ExitCode {
		j.compareFacts(expected.facts)
	}
	if !taken.Screen {
		expected.screen = nil
	}
	if !taken.Files {
		expected.files = nil
	}
	err = j.compareTexts(expected)
	return j.Judgement, err
}
