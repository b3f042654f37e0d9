package grading

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"playmark/games/textfile"
	"playmark/reports"
	"playmark/runner/internal/progress"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/sheet"
	"playmark/runner/internal/store"
)

// An edition is one writing of a folder's marks and reports. It writes nothing if any of its input is wrong.
type edition struct {
	folder *store.Folder
	// earlier is the run that the marks were last written under, or the zero run.
	run, earlier store.Run

	// sourceDirs are the folders that are merged in.
	sourceDirs []string
	// importedRecords, by student, and importedOverrides, by folder, are still to be saved in this folder.
	importedRecords   map[string]store.Record
	importedOverrides map[string][]scoring.Override
	overridesFiles    []string
	encoding          textfile.Encoding

	gradebook *sheet.Gradebook
	// comments says whether the gradebook gets them too.
	comments bool
	// markers, if not nil, replaces the folder's team.
	markers []string
	// sourcesDir, if set, gets the students' files.
	sourcesDir string
	observer   progress.Observer
}

func (e *edition) write() (*reports.Results, error) {
	e.dropArrived()
	class, err := e.class()
	if err != nil {
		return nil, err
	}
	results, overrides, err := e.score(class)
	if err != nil {
		return nil, err
	}
	team, stalePages, err := e.formTeam(results)
	if err != nil {
		return nil, err
	}
	results.ColourSources(e.folder.Colours())
	files, err := e.render(results)
	if err != nil {
		return nil, err
	}
	if e.sourcesDir != "" {
		if err := writeSources(e.sourcesDir, class); err != nil {
			return nil, err
		}
	}
	e.warnOfClass(class, results)
	e.announceMarks(results)

	// From here on the folder changes.
	if err := errors.Join(e.saveState(overrides, team), e.folder.SaveColours(results.Colours)); err != nil {
		return nil, err
	}
	if err := errors.Join(e.folder.RemoveReports(stalePages), e.writeReports(files)); err != nil {
		return nil, err
	}
	return results, nil
}

// class returns everyone's work.
func (e *edition) class() ([]scoring.Work, error) {
	var class []scoring.Work
	var outdated []string
	for _, id := range e.run.Students {
		if _, isAwaited := e.run.Awaited[id]; isAwaited {
			class = append(class, e.unmarked(id))
			continue
		}
		record, err := e.record(id)
		if err != nil {
			return nil, err
		}
		if record.Error == "" && record.Suite != e.run.Suite {
			outdated = append(outdated, id)
			record.Notes = append(record.Notes, "This was marked with an earlier version of the suite.")
		}
		class = append(class, record.Work)
	}

	if len(outdated) > 0 {
		sayf(e.observer, "warning: still marked with an earlier version of the suite: %s", everyone(outdated))
	}
	return class, nil
}

func (e *edition) warnOfClass(class []scoring.Work, results *reports.Results) {
	warnings := e.run.LateDoubts(class)
	if suspects := results.SuspectCases(); suspects != "" {
		warnings = append(warnings, suspects)
	}
	for _, warning := range warnings {
		e.observer.Say("warning: " + warning)
	}
	for _, ids := range results.Identical() {
		sayf(e.observer, "Identical, white space and comments aside (this costs nothing): %s", everyone(ids))
	}
}

func (e *edition) record(id string) (store.Record, error) {
	if record, ok := e.importedRecords[id]; ok {
		return record, nil
	}
	return recordIn(e.folder, id)
}

// saveState saves all that the next grade or report works from.
func (e *edition) saveState(overrides []scoring.Override, team store.Team) error {
	for _, id := range e.run.Students {
		record, isImported := e.importedRecords[id]
		if !isImported {
			continue
		}
		if err := e.folder.SaveRecord(record); err != nil {
			return err
		}
	}
	return errors.Join(e.folder.SaveOverrides(overrides), e.folder.SaveTeam(team), e.folder.SaveRun(e.run))
}

func (e *edition) writeReports(files map[string][]byte) error {
	if e.outdatesGradebook(files[marksFile]) {
		sayf(e.observer, "warning: marks have changed, so %s is out of date; run report --gradebook again",
			gradebookFile)
	}
	keptAside, err := e.folder.WriteReports(files)
	for _, path := range keptAside {
		sayf(e.observer, "warning: a report had been edited; that version is kept as %s", path)
	}
	return err
}

// outdatesGradebook says whether the folder will be left with a gradebook that was filled in from other marks.
func (e *edition) outdatesGradebook(newMarks []byte) bool {
	if e.gradebook != nil || !safefile.Exists(e.path(gradebookFile)) {
		return false
	}
	oldMarks, _ := os.ReadFile(e.path(marksFile))
	return !bytes.Equal(oldMarks, newMarks)
}

func (e *edition) path(name string) string { return filepath.Join(e.folder.Path, name) }
