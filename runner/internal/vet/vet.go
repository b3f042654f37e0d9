// Package vet tests a suite: is it sound, and how strong is it?
//
// A suite is sound if it can mean what it says, and its own reference solution earns its marks. Its strength is
// measured by marking copies of that solution with one slip each: those that lose no marks show what it misses.
package vet

import (
	"context"
	"fmt"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/scoring"
	"playmark/scenarios"
)

// Options are the fields of runner.Vet, where they are described.
type Options struct {
	Suite     string
	Changes   int
	Jobs      int
	NoSandbox bool
	Encoding  textfile.Encoding
	Observer  progress.Observer
}

// Run vets a suite. One that does not load is an error, and one that is unsound is not.
func Run(ctx context.Context, o Options) (*reports.Vetting, error) {
	v := &vetter{Options: o}
	var err error
	v.suite, err = marking.LoadSuite(o.Suite, o.Encoding, silence{})
	if err != nil {
		return nil, err
	}
	v.assessor, err = v.open(marking.Options{})
	if err != nil {
		return nil, err
	}
	defer v.assessor.Close()

	err = v.checkSoundness(ctx)
	if err == nil && v.suite.Reference != nil && !v.referenceLosesMarks {
		err = v.measureStrength(ctx)
	}
	if games.IsMistake(err) {
		v.Problems = append(v.Problems, err.Error())
		err = nil
	}
	v.HasReference = v.suite.Reference != nil
	return &v.Vetting, err
}

type vetter struct {
	Options
	reports.Vetting
	suite    *scenarios.Suite
	assessor *marking.Assessor

	solution intake.Program
	// fullMarks is the result of the solution as it is.
	fullMarks           *reports.Submission
	referenceLosesMarks bool
}

func (v *vetter) open(options marking.Options) (*marking.Assessor, error) {
	options.NoSandbox = v.NoSandbox
	options.Observer = silence{}
	options.UntilFailure = true
	return marking.Open(v.suite, options)
}

func (v *vetter) checkSoundness(ctx context.Context) (err error) {
	v.Problems, err = v.assessor.CheckSoundness(ctx)
	if err != nil || v.suite.Reference == nil {
		return err
	}

	v.solution = programs.Solution(v.suite)
	v.fullMarks, err = v.mark(ctx, v.assessor, v.solution)
	if err != nil {
		return err
	}
	for _, f := range v.fullMarks.Findings {
		if f.Deduction > 0 {
			v.referenceLosesMarks = true
			v.Problems = append(v.Problems,
				fmt.Sprintf("the reference solution loses %v for %s. %s", f.Deduction, f.Code, f.Message))
		}
	}
	for _, reason := range v.fullMarks.Review {
		v.Problems = append(v.Problems, "the reference solution would go to review. "+reason)
	}
	return nil
}

func (v *vetter) mark(ctx context.Context, by *marking.Assessor, p intake.Program) (*reports.Submission, error) {
	found, err := by.Mark(ctx, p)
	if err != nil {
		return nil, err
	}
	results, err := scoring.SchemeOf(v.suite).Score(scoring.Work{Outcome: found})
	if err != nil {
		return nil, err
	}
	return results.Submissions[0], nil
}

// silence drops what is said while loading and marking. The suite's flaws are in the report,
// and later warnings are about changed solutions.
type silence struct{}

func (silence) Say(string)        {}
func (silence) Progress(int, int) {}
