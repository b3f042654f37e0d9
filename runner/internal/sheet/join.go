package sheet

import (
	"fmt"
	"strings"

	"playmark/reports"
)

// A join says which submission belongs in which row of a gradebook.
type join struct {
	matches []match
	// doubts name the submissions whose row is not certain, each with the reason.
	doubts []string
	// notes say how the rows were found, where that was not by the id.
	notes []string
	// The ids that only one side has.
	withoutSubmission, withoutRow []string
}

type match struct {
	row        row
	submission *reports.Submission
	// name is what messages call the row's student.
	name string
}

// A claim lists the rows that one submission may belong in. Only a group's has several that are certain.
type claim struct {
	rows    []row
	isGroup bool
	doubt   string
}

// A finder finds a submission's rows in one LMS's gradebook.
type finder interface {
	claim(*reports.Submission) claim
	notes() []string
}

func (b *book) finder(class []*reports.Submission) (finder, error) {
	byID := b.newIDFinder(class)
	switch b.lms {
	case moodle:
		return b.newMoodleFinder(class, byID), nil
	case brightspace:
		return b.newBrightspaceFinder(class, byID)
	}
	return byID, nil
}

func (b *book) join(class []*reports.Submission) (join, error) {
	find, err := b.finder(class)
	if err != nil {
		return join{}, err
	}
	j := join{notes: find.notes()}

	// By the line of their row.
	claimants := map[int][]*reports.Submission{}
	inDoubt := map[int]bool{}
	for _, s := range class {
		c := find.claim(s)
		switch {
		case c.doubt != "":
			j.doubts = append(j.doubts, fmt.Sprintf("%s (%s)", label(s), c.doubt))
		case len(c.rows) == 0:
			j.withoutRow = append(j.withoutRow, label(s))
		case len(c.rows) > 1 && !c.isGroup:
			return join{}, b.mistake(c.rows[1], "the id %q is also on line %d", b.studentID(c.rows[1]), c.rows[0].line)
		}
		for _, r := range c.rows {
			if c.doubt == "" {
				claimants[r.line] = append(claimants[r.line], s)
			} else {
				inDoubt[r.line] = true
			}
		}
	}

	for _, r := range b.body {
		if err := j.add(b, r, claimants[r.line], inDoubt[r.line]); err != nil {
			return join{}, err
		}
	}
	if len(j.matches) == 0 && len(j.doubts) == 0 {
		const noMatch = "the column %q holds none of the submissions' ids; name another with --id-column"
		return join{}, b.mistake(b.header, noMatch, b.header.at(b.idColumn))
	}
	return j, nil
}

// add accounts for one row.
func (j *join) add(b *book, r row, claimants []*reports.Submission, inDoubt bool) error {
	id := b.studentID(r)
	switch {
	case len(claimants) > 1:
		j.doubts = append(j.doubts, fmt.Sprintf("%s (each of them fits line %d)", labels(claimants), r.line))
	case len(claimants) == 1:
		if max(b.marksColumn, b.commentColumn) >= len(r.cells) {
			return b.mistake(r, "the row has fewer cells than the header")
		}
		j.matches = append(j.matches, match{row: r, submission: claimants[0], name: id})
	case id != "" && !inDoubt:
		j.withoutSubmission = append(j.withoutSubmission, id)
	}
	return nil
}

// label adds the name to an id that means nothing to a teacher.
func label(s *reports.Submission) string {
	if s.Name == "" || s.Name == s.ID {
		return s.ID
	}
	return s.ID + " " + s.Name
}

func labels(submissions []*reports.Submission) string {
	var all []string
	for _, s := range submissions {
		all = append(all, label(s))
	}
	return strings.Join(all, " and ")
}

// rowsBy indexes the rows that have a key.
func (b *book) rowsBy(key func(row) string) map[string][]row {
	rows := map[string][]row{}
	for _, r := range b.body {
		if k := key(r); k != "" {
			rows[k] = append(rows[k], r)
		}
	}
	return rows
}
