package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/reports"
)

// An idFinder finds the row with the submission's id.
type idFinder struct {
	exact map[string][]row
	// folded is in lower case, and holds only the rows that no submission has exactly.
	folded map[string][]row
	// repositories holds GitHub Classroom's rows. The members of a group share one.
	repositories map[string][]row
	// prefix is the assignment's name in clones called lab3-annash, if the gradebook has only the logins.
	prefix string
}

func (b *book) newIDFinder(class []*reports.Submission) *idFinder {
	isHandedIn := map[string]bool{}
	for _, s := range class {
		isHandedIn[s.ID] = true
	}
	repositoryColumn := b.header.find("student_repository_name")

	f := &idFinder{
		exact:        b.rowsBy(b.studentID),
		repositories: b.rowsBy(func(r row) string { return strings.ToLower(r.at(repositoryColumn)) }),
		folded: b.rowsBy(func(r row) string {
			if isHandedIn[b.studentID(r)] {
				return ""
			}
			return strings.ToLower(b.studentID(r))
		}),
	}
	if len(f.repositories) == 0 {
		f.prefix = f.assignmentPrefix(class)
	}
	return f
}

// assignmentPrefix returns the start, up to a hyphen, that most ids share and that is best left out to find their rows.
func (f *idFinder) assignmentPrefix(class []*reports.Submission) string {
	sharers, found := map[string]int{}, map[string]int{}
	for _, s := range class {
		for end := range len(s.ID) {
			if end > 0 && s.ID[end-1] != '-' {
				continue
			}
			sharers[s.ID[:end]]++
			if len(f.rowsWith(s.ID[end:])) > 0 {
				found[s.ID[:end]]++
			}
		}
	}

	best := ""
	for _, prefix := range slices.Sorted(maps.Keys(found)) {
		isShared := sharers[prefix] > max(1, len(class)/2)
		if isShared && found[prefix] > found[best] {
			best = prefix
		}
	}
	return best
}

func (f *idFinder) rowsWith(id string) []row {
	if rows := f.exact[id]; len(rows) > 0 {
		return rows
	}
	return f.folded[strings.ToLower(id)]
}

func (f *idFinder) claim(s *reports.Submission) claim {
	if rows := f.repositories[strings.ToLower(s.ID)]; len(rows) > 0 {
		return claim{rows: rows, isGroup: true}
	}
	return claim{rows: f.rowsWith(strings.TrimPrefix(s.ID, f.prefix))}
}

func (f *idFinder) notes() []string {
	if f.prefix == "" {
		return nil
	}
	return []string{fmt.Sprintf("the ids were matched without their %q", f.prefix)}
}
