package scoring

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
	"playmark/scenarios"
)

// Beside the rubric's own ids, adjustment and excused, these can stand in the column criterion.
const (
	findingPrefix = "finding:"
	casePrefix    = "case:"
	// adjustmentPrefix comes before the name of one of a student's adjustments, which is by default its marker's.
	adjustmentPrefix = scenarios.Adjustment + ":"
	lateness         = "late"
)

// Withdrawn stands in the column marks, to take back what was given.
const Withdrawn = "withdrawn"

// An Override is a person's word on one thing about one submission: one row of a file.
type Override struct {
	ID        string
	Criterion string
	// Marks is nil for a comment alone. For excused it is 1 or 0, and so it is for a verdict of pass or fail.
	Marks                       *games.Marks
	Percent, Verdict, Withdraws bool

	Comment string
	// Source is the line that the comment is about, if it has a file.
	Source games.Place
	// Marker is the person who gave it.
	Marker string

	// SHA256 is that of the submission which the marker saw, or its beginning. OutOf is the maximum that they saw.
	SHA256 string
	OutOf  games.Marks

	At games.Place
	// Origin is the file's path from the results folder, which tells it from others of the same name.
	Origin string
	// Via is the path from this results folder to the one that it was merged in from, if any.
	Via string

	// Edit identifies a row that the review page wrote, and is empty for a written one. Later edits sort later.
	Edit string
	// Replaces lists the versions that the edit's marker saw in its place.
	Replaces []string
	// Retired is set on an edit that a written row has replaced.
	Retired bool
	// EditsBefore counts the edits that a written row's marks came after, none of which can have seen it.
	EditsBefore int
}

func (o Override) isEdit() bool { return o.Edit != "" }

// givesMarks is also true of a withdrawal.
func (o Override) givesMarks() bool { return o.Marks != nil || o.Withdraws }

// agrees says whether two overrides give the same marks, or both give none.
func (o Override) agrees(other Override) bool { return o.writtenMarks() == other.writtenMarks() }

// writtenMarks returns the marks as a file of overrides would give them.
func (o Override) writtenMarks() string {
	switch {
	case o.Withdraws:
		return Withdrawn
	case o.Marks == nil:
		return ""
	case o.Criterion == scenarios.Excused:
		return either(*o.Marks > 0, "yes", "no")
	case o.Verdict:
		return either(*o.Marks > 0, "pass", "fail")
	}
	return o.amount().String()
}

func either(condition bool, ifTrue, ifFalse string) string {
	if condition {
		return ifTrue
	}
	return ifFalse
}

func (o Override) amount() scenarios.Amount {
	return scenarios.Amount{Value: *o.Marks, Percent: o.Percent}
}

func (o Override) conflictWith(first Override) error {
	return o.At.Mistakef("the %s conflicts with %s", o.target(), first.At)
}

// A target is what an override is about. It has one mark, and any number of comments.
type target struct {
	id, criterion string
	// owner tells a student's adjustments apart.
	owner string
	// source is set for an adjustment that is the cost of a comment on a line, and for any comment on one.
	source games.Place
}

// target returns what the row's marks are about.
func (o Override) target() target {
	name, isNamed := strings.CutPrefix(o.Criterion, adjustmentPrefix)
	switch {
	case isNamed:
		return target{id: o.ID, criterion: scenarios.Adjustment, owner: name, source: o.Source}
	case o.Criterion == scenarios.Adjustment:
		return target{id: o.ID, criterion: scenarios.Adjustment, owner: o.Marker, source: o.Source}
	}
	return target{id: o.ID, criterion: o.Criterion}
}

// String gives, for instance, "style of ann".
func (t target) String() string { return t.criterion + " of " + t.id }

func (t target) compare(other target) int {
	return cmp.Or(
		strings.Compare(t.id, other.id),
		strings.Compare(t.source.File, other.source.File),
		cmp.Compare(t.source.Line, other.source.Line),
		strings.Compare(t.criterion, other.criterion),
		strings.Compare(t.owner, other.owner),
	)
}

// byTarget groups rows, and keeps their order in each group.
func byTarget(rows []Override) map[target][]Override {
	return groupBy(rows, Override.target)
}

func groupBy[T any, Key comparable](values []T, key func(T) Key) map[Key][]T {
	groups := map[Key][]T{}
	for _, value := range values {
		groups[key(value)] = append(groups[key(value)], value)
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

// byKind parts the rows that people wrote from the edits that they made in the page.
func byKind(rows []Override) (written, edits []Override) {
	groups := groupBy(rows, Override.isEdit)
	return groups[false], groups[true]
}
