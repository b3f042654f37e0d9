package reports

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Pending is the status of a case that a person has to judge, or that was never run.
const Pending CaseStatus = "pending"

// A CaseVerdict is how one of the suite's cases went for one student.
type CaseVerdict struct {
	Name string `json:"name"`
	// Status is [Pass], [Fail] or [Pending].
	Status CaseStatus `json:"status"`
	// Symptom is equal for students who fail the case in the same way.
	Symptom string `json:"-"`
	// Cause is the code of the finding that it fails by.
	Cause string `json:"-"`
}

// HasCases says whether the suite has any, as opposed to only an examiner.
func (r *Results) HasCases() bool {
	return len(r.caseNames()) > 0
}

// caseNames relies on every submission having a verdict for each case, in the same order.
func (r *Results) caseNames() []string {
	if len(r.Submissions) == 0 {
		return nil
	}
	var names []string
	for _, c := range r.Submissions[0].Cases {
		names = append(names, c.Name)
	}
	return names
}

// WriteCasesCSV writes cases.csv: a row for each student, and a column for each case.
func (r *Results) WriteCasesCSV(w io.Writer) error {
	header := []string{"id"}
	for _, name := range r.caseNames() {
		header = append(header, CSVText(SafeLine(name)))
	}

	rows := [][]string{header}
	for _, s := range r.Submissions {
		row := []string{CSVText(SafeLine(s.ID))}
		for _, c := range s.Cases {
			row = append(row, string(c.Status))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// A failedCase counts the students by how one case went.
type failedCase struct {
	Name    string `json:"name"`
	Failed  int    `json:"failed"`
	Passed  int    `json:"passed"`
	Pending int    `json:"pending"`
	// Suspect is set if nobody passes it, and most fail it in one way. The rest have faults of their own as well.
	Suspect bool `json:"suspect"`

	symptoms map[string]int
	// failedAlike counts those with the commonest symptom.
	failedAlike int
}

// failedCases ranks the cases that anyone fails by how many do. It is never nil, so that it is a list in JSON.
func (r *Results) failedCases() []*failedCase {
	ranked := []*failedCase{}
	byName := map[string]*failedCase{}
	for _, s := range r.Submissions {
		for _, verdict := range s.Cases {
			if byName[verdict.Name] == nil {
				byName[verdict.Name] = &failedCase{Name: verdict.Name, symptoms: map[string]int{}}
				ranked = append(ranked, byName[verdict.Name])
			}
			byName[verdict.Name].count(verdict)
		}
	}

	ranked = slices.DeleteFunc(ranked, func(c *failedCase) bool { return c.Failed == 0 })
	slices.SortStableFunc(ranked, func(a, b *failedCase) int { return cmp.Compare(b.Failed, a.Failed) })
	return ranked
}

func (c *failedCase) count(verdict CaseVerdict) {
	switch verdict.Status {
	case Pass:
		c.Passed++
	case Fail:
		c.Failed++
		c.symptoms[verdict.Symptom]++
		c.failedAlike = max(c.failedAlike, c.symptoms[verdict.Symptom])
	default:
		c.Pending++
	}

	mostFailAlike := c.failedAlike > max(c.Failed-c.failedAlike+c.Pending, 1)
	c.Suspect = c.Passed == 0 && mostFailAlike
}

// maxCasesNamed bounds a table or a list of cases. All of them are in cases.csv.
const maxCasesNamed = 20

// casesTable has a row for each of the cases that most students fail.
func (r *Results) casesTable() table {
	cases := table{header: []string{"case", "fail", "pass", "pending"}}
	ranked := r.failedCases()
	for _, c := range ranked[:min(len(ranked), maxCasesNamed)] {
		cases.add(c.Name, strconv.Itoa(c.Failed), strconv.Itoa(c.Passed), strconv.Itoa(c.Pending))
	}
	return cases
}

// SuspectCases says which cases every student fails, most in the same way, or "" if there are none.
func (r *Results) SuspectCases() string {
	var names []string
	for _, c := range r.failedCases() {
		if c.Suspect {
			names = append(names, c.Name)
		}
	}
	if names == nil {
		return ""
	}

	return fmt.Sprintf("every student fails %s, all or most in the same way, so the suite is the likelier cause; "+
		"check the input and what is expected (typed lines are part of the screen, unless a case has stdin or "+
		"echo: false)", namedCases(names))
}

// namedCases gives, for instance, `cases "a", "b" and 3 more`.
func namedCases(names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), maxCasesNamed)] {
		quoted = append(quoted, strconv.Quote(name))
	}

	list := strings.Join(quoted, ", ")
	if len(names) > maxCasesNamed {
		list += fmt.Sprintf(" and %d more", len(names)-maxCasesNamed)
	}
	if len(names) == 1 {
		return "case " + list
	}
	return "cases " + list
}
