package grading

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"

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
	run    store.Run

	// importedRecords, by student, and importedOverrides, by folder, are still to be saved in this folder.
	importedRecords   map[string]store.Record
	importedOverrides map[string][]scoring.Override
	overridesFiles    []string

	gradebook *sheet.Gradebook
	// comments says whether the gradebook gets them too.
	comments bool
	observer progress.Observer
}

func (e edition) write() (*reports.Results, error) {
	results, err := e.score()
	if err != nil {
		return nil, err
	}
	overrides, err := e.applyOverrides(results)
	if err != nil {
		return nil, err
	}
	files, err := e.render(results)
	if err != nil {
		return nil, err
	}

	if suspects := results.SuspectCases(); suspects != "" {
		sayf(e.observer, "warning: %s", suspects)
	}

	// From here on the folder changes.
	if err := e.saveState(overrides); err != nil {
		return nil, err
	}
	if err := e.writeReports(files); err != nil {
		return nil, err
	}
	return results, nil
}

// score returns the marks of the class before any override.
func (e edition) score() (*reports.Results, error) {
	var class []scoring.Work
	var outdated []string
	for _, id := range e.run.Students {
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

	results, err := e.run.Score(class...)
	if err != nil {
		return nil, err
	}
	if len(outdated) > 0 {
		sayf(e.observer, "warning: still marked with an earlier version of the suite: %s", strings.Join(outdated, ", "))
	}
	return results, nil
}

func (e edition) record(id string) (store.Record, error) {
	if record, ok := e.importedRecords[id]; ok {
		return record, nil
	}
	return recordIn(e.folder, id)
}

// saveState saves all that the next grade or report works from.
func (e edition) saveState(overrides []scoring.Override) error {
	for _, id := range e.run.Students {
		record, isImported := e.importedRecords[id]
		if !isImported {
			continue
		}
		if err := e.folder.SaveRecord(record); err != nil {
			return err
		}
	}
	return errors.Join(e.folder.SaveOverrides(overrides), e.folder.SaveRun(e.run))
}

func (e edition) writeReports(files map[string][]byte) error {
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
func (e edition) outdatesGradebook(newMarks []byte) bool {
	if e.gradebook != nil || !safefile.Exists(e.path(gradebookFile)) {
		return false
	}
	oldMarks, _ := os.ReadFile(e.path(marksFile))
	return !bytes.Equal(oldMarks, newMarks)
}

func (e edition) path(name string) string { return filepath.Join(e.folder.Path, name) }
