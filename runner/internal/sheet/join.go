package sheet

import "playmark/reports"

// A join says which submission belongs in which row of a gradebook.
type join struct {
	matches []match
	// The ids that only one side has.
	withoutSubmission, withoutRow []string
}

type match struct {
	row        row
	submission *reports.Submission
}

func (b *book) join(class []*reports.Submission) (join, error) {
	byID := map[string]*reports.Submission{}
	for _, s := range class {
		byID[s.ID] = s
	}

	var j join
	lineOf := map[string]int{}
	for _, r := range b.body {
		id := b.studentID(r)
		switch {
		case id == "":
		case byID[id] == nil:
			j.withoutSubmission = append(j.withoutSubmission, id)
		case lineOf[id] > 0:
			return join{}, b.mistake(r, "the id %q is also on line %d", id, lineOf[id])
		case max(b.marksColumn, b.commentColumn) >= len(r.cells):
			return join{}, b.mistake(r, "the row has fewer cells than the header")
		default:
			lineOf[id] = r.line
			j.matches = append(j.matches, match{row: r, submission: byID[id]})
		}
	}
	if len(j.matches) == 0 {
		const noMatch = "the column %q holds none of the submissions' ids; name another with --id-column"
		return join{}, b.mistake(b.header, noMatch, b.header.at(b.idColumn))
	}

	for _, s := range class {
		if lineOf[s.ID] == 0 {
			j.withoutRow = append(j.withoutRow, s.ID)
		}
	}
	return j, nil
}
