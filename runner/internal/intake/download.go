package intake

import (
	"fmt"
	"slices"

	"playmark/games"
)

// Why an entry of an LMS's download is skipped.
const (
	notAStudents       = "its name is not that of a submission"
	laterAttemptCounts = "a later attempt counts"
)

// A download is a listing whose entries have been dealt out to students.
type download struct {
	// kind completes "this is ...".
	kind        string
	submissions []*Submission
	// skipped names the entries that are nobody's, each with the reason.
	skipped []string
	// doubts name the submissions whose owner or files are not certain.
	doubts []string
}

// submissionOf returns the student's submission. If it is new, from says where it was found.
func (d *download) submissionOf(student Student, from string) *Submission {
	for _, s := range slices.Backward(d.submissions) { // one student's entries mostly come together
		if s.ID == student.ID {
			s.Late = s.Late || student.Late
			return s
		}
	}
	s := &Submission{Student: student, from: from}
	d.submissions = append(d.submissions, s)
	return s
}

func (d *download) skip(name, reason string) {
	text := fmt.Sprintf("%s (%s)", name, reason)
	if !slices.Contains(d.skipped, text) {
		d.skipped = append(d.skipped, text)
	}
}

func (d *download) warn(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if !slices.Contains(d.doubts, text) {
		d.doubts = append(d.doubts, text)
	}
}

// summary tells the teacher what the download was taken for, and what became of the rest.
func (d *download) summary() []string {
	lines := []string{d.kind + " with " + games.Count(len(d.submissions), "submission")}
	for _, skipped := range d.skipped {
		lines = append(lines, "skipped "+skipped)
	}
	for _, doubt := range d.doubts {
		lines = append(lines, "warning: "+doubt)
	}
	return lines
}
