package scoring

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// An Override is a person's word on one criterion of one submission: one row of a file.
type Override struct {
	ID        string
	Criterion string
	// Marks is nil for a comment alone. For excused it is 1 or 0.
	Marks   *games.Marks
	Percent bool
	Comment string
	// Marker is the person who gave it.
	Marker string
	// SHA256 is that of the submission which the marker saw, or its beginning.
	SHA256 string
	At     games.Place
	// Origin is the file's path from the results folder, which tells it from others of the same name.
	Origin string
	// Via is the path from this results folder to the one that it was merged in from, if any.
	Via string
}

func (o Override) givesMarks() bool { return o.Marks != nil }

// agrees says whether two overrides give the same marks, or both give none.
func (o Override) agrees(other Override) bool {
	if o.Percent != other.Percent || o.givesMarks() != other.givesMarks() {
		return false
	}
	return !o.givesMarks() || *o.Marks == *other.Marks
}

// writtenMarks returns the marks as a file of overrides would give them.
func (o Override) writtenMarks() string {
	switch {
	case !o.givesMarks():
		return ""
	case o.Criterion == scenarios.Excused && *o.Marks > 0:
		return "yes"
	case o.Criterion == scenarios.Excused:
		return "no"
	case o.Percent:
		return o.Marks.String() + "%"
	}
	return o.Marks.String()
}

func (o Override) conflictWith(first Override) error {
	return o.At.Mistakef("the %s conflicts with %s", o.target(), first.At)
}

// A target is what an override is about: one criterion of one student.
type target struct{ id, criterion string }

func (o Override) target() target { return target{o.ID, o.Criterion} }

// String gives, for instance, "style of ann".
func (t target) String() string { return t.criterion + " of " + t.id }

func (t target) compare(other target) int {
	return cmp.Or(strings.Compare(t.id, other.id), strings.Compare(t.criterion, other.criterion))
}

// byTarget groups rows, and keeps their order in each group.
func byTarget(rows []Override) map[target][]Override {
	groups := map[target][]Override{}
	for _, row := range rows {
		groups[row.target()] = append(groups[row.target()], row)
	}
	return groups
}

// firstWithMarks returns the first row that is more than a comment.
func firstWithMarks(rows []Override) (Override, bool) {
	i := slices.IndexFunc(rows, Override.givesMarks)
	if i < 0 {
		return Override{}, false
	}
	return rows[i], true
}
