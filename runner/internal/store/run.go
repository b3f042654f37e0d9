package store

import (
	"encoding/json"
	"io"

	"playmark/runner/internal/process"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store/format1"
	"playmark/scenarios"
)

// A Run describes how the records of a folder were made, and how they are scored.
type Run struct {
	scoring.Scheme
	// SuiteFiles holds the suite as it was used, by the names that its files get in the folder.
	SuiteFiles map[string][]byte
	// Suite is the digest of the suite without its rubric.
	Suite string
	// Tools is the digest of the compilers, the isolation and playmark itself.
	Tools      string
	Provenance Provenance

	// Shards lists the finished shards of ShardCount, all cut from the class with the digest Roster.
	Shards     []int
	ShardCount int
	Roster     string

	// Students lists, sorted, everyone who must have a record.
	Students []string
	// Finished says whether the latest command came to its end.
	Finished bool
	// Awaited holds the students that a run set out to mark, and that none has marked since.
	// With each is the checksum of the submission, or "" if any result will do.
	Awaited map[string]string
}

// Provenance says what a class was marked with.
type Provenance struct {
	// Playmark is the version.
	Playmark string
	process.Provenance
}

// WriteJSON writes provenance.json.
func (p Provenance) WriteJSON(w io.Writer) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(encodeProvenance(p))
}

// Run returns the description of the folder's records.
func (f *Folder) Run() (Run, error) {
	saved, err := load[format1.Run](f.saved(runFile))
	return decodeRun(saved), err
}

// SaveRun replaces the description.
func (f *Folder) SaveRun(run Run) error { return save(f.saved(runFile), encodeRun(run)) }

// SameRubric compares rubrics as they are saved, so without regard to where they were written.
func SameRubric(a, b []scenarios.Criterion) bool {
	return savedAlike(convertSlice(a, encodeCriterion), convertSlice(b, encodeCriterion))
}
