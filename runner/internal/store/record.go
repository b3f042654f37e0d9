package store

import (
	"bytes"
	"encoding/json"

	"playmark/runner/internal/intake"
	"playmark/runner/internal/outcome"
	"playmark/runner/internal/process"
	"playmark/scenarios"
)

// A Record is all that marking found out about one submission. No rubric has touched it.
type Record struct {
	intake.Student
	// Key covers all that the outcome depends on. It is empty after an error, so that the work is done again.
	Key    string `json:"key"`
	SHA256 string `json:"sha256"`
	// Suite is the digest of the suite that it was marked with.
	Suite string            `json:"suite"`
	Files map[string][]byte `json:"files"`
	// Names gives the student's own name for a file that had to be renamed.
	Names map[string]string `json:"names,omitempty"`
	// Repair holds the teacher's repaired copy, if that is what was marked.
	Repair *intake.Program `json:"repair,omitempty"`
	Outcome
}

// Outcome and Case are what marking found.
type (
	Outcome = outcome.Outcome
	Case    = outcome.Case
)

// A Run describes how the records of a folder were made, and how they are scored.
type Run struct {
	Scheme
	// Suite is the digest of the suite without its rubric, and Tools that of the compilers and playmark.
	Suite      string     `json:"suite"`
	Tools      string     `json:"tools"`
	Provenance Provenance `json:"provenance"`
	// Shards lists the finished shards of ShardCount, all cut from the class with the digest Roster.
	Shards     []int  `json:"shards,omitempty"`
	ShardCount int    `json:"shard_count,omitempty"`
	Roster     string `json:"roster,omitempty"`
	// Students lists everyone who must have a record.
	Students []string `json:"students"`
	Finished bool     `json:"finished"`
}

// A Scheme turns records into marks and feedback.
type Scheme struct {
	// SuiteName is what a student passes to check.
	SuiteName string                `json:"suite_name"`
	Game      string                `json:"game"`
	Title     string                `json:"title"`
	Feedback  string                `json:"feedback"`
	Rubric    []scenarios.Criterion `json:"rubric"`
	// Files holds the suite as it was used, by the names that it gets in the folder.
	Files map[string][]byte `json:"files"`
}

// Provenance is the content of provenance.json.
type Provenance struct {
	Playmark string `json:"playmark"`
	process.Provenance
}

// SameRubric compares rubrics as they are saved.
func SameRubric(a, b []scenarios.Criterion) bool { return sameJSON(a, b) }

func sameJSON[T Outcome | []scenarios.Criterion](a, b T) bool {
	x, _ := json.Marshal(a)
	y, _ := json.Marshal(b)
	return bytes.Equal(x, y)
}
