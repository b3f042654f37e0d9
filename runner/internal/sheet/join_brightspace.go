package sheet

import (
	"fmt"
	"slices"
	"strings"

	"playmark/reports"
	"playmark/runner/internal/intake"
)

// A brightspaceFinder goes by the name, because the ids of a Brightspace download are in no column of its gradebook.
// Where the site adds a student number to the download's names, that comes first.
type brightspaceFinder struct {
	byID     *idFinder
	byName   map[string][]row
	byNumber map[string][]row
	// hasNumbers says that the gradebook knows the download's student numbers.
	hasNumbers bool
}

func (b *book) newBrightspaceFinder(class []*reports.Submission, byID *idFinder) (finder, error) {
	if !slices.ContainsFunc(class, isFromBrightspace) {
		return byID, nil
	}
	first, last := b.header.find("First Name"), b.header.find("Last Name")
	f := &brightspaceFinder{
		byID:   byID,
		byName: b.rowsBy(func(r row) string { return personKey(r.at(first) + " " + r.at(last)) }),
	}

	for _, column := range []int{b.header.find("OrgDefinedId"), b.header.find("Username"), b.idColumn} {
		f.byNumber = b.rowsBy(func(r row) string { return strings.ToLower(b.idIn(r, column)) })
		f.hasNumbers = slices.ContainsFunc(class, func(s *reports.Submission) bool { return len(f.numbered(s)) > 0 })
		if f.hasNumbers {
			return f, nil
		}
	}
	if first == noColumn || last == noColumn {
		return nil, b.mistake(b.header,
			"a Brightspace download is matched by name; export the grades with the columns Last Name and First Name")
	}
	return f, nil
}

func isFromBrightspace(s *reports.Submission) bool {
	return intake.OriginOf(s.ReturnAs).FromBrightspace
}

func (f *brightspaceFinder) numbered(s *reports.Submission) []row {
	return f.byNumber[strings.ToLower(intake.OriginOf(s.ReturnAs).StudentNumber)]
}

func (f *brightspaceFinder) claim(s *reports.Submission) claim {
	origin := intake.OriginOf(s.ReturnAs)
	if !origin.FromBrightspace {
		return f.byID.claim(s)
	}
	if f.hasNumbers && origin.StudentNumber != "" {
		return claim{rows: f.numbered(s)}
	}

	c := claim{rows: f.byName[personKey(s.Name)]}
	if len(c.rows) > 1 {
		c.doubt = fmt.Sprintf("the students on lines %d and %d both have that name", c.rows[0].line, c.rows[1].line)
	}
	return c
}

func (f *brightspaceFinder) notes() []string {
	return f.byID.notes()
}
