package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"playmark/reports"
	"playmark/runner/internal/intake"
)

// A moodleFinder tells a group's submission from a participant's. Both come as a name and a number, and a group's
// number is often some participant's too, so the name decides.
type moodleFinder struct {
	*book
	byID        *idFinder
	nameColumn  int
	groupColumn int
	members     map[string][]row
}

func (b *book) newMoodleFinder(class []*reports.Submission, byID *idFinder) *moodleFinder {
	f := &moodleFinder{book: b, byID: byID, nameColumn: b.header.find("Full name"), groupColumn: b.header.find("Group")}
	if b.isTranslatedWorksheet() {
		f.nameColumn = 1
		f.groupColumn = f.columnOfGroups(class)
	}
	f.members = b.rowsBy(func(r row) string { return groupKey(r.at(f.groupColumn)) })
	return f
}

// columnOfGroups finds it in any language, as the one that names the most submissions.
func (f *moodleFinder) columnOfGroups(class []*reports.Submission) int {
	best, mostFound := noColumn, 0
	for column := f.nameColumn + 1; column < f.marksColumn; column++ {
		members := f.rowsBy(func(r row) string { return groupKey(r.at(column)) })
		found := 0
		for _, s := range class {
			if len(members[groupKey(s.Name)]) > 0 {
				found++
			}
		}
		if found > mostFound {
			best, mostFound = column, found
		}
	}
	return best
}

func (f *moodleFinder) claim(s *reports.Submission) claim {
	byID := f.byID.claim(s)
	isFromMoodle := intake.OriginOf(s.ReturnAs).FromMoodle
	if !isFromMoodle && len(byID.rows) > 0 {
		return byID
	}
	if members := f.members[groupKey(cmp.Or(s.Name, s.ID))]; len(members) > 0 {
		return f.groupClaim(members)
	}

	switch {
	case len(byID.rows) != 1 || f.mayBeOwner(byID.rows[0], s):
		return byID
	case f.groupColumn != noColumn:
		return claim{} // a group that this worksheet does not have
	}
	byID.doubt = fmt.Sprintf("participant %s is %s; a group needs a worksheet with the column Group",
		s.ID, byID.rows[0].at(f.nameColumn))
	return byID
}

// groupClaim doubts groups such as "A+" and "A-", whose folders may have one name.
func (f *moodleFinder) groupClaim(members []row) claim {
	c := claim{rows: members, isGroup: true}
	group := members[0].at(f.groupColumn)
	if i := slices.IndexFunc(members, func(r row) bool { return r.at(f.groupColumn) != group }); i >= 0 {
		c.doubt = fmt.Sprintf("it may be the group %q or %q", group, members[i].at(f.groupColumn))
	}
	return c
}

// mayBeOwner compares the names, where they can be compared. Under anonymous marking both are "Participant".
func (f *moodleFinder) mayBeOwner(r row, s *reports.Submission) bool {
	name := r.at(f.nameColumn)
	if shareAWord(s.Name, name) || shareAWord(s.Name, r.at(f.idColumn)) && f.groupColumn == noColumn {
		return true
	}
	mayBeGarbled := f.source.encoding.IsGuessed() && !isASCII(name) && !isASCII(s.Name)
	return f.groupColumn == noColumn && (name == "" || mayBeGarbled)
}

func (f *moodleFinder) notes() []string {
	return f.byID.notes()
}
