package cli_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/reports"
)

// A label is what a sample program should get. testdata/classes/README.md describes the columns.
type label struct {
	id      string
	quick   bool
	status  reports.Status
	codes   []string
	pending []string
	// misjudged are the codes on which playmark is known to be wrong: it misses them if they are among the
	// codes, and otherwise gives them without cause.
	misjudged []string
}

// rowsOf reads a table with tabs, and returns each row's cells by the name of their column.
func rowsOf(t *testing.T, path string) []map[string]string {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(read(t, path)), "\n")
	header := strings.Split(lines[0], "\t")

	var rows []map[string]string
	for i, line := range lines[1:] {
		cells := strings.Split(line, "\t")
		if len(cells) != len(header) {
			t.Fatalf("%s:%d: %d cells, want %d", path, i+2, len(cells), len(header))
		}
		row := map[string]string{}
		for column, name := range header {
			row[name] = cells[column]
		}
		rows = append(rows, row)
	}
	return rows
}

func labelsOf(t *testing.T, class string) []label {
	t.Helper()
	var labels []label
	for _, row := range rowsOf(t, inRepository("testdata", "classes", class+".tsv")) {
		labels = append(labels, label{
			id:        row["id"],
			quick:     row["quick"] == "yes",
			status:    reports.Status(row["status"]),
			codes:     listIn(row["codes"]),
			pending:   listIn(row["pending"]),
			misjudged: listIn(row["misjudged"]),
		})
	}
	return labels
}

func listIn(cell string) []string {
	if cell == "-" || cell == "" {
		return nil
	}
	return strings.Split(cell, ",")
}

// labelsToMark returns the whole class in CI, and otherwise its quick part.
func labelsToMark(t *testing.T, class string) []label {
	t.Helper()
	labels := labelsOf(t, class)
	if exhaustive() {
		return labels
	}
	return slices.DeleteFunc(labels, func(l label) bool { return !l.quick })
}

// expectedCodes returns the codes that playmark gives today, known errors included, in order.
func (l label) expectedCodes() []string {
	var expected []string
	for _, code := range slices.Concat(l.codes, l.misjudged) {
		missed := slices.Contains(l.codes, code) && slices.Contains(l.misjudged, code)
		if !missed {
			expected = append(expected, code)
		}
	}
	slices.Sort(expected)
	return expected
}

// submissionIn stops the test if the program got no score.
func (l label) submissionIn(t *testing.T, results map[string]*reports.Submission) *reports.Submission {
	t.Helper()
	submission := results[l.id]
	if submission == nil || submission.Score == nil {
		t.Fatalf("%s was not marked: %+v", l.id, submission)
	}
	return submission
}

// checkCodes leaves out findings that are counted under another, and those of the ignored families.
func (l label) checkCodes(t *testing.T, submission *reports.Submission, ignoredFamilies ...string) {
	t.Helper()
	isIgnored := func(code string) bool {
		family, _, _ := strings.Cut(code, "/")
		return slices.Contains(ignoredFamilies, family)
	}
	var got []string
	for _, finding := range submission.Findings {
		if finding.SameCauseAs == "" && !isIgnored(finding.Code) {
			got = append(got, finding.Code)
		}
	}

	slices.Sort(got)
	if want := slices.DeleteFunc(l.expectedCodes(), isIgnored); !slices.Equal(got, want) {
		t.Errorf("%s: the codes are %v, want %v", l.id, got, want)
	}
}

// checkPending checks the status, and the marks that wait for a person outside the manual criteria.
func (l label) checkPending(t *testing.T, submission *reports.Submission) {
	t.Helper()
	if submission.Status != l.status {
		t.Errorf("%s: the status is %s, want %s", l.id, submission.Status, l.status)
	}

	var got []string
	var total games.Marks
	for _, criterion := range submission.Criteria {
		total += criterion.PendingMarks
		if criterion.Pending && !criterion.Manual {
			got = append(got, fmt.Sprintf("%s:%s", criterion.ID, criterion.PendingMarks))
		}
	}
	if !slices.Equal(got, l.pending) {
		t.Errorf("%s: pending are %v, want %v", l.id, got, l.pending)
	}
	if total != submission.PendingMarks {
		t.Errorf("%s: %s marks are pending, but its criteria have %s", l.id, submission.PendingMarks, total)
	}
}

// checkEveryLossIsExplained checks that the findings' prices add up to the marks lost.
func checkEveryLossIsExplained(t *testing.T, submission *reports.Submission) {
	t.Helper()
	var deducted games.Marks
	for _, finding := range submission.Findings {
		deducted += finding.Deduction
	}

	lost := submission.MaxScore - *submission.Score - submission.PendingMarks
	if lost != deducted {
		t.Errorf("%s: %s marks are lost, but %s deducted", submission.ID, lost, deducted)
	}
}
