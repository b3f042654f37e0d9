package marking

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/playback"
	"playmark/scenarios"
)

// A caseProbe is a written case, as a check that an exam can make.
type caseProbe struct {
	*scenarios.Case
	stage playback.Stage
	// reference is nil if there is only the case's own expectation.
	reference *playback.Reference
	wording   *wording

	// diffs and problems belong to the first difference that a run showed, which is the one that the exam keeps.
	diffs    []*reports.Diff
	problems []string
}

func (p *caseProbe) forExam(ctx context.Context) games.Probe {
	return games.Probe{
		Case:      p.Name,
		Series:    writtenCases,
		Hidden:    p.Hidden,
		Sanitized: p.stage.Sanitized,
		Run:       func() ([]games.Finding, error) { return p.run(ctx) },
	}
}

// run plays the case, and returns the one reason for its failure, if it failed.
func (p *caseProbe) run(ctx context.Context) ([]games.Finding, error) {
	played, err := p.wording.Play(ctx, p.stage, p.Case)
	if err != nil {
		return nil, err
	}
	defer played.Close()

	where := fmt.Sprintf("In case %q", p.Name)
	badEnding := games.RunFindings(played.Last, where, p.stage.Sanitized)
	if badEnding != nil || p.stage.Sanitized {
		return badEnding, nil
	}

	expected, err := playback.Expected(ctx, p.Case, p.reference)
	if err != nil {
		return nil, err
	}
	judgement, err := p.wording.Judge(ctx, played, expected, games.Trim)
	if err != nil {
		return nil, err
	}
	if judgement.Passed() {
		p.wording.note(played, judgement)
		return nil, nil
	}

	if p.problems == nil {
		p.diffs = judgement.Diffs
		p.problems = judgement.Problems
	}
	problems := strings.TrimSuffix(strings.Join(judgement.Problems, "; "), ".")
	return []games.Finding{{
		Code:    games.Differs,
		Message: fmt.Sprintf("%s: %s.", where, problems),
		Shown:   games.Excerpt(played.Last),
		Given:   describeGiven(p.Case),
	}}, nil
}

func (p *caseProbe) result(trial games.Trial) outcome.Case {
	result := outcome.Case{Name: p.Name, Hidden: p.Hidden}
	if len(trial.Findings) == 0 {
		result.Pending = p.wording.isUnsure(p.Name)
		return result
	}
	cause := trial.Findings[0]
	result.FailedBy = cause.Code
	if cause.Code == games.Differs {
		result.Difference = &cause
		result.Diffs = p.diffs
	}
	return result
}

func describeGiven(c *scenarios.Case) string {
	var parts []string
	if c.Stdin != nil {
		parts = append(parts, describeStdin(*c.Stdin))
	}
	if len(c.Args) > 0 {
		parts = append(parts, fmt.Sprintf("the arguments %.300s", games.ShellWords(c.Args...)))
	}
	for _, name := range slices.Sorted(maps.Keys(c.InputFiles)) {
		parts = append(parts, fmt.Sprintf("%s, which starts %.80q", name, c.InputFiles[name]))
	}
	return strings.Join(parts, "; ")
}

func describeStdin(input string) string {
	const maxShown = 300
	if len(input) <= maxShown {
		return fmt.Sprintf("the input %q", input)
	}
	return fmt.Sprintf("an input of %d bytes, which starts %.80q", len(input), input)
}
