// Package replay is the run command: it plays the cases of scenario files, and compares or updates what they expect.
//
// The engines play unless a real program is named. Package playback plays and judges each case;
// this one chooses the cases, shares them among workers, and saves what they produced.
package replay

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/playback"
	"playmark/runner/internal/progress"
	"playmark/scenarios"
)

const (
	// longTranscript is the number of lines above which a transcript is printed only on request.
	longTranscript = 100
	// runsWorthABuild is how many runs pay for a further worker, which builds a program of its own.
	runsWorthABuild = 50
)

// Options are the fields of runner.Replay, where they are described.
type Options struct {
	Paths           []string
	Only            []string
	Out             string
	Show, ShowShort bool
	Update          bool
	Jobs            int
	Program         string
	NoSandbox       bool
	Encoding        textfile.Encoding
	Observer        progress.Observer
}

// Run plays the cases and hands the result to report, outside which its screens cannot be read.
func Run(ctx context.Context, options Options, report func(reports.Replay) error) error {
	cases, err := options.loadCases()
	if err != nil {
		return err
	}
	r := newReplay(options, cases)
	defer r.close()

	if r.Out != "" {
		r.out, err = openOut(r.Out)
		if err != nil {
			return err
		}
	}
	if err := r.playAll(ctx); err != nil {
		return err
	}
	if r.Update {
		if err := r.update(); err != nil {
			return err
		}
	}
	return report(r.results)
}

func (o Options) loadCases() ([]*scenarios.Case, error) {
	if o.Update && len(o.Paths) == 0 {
		return nil, games.Mistakef("--update needs a scenario file; the bundled ones cannot be changed")
	}
	files, err := loadScenarios(o.Paths, o.Out, scenarios.Options{Updating: o.Update, Encoding: o.Encoding})
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		for _, warning := range file.Warnings {
			o.Observer.Say("warning: " + warning)
		}
	}
	cases, err := selectCases(files, o.Only)
	if err != nil {
		return nil, err
	}
	cases, err = withoutDrawn(cases, o.Observer)
	if err != nil {
		return nil, err
	}
	return cases, errors.Join(checkFolders(cases, o.Out), o.checkPlayable(cases))
}

func (o Options) checkPlayable(cases []*scenarios.Case) error {
	var mistakes []error
	var refused *scenarios.Suite
	for _, c := range cases {
		if o.Program != "" {
			_, err := playback.Launch(c, 0)
			mistakes = append(mistakes, err)
			continue
		}
		hasPlayer := c.Setup.Engine() != nil || c.Suite.Reference != nil
		if !hasPlayer && c.Suite != refused {
			refused = c.Suite
			mistakes = append(mistakes, c.Suite.At.Mistakef(
				"%s has no engine: name your solution under reference, or use --program", c.Suite.Game.Name))
		}
	}
	return errors.Join(mistakes...)
}

// A replay is the state of one run of the command. Its slices have an entry for each case.
type replay struct {
	Options
	cases   []*scenarios.Case
	results reports.Replay
	// kept holds the playbacks that are still to be printed, or written as expectations.
	kept []*playback.Playback

	out       *os.Root
	taken     atomic.Int64
	runsDone  atomic.Int64
	totalRuns int
}

func newReplay(options Options, cases []*scenarios.Case) *replay {
	r := &replay{
		Options: options,
		cases:   cases,
		results: make(reports.Replay, len(cases)),
		kept:    make([]*playback.Playback, len(cases)),
	}
	for _, c := range cases {
		r.totalRuns += c.Seeds.Len()
	}
	return r
}

func (r *replay) close() {
	for _, played := range r.kept {
		if played != nil {
			played.Close()
		}
	}
	if r.out != nil {
		r.out.Close()
	}
}

func (r *replay) playAll(ctx context.Context) error {
	workers := min(progress.Workers(r.Jobs), len(r.cases))
	if r.Program != "" {
		workers = min(workers, 1+r.totalRuns/runsWorthABuild)
	}
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error { return r.work(ctx) })
	}
	return group.Wait()
}

// work takes cases, in their order, until none is left.
func (r *replay) work(ctx context.Context) error {
	var built builtPrograms
	defer built.close()
	for {
		i := int(r.taken.Add(1)) - 1
		if i >= len(r.cases) {
			return nil
		}
		if err := built.openFor(ctx, r.cases[i], r.Options); err != nil {
			return err
		}
		if err := r.playCase(ctx, i, &built); err != nil {
			return err
		}
	}
}

func (r *replay) playCase(ctx context.Context, i int, built *builtPrograms) error {
	c, result := r.cases[i], &r.results[i]
	*result = reports.CaseResult{File: c.Suite.File.Path, Line: c.Plan.At.Line, Name: c.Name, Status: reports.Replayed}
	started := time.Now()
	defer func() { result.Elapsed = time.Since(started) }()

	expected, err := playback.Expected(ctx, c, built.reference)
	if err != nil {
		return err
	}

	stage := playback.Stage{Runner: built.runner(), DiscardScreen: r.isUnseen(c, expected), AfterRun: r.countRun}
	played, err := built.answers.Play(ctx, stage, c)
	if err != nil {
		return recordBreakdown(ctx, result, err)
	}
	r.kept[i] = played
	if err := r.judge(ctx, built.answers, played, expected, result); err != nil {
		return recordBreakdown(ctx, result, err)
	}

	if r.out != nil {
		if err := save(r.out, played); err != nil {
			return err
		}
	}
	r.offerScreen(played, stage, result)
	if result.Screen == nil && !r.Update {
		played.Close()
		r.kept[i] = nil
	}
	return nil
}

// isUnseen says that a case's screen is too long to print, and is needed for nothing else.
func (r *replay) isUnseen(c *scenarios.Case, expected *playback.Expectation) bool {
	isNeeded := playback.CanJudge(c, expected) || r.out != nil || r.Show || r.Update
	return !isNeeded && c.Seeds.Len() > longTranscript
}

func (r *replay) countRun() { r.Observer.Progress(int(r.runsDone.Add(1)), r.totalRuns) }
