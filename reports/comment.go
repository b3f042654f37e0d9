package reports

import (
	"fmt"
	"strings"
)

// Comment returns the feedback in brief, for a gradebook's cell.
func (r *Results) Comment(s *Submission) string {
	own := s.forStudent(r.Level)

	sentences := []string{own.scoreLine()}
	for _, f := range own.Findings {
		if f.Deduction > 0 {
			deduction := fmt.Sprintf("%s (%s): %s %s", f.Code, f.price(), f.Rule, f.Message)
			sentences = append(sentences, strings.TrimSpace(deduction))
		}
	}
	sentences = append(sentences, own.remarks()...)

	// Moodle shows the cell as HTML.
	return tagEscaper.Replace(SafeLine(strings.Join(sentences, " ")))
}
