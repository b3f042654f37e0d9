package runner

import (
	"context"
	"slices"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/store"
)

// A Check marks one submission and keeps nothing.
type Check struct {
	Suite string
	Files []string
	// Seed and Case narrow the check to what reproduces one finding. Its marks then mean nothing.
	Seed      *uint32
	Case      string
	NoSandbox bool
	Observer  Observer
}

// Run returns results with the one submission.
func (c Check) Run(ctx context.Context) (*reports.Results, error) {
	suite, err := loadMarkingSuite(c.Suite, c.Observer)
	if err != nil {
		return nil, err
	}
	m := &marker{suite: suite, seed: c.Seed, observer: c.Observer}
	names := caseNames(suite.Cases)
	if examiner := suite.Examiner(); examiner != nil {
		names = append(names, examiner.Probes()...)
	} else if c.Seed != nil {
		return nil, mistakef("--seed does not apply to this suite, which has only cases; use --case")
	}
	if m.only = c.Case; c.Case != "" && !slices.Contains(names, c.Case) {
		return nil, mistakef("there is no case %q%s", c.Case, games.Suggest(c.Case, names))
	}
	submission, err := intake.Single(c.Files)
	if err != nil {
		return nil, err
	}
	program, err := submission.Load(wantedBy(suite))
	if err != nil {
		return nil, err
	}
	if m.workshop, err = openWorkshop(suite, c.NoSandbox); err != nil {
		return nil, err
	}
	defer m.close()
	if err := m.prepare(ctx); err != nil {
		return nil, err
	}
	outcome, err := m.mark(ctx, program)
	if err != nil {
		return nil, err
	}
	scorer := scorer{schemeOf(suite), suite.Game}
	results := scorer.results()
	result := scorer.score(store.Record{Student: submission.Student, Files: program.Files, Names: program.Names, Outcome: m.withIntake(outcome, program)})
	if results.Submissions = append(results.Submissions, result); c.Case != "" { // whoever can name a case has the suite that holds it
		for i := range result.Findings {
			result.Findings[i].Hidden = false
		}
	}
	return results, nil
}
