package runner

import (
	"context"

	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/scoring"
)

// A Check marks one submission and keeps nothing.
type Check struct {
	Suite string
	Files []string
	// Seed and Case narrow the check to what reproduces one finding. Its marks then mean nothing.
	Seed *uint32
	Case string
	// Replay is the code of one generated input of that case, as a finding's command gives it.
	Replay    string
	NoSandbox bool
	// Encoding names that of text files without a byte-order mark.
	Encoding string
	Observer Observer
}

// Run returns results with the one submission.
func (c Check) Run(ctx context.Context) (*reports.Results, error) {
	suite, err := loadSuite(c.Suite, c.Encoding, c.Observer)
	if err != nil {
		return nil, err
	}
	options := marking.Options{
		NoSandbox: c.NoSandbox,
		Seed:      c.Seed,
		Case:      c.Case,
		Replay:    c.Replay,
		Observer:  c.Observer,
	}
	if err := marking.CheckSelection(suite, options); err != nil {
		return nil, err
	}

	submission, err := intake.Single(c.Files)
	if err != nil {
		return nil, err
	}
	program, err := submission.Load(programs.Wanted(suite))
	if err != nil {
		return nil, err
	}

	assessor, err := marking.Open(suite, options)
	if err != nil {
		return nil, err
	}
	defer assessor.Close()
	found, err := assessor.Mark(ctx, program)
	if err != nil {
		return nil, err
	}
	found = marking.WithIntake(suite, found, program)

	work := scoring.Work{Student: submission.Student, Files: program.Files, Names: program.Names, Outcome: found}
	results, err := scoring.SchemeOf(suite).Score(work)
	if err != nil {
		return nil, err
	}
	result := results.Submissions[0]
	if c.Case != "" {
		revealHidden(result)
	}
	triedOnlyAPart := c.Case != "" || c.Seed != nil
	if triedOnlyAPart && len(found.Review) == 0 {
		// What was not asked for is unchecked, but that is no reason for a review.
		result.Status, result.Review = reports.Graded, nil
	}
	return results, nil
}

// revealHidden is for whoever can name a case, and so has the suite that holds it.
func revealHidden(result *reports.Submission) {
	for i := range result.Findings {
		result.Findings[i].Hidden = false
	}
}
