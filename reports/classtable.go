package reports

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"playmark/games"
)

// WriteTable writes the class, and its findings and failed cases by how many students have them.
func (r *Results) WriteTable(w io.Writer, t Terminal) error {
	text := t.fit(r.classTable())

	for _, summary := range []table{r.findingsTable(), r.casesTable()} {
		if len(summary.rows) > 0 {
			text += t.fit(summary)
		}
	}

	_, err := io.WriteString(w, text+t.paragraph(r.totals(), ""))
	return err
}

// classTable has a row for each student.
func (r *Results) classTable() table {
	const nameColumn = 1
	class := table{
		header: []string{"id", "name", "status", "score", "pending", "findings"},
		colors: map[string]color{string(Review): yellow, string(Errored): red},
	}
	for _, s := range r.Submissions {
		class.add(s.idCell(), s.Name, string(s.Status), s.scoreCell(), s.PendingMarks.String(), s.findingsCell())
	}

	hasNames := slices.ContainsFunc(r.Submissions, func(s *Submission) bool { return s.Name != "" })
	if !hasNames {
		class.dropColumn(nameColumn)
	}
	return class
}

func (s *Submission) idCell() string {
	if s.Late {
		return s.ID + " (late)"
	}
	return s.ID
}

func (s *Submission) scoreCell() string {
	switch {
	case s.Excused:
		return "excused"
	case s.Score == nil:
		return ""
	}
	return s.Score.String() + "/" + s.MaxScore.String()
}

// findingsCell leaves out advice on layout, which is so common that it would bury the rest.
func (s *Submission) findingsCell() string {
	notable := slices.DeleteFunc(slices.Clone(s.Findings), Finding.isLayoutAdvice)
	return strings.Join(distinctCodes(notable), " ")
}

func (f Finding) isLayoutAdvice() bool {
	return f.Deduction <= 0 && games.CodeMatches("layout/*", f.Code)
}

// findingsTable has a row for each finding code that a student has.
func (r *Results) findingsTable() table {
	findings := table{header: []string{"finding", "students", "rule"}}
	for _, common := range r.commonFindings() {
		findings.add(common.Code, strconv.Itoa(common.Students), common.Rule)
	}
	return findings
}
