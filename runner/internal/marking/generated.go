package marking

import (
	"context"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/custom/script"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// A generatedRun is one input of a case with generate, as a case that is written out.
type generatedRun struct {
	*scenarios.Case
	seed uint32
}

// A generatedSeries holds a program against the reference on each input of a case.
type generatedSeries struct {
	*series
	assessor *Assessor
	wording  *wording
	// diffs belong to the difference that the exam keeps.
	diffs []*reports.Diff
}

func (a *Assessor) tryGenerated(ctx context.Context, s *series, w *wording) (outcome.Case, error) {
	g := &generatedSeries{series: s, assessor: a, wording: w}
	runs := a.generated[s.Case]
	questionBefore := w.openQuestion

	err := s.conduct(len(runs), func(run int) games.Probe { return g.probeOf(ctx, runs[run], false) })
	if err != nil {
		return outcome.Case{}, err
	}
	result := s.result()
	result.Diffs = g.diffs
	if result.FailedBy != "" {
		w.openQuestion = questionBefore // one wrong answer settles the case
	}
	result.Pending = result.Pending || w.isUnsure(s.Name)

	sanitized := func(run int) games.Probe { return g.probeOf(ctx, runs[run], true) }
	return result, s.sanitize(len(runs), longestRuns(runs), sanitized)
}

func (g *generatedSeries) probeOf(ctx context.Context, run generatedRun, sanitized bool) games.Probe {
	probe := g.probe(run.seed, sanitized)
	written := g.written(run.Case, sanitized, g.patience(sanitized))
	probe.Run = func() ([]games.Finding, error) { return written.run(ctx) }
	probe.Shrink = func(found games.Finding) (games.Finding, error) { return g.evidence(ctx, run, written, found) }
	return probe
}

func (g *generatedSeries) written(run *scenarios.Case, sanitized bool, patience games.Patience) *caseProbe {
	probe := g.assessor.probeOf(run, g.exam, g.wording, sanitized)
	probe.stage.Runner = g.runner(patience)
	return probe
}

// evidence returns a finding on the least input that shows it, with the means to reproduce it.
func (g *generatedSeries) evidence(
	ctx context.Context, run generatedRun, probe *caseProbe, found games.Finding,
) (games.Finding, error) {
	least, err := g.shrink(ctx, run, probe.stage.Sanitized, found.Code)
	if err != nil {
		return found, err
	}

	// The search was hasty, so its result has to show the fault once more, with all of the limits.
	if !slices.Equal(least, run.Input) {
		proof := g.written(g.WithInput(least), probe.stage.Sanitized, games.Patient)
		again, err := proof.run(ctx)
		if err != nil {
			return found, err
		}
		if proved := findingWith(found.Code, again); proved != nil {
			found, probe = *proved, proof
		}
	}

	if found.Code == games.Differs {
		g.diffs = probe.diffs
	}
	found.Given = joinGiven(describeStdin(script.Text(probe.Input)), describeGiven(probe.Case))
	found.Replay, err = g.assessor.replayCode(ctx, generatedRun{probe.Case, run.seed})
	return found, err
}

func joinGiven(first, rest string) string {
	return strings.TrimSuffix(first+"; "+rest, "; ")
}

// shrink passes over an input that the reference cannot take, as it proves nothing.
func (g *generatedSeries) shrink(ctx context.Context, run generatedRun, sanitized bool, code string) ([]string, error) {
	options := g.assessor.options
	if g.Generator == nil || options.Replay != "" {
		return run.Input, nil
	}
	return g.Generator.Shrink(g.Name, run.seed, g.budget(ctx, sanitized), func(lines []string) (bool, error) {
		candidate := g.WithInput(lines)
		found, err := g.written(candidate, sanitized, games.Ordinary).run(ctx)
		if games.IsMistake(err) {
			return false, nil
		}
		if err != nil || findingWith(code, found) == nil {
			return false, err
		}
		flaw, err := g.assessor.flawOfReference(ctx, candidate)
		return flaw == "", err
	})
}

// longestRuns returns the numbers of the runs with the most input, where a buffer is likeliest to be too small.
func longestRuns(runs []generatedRun) []int {
	const wanted = 3
	order := spread(len(runs), len(runs))
	slices.SortStableFunc(order, func(a, b int) int { return runs[b].size() - runs[a].size() })
	return order[:min(wanted, len(order))]
}

// size counts words first, since most inputs are lists.
func (r generatedRun) size() int {
	const perWord = 100
	size := 0
	for _, line := range r.Input {
		size += len(line) + perWord*(1+strings.Count(line, " "))
	}
	return size
}
