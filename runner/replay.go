package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/reports"
	"playmark/scenarios"
)

// longTranscript is the number of lines above which a transcript is printed only on request.
const longTranscript = 100

// An Observer is told how work is going. Its methods may be called from several goroutines.
type Observer interface {
	Progress(done, total int)
	// Say passes on a warning or a remark.
	Say(message string)
}

// A Replay plays scenarios through the engines, or through a real program.
type Replay struct {
	// Paths are scenario files and folders. Without any, the bundled scenarios are played.
	Paths []string
	Only  []string
	// Out is where screens and files are saved, if anywhere.
	Out string
	// Show adds every transcript to the result; ShowShort only the short ones of which nothing was expected.
	Show, ShowShort bool
	Update          bool
	Jobs            int
	// Program is a binary or a source file to play in place of the engines.
	Program   string
	NoSandbox bool
	Observer  Observer
}

// Run plays the cases and hands the result to report, outside which its screens cannot be read.
// Nothing is played if there is a mistake in any file.
func (r Replay) Run(ctx context.Context, report func(reports.Replay) error) error {
	cases, err := r.load()
	if err != nil {
		return err
	}
	run := &replaying{Replay: r, results: make(reports.Replay, len(cases)), kept: make([]*playback, len(cases))}
	defer run.close()
	if r.Out != "" {
		if run.out, err = openOut(r.Out); err != nil {
			return err
		}
	}
	if err := run.playAll(ctx, cases); err != nil {
		return err
	}
	if r.Update {
		if err := run.update(); err != nil {
			return err
		}
	}
	return report(run.results)
}

func (r Replay) load() ([]*scenarios.Case, error) {
	if r.Update && len(r.Paths) == 0 {
		return nil, mistakef("--update needs a scenario file; the bundled ones cannot be changed")
	}
	files, err := loadScenarios(r.Paths, r.Out, scenarios.Options{Updating: r.Update})
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		for _, warning := range file.Warnings {
			r.Observer.Say("warning: " + warning)
		}
	}
	cases, err := selectCases(files, r.Only)
	if err != nil {
		return nil, err
	}
	mistakes := []error{checkFolders(cases, r.Out)}
	var refused *scenarios.Suite
	for _, c := range cases {
		if r.Program != "" {
			mistakes = append(mistakes, checkStaging(c))
		} else if c.Setup.Engine() == nil && c.Suite.Reference == nil && c.Suite != refused {
			refused = c.Suite
			mistakes = append(mistakes, c.Suite.At.Mistakef("%s has no engine: name your solution under reference, or use --program", c.Suite.Game.Name))
		}
	}
	return cases, errors.Join(mistakes...)
}

func checkStaging(c *scenarios.Case) error {
	return c.Setup.Stage(&games.Launch{Files: map[string]string{}})
}

// replaying is the state of one run.
type replaying struct {
	Replay
	out     *os.Root
	results reports.Replay
	// kept holds the playbacks that are still to be printed or written as expectations.
	kept  []*playback
	done  atomic.Int64
	total int
}

func (r *replaying) close() {
	for _, p := range r.kept {
		if p != nil {
			p.screen.close()
		}
	}
	if r.out != nil {
		r.out.Close()
	}
}

func jobCount(jobs int) int {
	if jobs > 0 {
		return jobs
	}
	return runtime.GOMAXPROCS(0)
}

func (r *replaying) playAll(ctx context.Context, cases []*scenarios.Case) error {
	for _, c := range cases {
		r.total += c.Seeds.Len()
	}
	workers := min(jobCount(r.Jobs), len(cases))
	if r.Program != "" {
		workers = min(workers, 1+r.total/50) // each worker builds a program of its own
	}
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error {
			var programs programPair
			defer programs.close()
			for i := int(next.Add(1) - 1); i < len(cases); i = int(next.Add(1) - 1) {
				if err := programs.openFor(ctx, cases[i], r.Replay); err != nil {
					return err
				}
				if err := r.playCase(ctx, i, cases[i], programs); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (r *replaying) playCase(ctx context.Context, i int, c *scenarios.Case, programs programPair) error {
	result := &r.results[i]
	*result = reports.CaseResult{File: c.Suite.File.Path, Line: c.Plan.At.Line, Name: c.Name, Status: reports.Replayed}
	expected, release, err := programs.expectationFor(ctx, c, r.Update)
	if err != nil {
		return err
	}
	defer release()
	judged := expected != nil || c.Suite.Checker != ""
	unseen := !judged && r.out == nil && !r.Show && !r.Update && c.Seeds.Len() > longTranscript
	p, err := stage{program: programs.player(), discard: unseen, onRun: r.countRun}.play(ctx, c)
	r.kept[i] = p
	if err == nil && !r.Update {
		err = r.judge(ctx, p, expected, result)
	}
	if _, isMistake := errors.AsType[*games.Mistake](err); isMistake || ctx.Err() != nil {
		return err
	} else if err != nil {
		result.Status, result.Problems = reports.Broken, []string{err.Error()}
		return nil
	}
	if problem := p.endingProblem(); problem != "" {
		result.Status, result.Problems = reports.Fail, append([]string{problem}, result.Problems...)
	} else if p.untyped > 0 {
		result.Notes = append(result.Notes, "ended with "+games.Count(p.untyped, "line")+" not typed")
	}
	if r.out != nil {
		if err := p.save(r.out); err != nil {
			return err
		}
	}
	r.offerScreen(p, result, unseen)
	if result.Screen == nil && !r.Update {
		p.screen.close()
		r.kept[i] = nil
	}
	return nil
}

func (r *replaying) countRun() { r.Observer.Progress(int(r.done.Add(1)), r.total) }

func (r *replaying) judge(ctx context.Context, p *playback, expected *expectation, result *reports.CaseResult) error {
	if expected == nil && p.c.Suite.Checker == "" {
		return nil
	}
	m, err := p.judge(ctx, p.c.Suite.Checker, expected, games.Exact)
	if result.Status, result.Problems, result.Diffs = reports.Pass, m.problems, m.diffs; m.problems != nil {
		result.Status = reports.Fail
	}
	return err
}

func (r *replaying) offerScreen(p *playback, result *reports.CaseResult, unseen bool) {
	wanted := result.Status == reports.Replayed && r.ShowShort && !r.Update
	switch {
	case r.Show, wanted && !unseen && p.linesAfter[len(p.linesAfter)-1] <= longTranscript:
		result.Screen = p.screen.open
	case wanted:
		result.Notes = append(result.Notes, fmt.Sprintf("over %d lines; --show prints them", longTranscript))
	}
}
