package store

import (
	"os"
	"path/filepath"

	"playmark/runner/internal/safefile"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store/format1"
)

// A Record is a student's marked work, and what it was marked with.
type Record struct {
	scoring.Work
	// Key covers all that the outcome depends on. It is empty after an error, so that the work is marked again.
	Key string
	// Suite is the digest of the suite.
	Suite string
	History
}

// A History keeps older work from coming back unasked.
type History struct {
	// From is a digest of the place that the work was read from.
	From string
	// Supersedes holds the checksums of the student's submissions that this one came after.
	Supersedes []string
}

func (f *Folder) recordPath(id string) string { return f.saved(studentsDir, fileStem(id)+".json") }

func (f *Folder) replacedPath(id string) string {
	return filepath.Join(f.Path, replacedDir, fileStem(id))
}

// Record returns one student's record.
func (f *Folder) Record(id string) (Record, error) {
	saved, err := load[format1.Record](f.recordPath(id))
	return decodeRecord(saved), err
}

// Students returns the id of each record that can be read.
func (f *Folder) Students() []string {
	return fromEachRecord(f.saved(studentsDir), func(record format1.Record) string { return record.ID })
}

// Replaced returns the checksums of the student's submissions whose results are kept under replaced/.
func (f *Folder) Replaced(id string) []string {
	return fromEachRecord(f.replacedPath(id), func(record format1.Record) string { return record.SHA256 })
}

// fromEachRecord returns one field of each record that can be read in a folder.
func fromEachRecord(dir string, field func(format1.Record) string) []string {
	var values []string
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		record, err := load[format1.Record](filepath.Join(dir, entry.Name()))
		if err == nil {
			values = append(values, field(record))
		}
	}
	return values
}

// SaveRecord stores a record. A different result that it replaces is kept for appeals.
func (f *Folder) SaveRecord(record Record) error {
	path := f.recordPath(record.ID)
	next := encodeRecord(record)

	old, err := load[format1.Record](path)
	hadResult := err == nil && old.Error == ""
	if hadResult && !sameResult(old, next) {
		if err := f.keepReplaced(old); err != nil {
			return err
		}
	}
	return save(path, next)
}

func sameResult(a, b format1.Record) bool {
	return a.SHA256 == b.SHA256 && a.Late == b.Late && savedAlike(a.Outcome, b.Outcome)
}

// keepReplaced copies a record under replaced/, with the feedback that the student got for it.
func (f *Folder) keepReplaced(record format1.Record) error {
	data, err := seal(record)
	if err != nil {
		return err
	}
	stem := filepath.Join(f.replacedPath(record.ID), Checksum(data)[:12])
	if err := safefile.Write(stem+".json", data); err != nil {
		return err
	}

	feedback, err := os.ReadFile(filepath.Join(f.Path, FeedbackText(record.ID)))
	if err != nil {
		return nil // the run that made the record may have stopped before its reports
	}
	return safefile.Write(stem+".txt", feedback)
}
