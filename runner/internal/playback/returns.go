package playback

import (
	"fmt"
	"maps"

	"playmark/games"
	"playmark/runner/internal/returned"
	"playmark/scenarios"
)

// HasFact says whether a fact of this playback is the expected one.
func (p *Playback) HasFact(expected scenarios.Named[string]) bool {
	actual := p.Facts[expected.Name]
	if expected.Name != scenarios.ReturnsFact {
		return actual == expected.Value
	}

	want, _ := returned.Parse(expected.Value)
	got, didReturn := returned.Parse(actual)
	how := returned.Comparison{Case: p.Case.Comparison, IsC: p.Last.Returned.IsC}
	return didReturn && how.Same(want, got)
}

// wrongResultProblem says what a call returned in place of the expected value.
func (p *Playback) wrongResultProblem(expected string) string {
	call, actual := clipped(p.Case.Call), p.Facts[scenarios.ReturnsFact]
	if actual == "" {
		return fmt.Sprintf("%s ends the program, and does not return", call)
	}
	return fmt.Sprintf("%s returns %s, expected %s", call, clipped(actual), clipped(expected))
}

func clipped(text string) string {
	head := fmt.Sprintf("%.300s", text)
	if head != text {
		return head + "…"
	}
	return text
}

// takesScreen says whether a case is held to the screen of this playback, which is the reference's.
// What a function prints does not count unless the teacher's prints something too.
func (p *Playback) takesScreen(c *scenarios.Case) bool {
	isSilentCall := c.Call != "" && p.Last.Output() == ""
	return c.FromReference().Screen && !isSilentCall
}

func withResult(facts map[string]string, result games.Returned) map[string]string {
	all := map[string]string{scenarios.ReturnsFact: result.Value}
	maps.Copy(all, facts)
	return all
}
