package playback

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// SoughtTextProblems has a sentence for each text of contains that a run lacks, and each of not_contains that one has.
func (p *Playback) SoughtTextProblems(how games.Comparison) []string {
	var problems []string
	for _, text := range p.Case.Expect.Contains {
		lacks := func(run games.Transcript) bool { return !shows(how, run, text) }
		if slices.ContainsFunc(p.runs, lacks) {
			problems = append(problems, fmt.Sprintf("the output does not contain %.200q", text))
		}
	}
	for _, text := range p.Case.Expect.NotContains {
		prints := func(run games.Transcript) bool { return how.Contains(run.Output(), text) }
		if slices.ContainsFunc(p.runs, prints) {
			problems = append(problems, fmt.Sprintf("the output contains %.200q, which it must not", text))
		}
	}
	return problems
}

// shows lets a text run from a prompt into what was typed at it, but gives no credit for the typing alone.
func shows(how games.Comparison, run games.Transcript, text string) bool {
	if how.Contains(run.Output(), text) {
		return true
	}
	var typed strings.Builder
	for _, input := range run.Typed {
		typed.WriteString(input.Line + "\n")
	}
	return how.Contains(run.Screen, text) && !how.Contains(typed.String(), strings.TrimSpace(text))
}
