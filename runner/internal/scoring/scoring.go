// Package scoring turns findings into marks. It is pure: it opens no file and runs no program, so a rubric or a
// person's decision can change long after the class was marked.
//
// Marks are made in two steps.
//
//  1. [Scheme.Score] prices each student's [Work]. A criterion starts with all its marks, and each finding or failed
//     case takes some away, never more than are left. If something that could cost marks was neither shown nor ruled
//     out, the criterion is pending: what is left of it is a person's to give.
//  2. An [Overrider] applies what people decided. It first works out which overrides are in force, from those that a
//     results folder remembers and the files that are given now, and then changes the marks.
package scoring

import (
	"cmp"
	"path/filepath"

	"playmark/games"
	"playmark/games/all"
	"playmark/reports"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// ResultsFormat is the format number of results.json.
const ResultsFormat = 1

// A Scheme is the part of a suite that turns findings into marks and feedback.
type Scheme struct {
	// SuiteName is what a student passes to check.
	SuiteName string
	Game      string
	Title     string
	Feedback  string
	Rubric    []scenarios.Criterion
	// Cases names the suite's cases, in its order.
	Cases []string
}

// Work is what one student handed in, and what marking found out about it. No rubric has touched it.
type Work struct {
	intake.Student
	// SHA256 tells this submission from the student's others.
	SHA256 string
	Files  map[string][]byte
	// Names gives the student's own name for a file that had to be renamed.
	Names map[string]string
	// Repair is set if the teacher's copy was marked in place of Files.
	Repair *Repair
	outcome.Outcome
}

// A Repair is a teacher's mended copy of a program that does not build.
type Repair struct {
	Files map[string][]byte
	// Main is the name of the main file.
	Main string
}

// SchemeOf returns the scheme that a suite gives.
func SchemeOf(suite *scenarios.Suite) Scheme {
	name := filepath.Base(suite.File.Path)
	if suite.File.IsBundled() {
		name = suite.File.Stem()
	}
	return Scheme{
		SuiteName: name,
		Game:      suite.Game.Name,
		Title:     cmp.Or(suite.Title, suite.File.Stem()),
		Feedback:  suite.Feedback,
		Rubric:    suite.Rubric,
		Cases:     suite.CaseNames(),
	}
}

// Score returns the marks of a class, in the order given and before any override.
func (s Scheme) Score(class ...Work) (*reports.Results, error) {
	game := all.Named(s.Game)
	if game == nil {
		return nil, games.Mistakef("these results are for the game %q, which this playmark does not have", s.Game)
	}

	results := &reports.Results{
		Format:      ResultsFormat,
		Title:       s.Title,
		Level:       reports.FeedbackLevel(s.Feedback),
		Rubric:      criteriaOf(s.Rubric),
		Submissions: []*reports.Submission{},
	}
	s.Cases = s.caseNames(class)
	for _, work := range class {
		results.Submissions = append(results.Submissions, s.submission(game, work))
	}
	return results, nil
}

func (s Scheme) submission(game *games.Game, work Work) *reports.Submission {
	submission := &reports.Submission{
		ID:       work.ID,
		Name:     work.Name,
		Late:     work.Late,
		SHA256:   work.SHA256,
		ReturnAs: work.ReturnAs,
		Findings: s.findings(game, work),
		Cases:    caseVerdicts(s.Cases, work.Cases),
		Wording:  work.Wording,
		Review:   work.Review,
		Notes:    work.Notes,
		Error:    work.Error,
		Sources:  sourceTexts(work.Files),
	}
	if work.Repair != nil {
		repaired := sourceTexts(work.Repair.Files)
		submission.Repair = repairDiffs(submission.Sources, repaired)
		submission.Sources = repaired
	}

	submission.Criteria = applyRubric(s.Rubric, game, work.Outcome, submission.Findings)
	sortByCost(submission.Findings)
	addUp(submission)
	return submission
}
