package grading

import (
	"cmp"
	"errors"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/sheet"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// A Report merges results folders into Out, which may be one of them, and writes its reports. It runs no program.
type Report struct {
	Dirs []string
	Out  string
	// Suite, if set, names a suite whose rubric replaces that of the folders.
	Suite string
	// Overrides are the paths of files to apply.
	Overrides []string
	// Gradebook, if set, names the teacher's export to fill in. Comments adds each student's comment to it.
	Gradebook *sheet.Gradebook
	Comments  bool

	Observer progress.Observer
}

// Run writes the reports.
func (r Report) Run() (*reports.Results, error) {
	merged, err := gather(r.Dirs)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(merged.joinShards(), r.replaceRubric(&merged.run)); err != nil {
		return nil, err
	}

	folder, err := store.Create(r.Out)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	if err := merged.joinTarget(folder); err != nil {
		return nil, err
	}

	return edition{
		folder:            folder,
		run:               merged.run,
		importedRecords:   merged.records,
		importedOverrides: merged.overrides,
		overridesFiles:    r.Overrides,
		gradebook:         r.Gradebook,
		comments:          r.Comments,
		observer:          r.Observer,
	}.write()
}

// replaceRubric leaves the run's SuiteName alone, because students reproduce findings with the suite that found them.
func (r Report) replaceRubric(run *store.Run) error {
	if r.Suite == "" {
		return nil
	}
	suite, err := marking.LoadRubric(r.Suite)
	if err != nil {
		return err
	}
	if suite.Game.Name != run.Game {
		at := games.Place{File: r.Suite}
		return at.Mistakef("this suite is for %s, but the results are for %s", suite.Game.Name, run.Game)
	}
	if suite.Examiner() != nil && !scenarios.HasDeductions(run.Rubric) {
		r.Observer.Say("warning: the earlier rubric had no deductions; " +
			"what was not examined is pending until you grade again")
	}

	run.Rubric = suite.Rubric
	run.Feedback = suite.Feedback
	run.Title = cmp.Or(suite.Title, run.Title)
	run.SuiteFiles[store.SuiteFile] = suite.File.Saved
	return nil
}
