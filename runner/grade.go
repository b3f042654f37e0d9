package runner

import (
	"context"
	"slices"

	"playmark/reports"
	"playmark/runner/internal/grading"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/process"
	"playmark/scenarios"
)

// A Grade marks a class, and keeps the results in a folder.
type Grade struct {
	// Suite is a file, or the name of a bundled suite.
	Suite string
	Paths []string
	Out   string
	Only  []string
	// Patched is a folder with repaired copies of programs that do not build.
	Patched string
	// Shard, from 1, is the share of the class to mark if Shards is not 0.
	Shard, Shards int
	Jobs          int
	// Force marks again what has not changed.
	Force     bool
	NoSandbox bool
	// Revert lists the students whose submission counts as it is given, even over later work or a repair.
	Revert []string
	// Encoding names that of text files without a byte-order mark.
	Encoding string
	// Version names this playmark in provenance.json.
	Version  string
	Observer Observer
}

// Run marks what has changed, and writes the reports. If playmark failed on
// some submissions, it returns an error together with the results of the others.
func (g Grade) Run(ctx context.Context) (*reports.Results, error) {
	suite, err := loadSuite(g.Suite, g.Encoding, g.Observer)
	if err != nil {
		return nil, err
	}
	plan, err := g.plan(suite)
	if err != nil {
		return nil, err
	}
	defer plan.Close()

	if err := process.CheckIsolationForClass(); err != nil && !g.NoSandbox {
		return nil, err
	}
	assessor, err := marking.Open(suite, marking.Options{
		NoSandbox: g.NoSandbox,
		Private:   append(slices.Clone(g.Paths), g.Out),
		Observer:  g.Observer,
	})
	if err != nil {
		return nil, err
	}
	defer assessor.Close()
	return plan.Grade(ctx, assessor)
}

// check reads the suite and the class as Run would, and runs nothing.
func (g Grade) check() error {
	suite, err := loadSuite(g.Suite, g.Encoding, g.Observer)
	if err != nil {
		return err
	}
	plan, err := g.plan(suite)
	if err != nil {
		return err
	}
	plan.Close()
	return nil
}

func (g Grade) plan(suite *scenarios.Suite) (*grading.Plan, error) {
	encoding, err := namedEncoding(g.Encoding)
	if err != nil {
		return nil, err
	}
	options := grading.Options{
		SuiteName: g.Suite,
		Paths:     g.Paths,
		Out:       g.Out,
		Only:      g.Only,
		Patched:   g.Patched,
		Shard:     grading.Shard{Number: g.Shard, Count: g.Shards},
		Jobs:      g.Jobs,
		Force:     g.Force,
		Revert:    g.Revert,
		Encoding:  encoding,
		Version:   g.Version,
	}
	return grading.NewPlan(suite, options, g.Observer)
}
