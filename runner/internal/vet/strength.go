package vet

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/vet/mutate"
	"playmark/scenarios"
)

const (
	// UsualChanges is how many changes are tried at most, unless another number is given.
	UsualChanges = 100
	// furtherRuns is how many times its own runs a case with generate gets, to catch a change that survived.
	furtherRuns = 5
)

// A trial is one change, and what became of it.
type trial struct {
	mutate.Change
	builds, survives bool
	// catcher is a generated input that shows the change, if no written case does.
	catcher *reports.Catcher
}

func (v *vetter) measureStrength(ctx context.Context) error {
	changes := v.changes()
	v.Possible = len(changes)
	trials := make([]trial, min(len(changes), cmp.Or(v.Changes, UsualChanges)))
	for i := range trials {
		trials[i].Change = changes[i*len(changes)/len(trials)]
	}

	further, err := v.open(marking.Options{Further: furtherRuns})
	if err != nil {
		return err
	}
	defer further.Close()

	var done atomic.Int64
	var workers errgroup.Group
	workers.SetLimit(progress.Workers(v.Jobs))
	v.Observer.Progress(0, len(trials))
	for i := range trials {
		workers.Go(func() error {
			defer func() { v.Observer.Progress(int(done.Add(1)), len(trials)) }()
			return v.try(ctx, &trials[i], further)
		})
	}
	err = workers.Wait()
	v.summarize(trials)
	return cmp.Or(ctx.Err(), err)
}

func (v *vetter) changes() (changes []mutate.Change) {
	for _, name := range slices.Sorted(maps.Keys(v.solution.Files)) {
		changes = append(changes, mutate.Changes(name, string(v.solution.Files[name]))...)
	}
	return changes
}

func (v *vetter) changed(change mutate.Change) intake.Program {
	p := v.solution
	p.Files = maps.Clone(p.Files)
	p.Files[change.File] = []byte(change.Apply())
	return p
}

func (v *vetter) try(ctx context.Context, t *trial, further *marking.Assessor) error {
	if ctx.Err() != nil {
		return nil
	}
	program := v.changed(t.Change)
	result, err := v.mark(ctx, v.assessor, program)
	if err != nil {
		return err
	}
	failsToBuild := func(f reports.Finding) bool { return f.Code == games.BuildFailed }
	t.builds = !slices.ContainsFunc(result.Findings, failsToBuild)
	t.survives = t.builds && *result.Score >= *v.fullMarks.Score && result.PendingMarks <= v.fullMarks.PendingMarks

	if t.survives || v.passesWrittenCases(result) {
		t.catcher = v.catcherIn(result)
	}
	if !t.survives || t.catcher != nil || !slices.ContainsFunc(v.suite.Cases, generates) {
		return nil
	}
	result, err = v.mark(ctx, further, program)
	if err == nil {
		t.catcher = v.catcherIn(result)
	}
	return err
}

func generates(c *scenarios.Case) bool { return c.Generator != nil }

func (v *vetter) caseNamed(name string) *scenarios.Case {
	return v.suite.Cases[slices.Index(v.suite.CaseNames(), name)]
}

// passesWrittenCases is false if there are none, as a suite without them has no use for one more.
func (v *vetter) passesWrittenCases(result *reports.Submission) bool {
	hasWritten := false
	for _, verdict := range result.Cases {
		if v.caseNamed(verdict.Name).IsDrawn() {
			continue
		}
		if verdict.Status != reports.Pass {
			return false
		}
		hasWritten = true
	}
	return hasWritten
}

// catcherIn returns the shrunk input of a finding that would fail a written case, or nil.
func (v *vetter) catcherIn(result *reports.Submission) *reports.Catcher {
	for _, f := range result.Findings {
		sample, err := scenarios.ParseSample(f.Replay)
		if err == nil && !games.CodeMatches("memory/*", f.Code) {
			return &reports.Catcher{Input: sample.Input, Args: v.caseNamed(f.Case).Args}
		}
	}
	return nil
}

func (v *vetter) summarize(trials []trial) {
	for _, t := range trials {
		if !t.builds {
			v.Unbuilt++
			continue
		}
		v.Changed = append(v.Changed, reports.ChangedSolution{
			At:       games.Place{File: cmp.Or(v.solution.Names[t.File], t.File), Line: t.Line},
			Kind:     string(t.Kind),
			Before:   t.Before(),
			After:    t.After(),
			Survives: t.survives,
			Catcher:  t.catcher,
		})
	}
}
