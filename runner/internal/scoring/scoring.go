// Package scoring turns findings into marks. It is pure: it opens no file and runs no program, so a rubric or a
// person's decision can change long after the class was marked.
//
// Marks are made in two steps.
//
//  1. [Scheme.Score] prices each student's [Work]. A criterion starts with all its marks, and each finding or failed
//     case takes some away, never more than are left. If something that could cost marks was neither shown nor ruled
//     out, the criterion is pending: what is left of it is a person's to give. A pending case holds up only its share.
//  2. An [Overrider] adds what people decided. It works out which overrides stand, from those that a results folder
//     remembers and the files that are given now, and prices the work under them, so that findings and marks agree.
//
// The review page shows totals while a marker types, so reports/page/score.js repeats the arithmetic of rubric.go and
// total.go. A browser test compares the two.
package scoring

import (
	"cmp"
	"maps"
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
	// HiddenCases names those that are hidden now, whatever they were when the class was marked.
	HiddenCases []string
	Late        scenarios.LatePolicy
	// Rules holds the sentence of each rule of the suite's scripts, by its finding code.
	Rules map[string]string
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

	isAbsent bool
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
		SuiteName:   name,
		Game:        suite.Game.Name,
		Title:       cmp.Or(suite.Title, suite.File.Stem()),
		Feedback:    suite.Feedback,
		Rubric:      suite.Rubric,
		Cases:       suite.CaseNames(),
		HiddenCases: hiddenCases(suite),
		Late:        suite.Late,
		Rules:       suite.File.Rules(),
	}
}

func hiddenCases(suite *scenarios.Suite) (names []string) {
	for _, c := range suite.Cases {
		if c.Hidden {
			names = append(names, c.Name)
		}
	}
	return names
}

// Score returns the marks of a class, in the order given and before any override.
func (s Scheme) Score(class ...Work) (*reports.Results, error) {
	scorer, err := s.scorerFor(class)
	if err != nil {
		return nil, err
	}
	results := scorer.emptyResults()
	for _, work := range class {
		results.Submissions = append(results.Submissions, scorer.submission(work, decisions{}))
	}
	return results, nil
}

// A scorer is a scheme that knows its game, and all the cases of one class.
type scorer struct {
	Scheme
	game *games.Game
}

func (s Scheme) scorerFor(class []Work) (scorer, error) {
	game := all.Named(s.Game)
	if game == nil {
		return scorer{}, games.Mistakef("these results are for the game %q, which this playmark does not have", s.Game)
	}
	s.Cases = s.caseNames(class)
	return scorer{Scheme: s, game: withRules(game, s.Rules)}, nil
}

// withRules returns a game that has the rules of scripts as it has its own.
func withRules(game *games.Game, rules map[string]string) *games.Game {
	extended := *game
	extended.Rules = map[string]string{}
	maps.Copy(extended.Rules, game.Rules)
	maps.Copy(extended.Rules, rules)
	return &extended
}

func (s scorer) emptyResults() *reports.Results {
	return &reports.Results{
		Format:      ResultsFormat,
		Title:       s.Title,
		Level:       reports.FeedbackLevel(s.Feedback),
		Rubric:      criteriaOf(s.Rubric),
		Shares:      sharesOf(s.Rubric),
		Submissions: []*reports.Submission{},
	}
}

func (s scorer) submission(work Work, decided decisions) *reports.Submission {
	late := delayOf(s.Late, work.Student)
	submission := &reports.Submission{
		ID:        work.ID,
		Name:      work.Name,
		Late:      late.isLate,
		LateNote:  late.note(decided.late),
		SHA256:    work.SHA256,
		ReturnAs:  work.ReturnAs,
		Excused:   decided.excused,
		Overrides: decided.listed,
		Undecided: openQuestions(decided, late),
		Wording:   work.Wording,
		Review:    work.Review,
		Notes:     work.Notes,
		Error:     work.Error,
		Sources:   markedSources(work),

		ReviewOutput: work.ReviewOutput,
	}
	if work.Repair != nil {
		submission.Repair = repairDiffs(sourceTexts(work.Files), submission.Sources)
	}

	card := s.newScorecard(work, decided)
	submission.Criteria, submission.Findings = card.fillIn()
	submission.Cases = card.caseVerdicts(s.Cases)
	submission.Workings = card.workings(s.Cases, late)

	addUp(submission, decided, late)
	s.settleStatus(submission)
	return submission
}
