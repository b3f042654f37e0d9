package reports

import (
	"fmt"
	"slices"
	"strings"
)

// Comment returns the feedback in brief, for a gradebook's cell.
func (r *Results) Comment(s *Submission) string {
	own := s.forStudent(r.Level)

	sentences := []string{own.scoreLine()}
	for _, f := range own.shownFindings() {
		if f.Deduction > 0 {
			heading := fmt.Sprintf("%s (%s):", f.Code, f.price())
			sentences = append(sentences, heading, f.Rule, f.Message, f.otherCasesNote())
		}
	}
	sentences = append(sentences, own.allRemarks()...)
	sentences = slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" })

	// Moodle shows the cell as HTML.
	return tagEscaper.Replace(SafeLine(strings.ReplaceAll(strings.Join(sentences, " "), "\n\n", " ")))
}
