package cli_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/reports"
)

// TestSampleAssignments marks each folder of testdata/assignments, whose README.md describes the layout.
func TestSampleAssignments(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	for _, table := range glob(t, inRepository("testdata", "assignments"), "*", "expected.tsv") {
		folder := filepath.Dir(table)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Parallel()
			needsWhatIsListed(t, filepath.Join(folder, "needs"))
			checkAssignment(t, folder)
		})
	}
}

// needsWhatIsListed reads a file of tools, among which the word exhaustive may stand. The file may be absent.
func needsWhatIsListed(t *testing.T, path string) {
	listed, _ := os.ReadFile(path)
	for need := range strings.FieldsSeq(string(listed)) {
		if need == "exhaustive" {
			needsExhaustive(t)
		} else {
			needs(t, need)
		}
	}
}

func checkAssignment(t *testing.T, folder string) {
	out := t.TempDir()
	run(t, folder, 0, "grade", "suite.yaml", "class", "--out", out)
	results := resultsIn(t, out)

	for _, want := range rowsOf(t, filepath.Join(folder, "expected.tsv")) {
		id := want["id"]
		submission := label{id: id}.submissionIn(t, results)
		delete(results, id)

		for column, got := range columnsOf(submission) {
			if got != want[column] {
				feedback := read(t, out, "feedback", id+".txt")
				t.Errorf("%s: %s is %s, want %s\n%s", id, column, got, want[column], feedback)
			}
		}
		checkEveryLossIsExplained(t, submission)
	}
	if len(results) > 0 {
		t.Errorf("expected.tsv has no row for %v", slices.Sorted(maps.Keys(results)))
	}

	t.Run("on the portable back end", func(t *testing.T) {
		needsExhaustive(t)
		checkPortableAgrees(t, resultsIn(t, out), command(folder, "grade", "suite.yaml", "class"))
	})
}

// columnsOf returns a result as expected.tsv gives it.
func columnsOf(submission *reports.Submission) map[string]string {
	var codes []string
	for _, finding := range submission.Findings {
		codes = append(codes, finding.Code)
	}
	slices.Sort(codes)
	if codes == nil {
		codes = []string{"-"}
	}

	return map[string]string{
		"status":  string(submission.Status),
		"score":   submission.Score.String(),
		"pending": submission.PendingMarks.String(),
		"codes":   strings.Join(slices.Compact(codes), ","),
	}
}
