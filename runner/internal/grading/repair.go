package grading

import (
	"context"
	"errors"
	"slices"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/programs"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

// readRepairs reads the folder of repaired copies, each of which must be some student's.
func (p *Plan) readRepairs() error {
	if p.options.Patched == "" {
		return nil
	}
	repairs, err := intake.Read([]string{p.options.Patched}, programs.Wanted(p.suite), nil)
	if err != nil {
		return err
	}
	p.repairs = repairs

	at := games.Place{File: p.options.Patched}
	students := idsOf(p.class.Submissions)
	var mistakes []error
	for _, id := range idsOf(repairs.Submissions) {
		if !slices.Contains(students, id) {
			hint := games.Suggest(id, students)
			mistakes = append(mistakes, at.Mistakef("there is no submission with the id %q to repair%s", id, hint))
		}
	}
	return errors.Join(mistakes...)
}

// repairFor returns the copy that is given now, or else that of an earlier run, as long as the submission is the same.
func (p *Plan) repairFor(record, old store.Record) (*scoring.Repair, error) {
	for _, given := range p.repairs.Submissions {
		if given.ID == record.ID {
			return p.loadRepair(given)
		}
	}
	if old.SHA256 == record.SHA256 && !slices.Contains(p.options.Revert, record.ID) {
		return old.Repair, nil
	}
	return nil, nil
}

func (p *Plan) loadRepair(given *intake.Submission) (*scoring.Repair, error) {
	program, err := given.Load(programs.Wanted(p.suite))
	if err != nil {
		return nil, err
	}
	if program.Problem != "" {
		at := games.Place{File: p.options.Patched}
		return nil, at.Mistakef("the repaired copy for %s: %s", given.ID, program.Problem)
	}
	return &scoring.Repair{Files: program.Files, Main: program.Main}, nil
}

func repairedProgram(repair *scoring.Repair) intake.Program {
	return intake.Program{Files: repair.Files, Main: repair.Main}
}

// useRepair gives a record the outcome of the teacher's copy, and keeps the finding that made the copy necessary.
// If the copy is not needed, or is no help, the record stays as it is.
func (s *session) useRepair(ctx context.Context, record *store.Record, repair *scoring.Repair) error {
	cause, isNeeded := buildFailure(record.Outcome)
	if !isNeeded {
		sayf(s.observer, "warning: the submission of %s builds, so its repaired copy is not used", record.ID)
		return nil
	}

	repaired, err := s.assessor.Mark(ctx, repairedProgram(repair))
	if err != nil {
		return err
	}
	if failure, failsToo := buildFailure(repaired); failsToo {
		sayf(s.observer, "warning: the repaired copy for %s is not used. %s", record.ID, failure.Message)
		return nil
	}

	cause.Source = nil // its line is one of the other copy
	repaired.Findings = append([]games.Finding{cause}, repaired.Findings...)
	record.Outcome = repaired
	record.Repair = repair
	return nil
}

// buildFailure returns the finding that says why a program never ran, if it did not.
func buildFailure(found outcome.Outcome) (games.Finding, bool) {
	if len(found.Findings) == 0 || !games.CodeMatches("build/*", found.Findings[0].Code) {
		return games.Finding{}, false
	}
	return found.Findings[0], true
}
