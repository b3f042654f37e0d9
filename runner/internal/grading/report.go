package grading

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/marking"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/scoring"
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
	// Revert lists the students whose result is taken from Dirs, even over later work or a repair in Out.
	Revert []string
	// Markers, if not nil, names the people among whom the class is shared.
	Markers []string
	// Sources, if set, is a folder to write the students' files to.
	Sources string
	// Encoding is that of the given files that have no byte-order mark.
	Encoding textfile.Encoding

	Observer progress.Observer
}

// Run writes the reports.
func (r Report) Run() (*reports.Results, error) {
	merged, err := gather(r.Dirs)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(merged.joinShards(), r.replaceRubric(&merged.run), checkMarkers(r.Markers)); err != nil {
		return nil, err
	}

	folder, err := store.Create(r.Out)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	earlier, err := merged.joinTarget(folder, r.Revert, r.Observer)
	if err != nil {
		return nil, err
	}
	announceLoosening(r.Observer, mostGuarded(append(merged.runs, earlier)), merged.run)

	next := edition{
		folder:            folder,
		run:               merged.run,
		earlier:           earlier,
		sourceDirs:        slices.Sorted(maps.Keys(merged.overrides)),
		importedRecords:   merged.records,
		importedOverrides: merged.overrides,
		overridesFiles:    r.Overrides,
		encoding:          r.Encoding,
		gradebook:         r.Gradebook,
		comments:          r.Comments,
		markers:           r.Markers,
		sourcesDir:        r.Sources,
		observer:          r.Observer,
	}
	return next.write()
}

// replaceRubric leaves the run's SuiteName alone, because students reproduce findings with the suite that found them.
func (r Report) replaceRubric(run *store.Run) error {
	if r.Suite == "" {
		return nil
	}
	suite, err := marking.LoadRubric(r.Suite, r.Encoding)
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

	if r.hasOtherCases(*run) {
		sayf(r.Observer, "warning: the cases or settings of %s are not those that the class was marked with; "+
			"only its rubric, feedback, hiding and late policy apply until you grade again", r.Suite)
	}

	run.Rubric = suite.Rubric
	run.Late = suite.Late
	run.HiddenCases = scoring.SchemeOf(suite).HiddenCases
	run.Feedback = suite.Feedback
	run.Title = cmp.Or(suite.Title, run.Title)
	run.SuiteFiles[store.SuiteFile] = suite.File.Saved
	return nil
}

// hasOtherCases is false if the suite's files are not at hand, as a rubric needs none of them.
func (r Report) hasOtherCases(run store.Run) bool {
	suite, err := marking.LoadSuite(r.Suite, r.Encoding, progress.Silent{})
	if err != nil {
		return false
	}
	companions, err := suite.File.Companions()
	return err == nil && suite.File.Digest(companions) != run.Suite
}
