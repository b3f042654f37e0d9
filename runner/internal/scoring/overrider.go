package scoring

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/scenarios"
)

// An Overrider checks overrides against a class, decides which are in force, and scores the class with them.
//
// A results folder remembers each row of each file apart, so that a change to one file leaves the others' rows
// alone. [Overrider.Import] and [Overrider.Merge] bring those rows up to date, and [Overrider.Apply] uses them.
type Overrider struct {
	scorer
	class map[string]Work
	// rubricBefore is the one under which the remembered rows were last applied.
	rubricBefore []scenarios.Criterion
	say          func(message string)
}

// NewOverrider returns an overrider that passes its remarks to say.
func NewOverrider(
	scheme Scheme, class []Work, rubricBefore []scenarios.Criterion, say func(message string),
) (*Overrider, error) {
	scorer, err := scheme.scorerFor(class)
	v := &Overrider{scorer: scorer, class: map[string]Work{}, rubricBefore: rubricBefore, say: say}
	for _, work := range class {
		v.class[work.ID] = work
	}
	return v, err
}

func (v *Overrider) sayf(format string, args ...any) { v.say(fmt.Sprintf(format, args...)) }

// A subject is the kind of thing that an override is about.
type subject int

const (
	unknownSubject subject = iota
	aCriterion
	aFinding
	aCase
	anAdjustment
	anExcusal
	theLateness
	// aLine is for a row with a source and no criterion.
	aLine
)

// subjectOf also returns the id, the code or the name that the row's criterion holds.
func subjectOf(o Override, rubric []scenarios.Criterion) (subject, string) {
	switch {
	case criterionIndex(rubric, o.Criterion) >= 0:
		return aCriterion, o.Criterion
	case strings.HasPrefix(o.Criterion, findingPrefix):
		return aFinding, strings.TrimPrefix(o.Criterion, findingPrefix)
	case strings.HasPrefix(o.Criterion, casePrefix):
		return aCase, strings.TrimPrefix(o.Criterion, casePrefix)
	case o.target().criterion == scenarios.Adjustment:
		return anAdjustment, ""
	case o.Criterion == scenarios.Excused:
		return anExcusal, ""
	case o.Criterion == lateness:
		return theLateness, ""
	case o.Criterion == "" && o.Source.File != "":
		return aLine, ""
	}
	return unknownSubject, ""
}

func criterionIndex(rubric []scenarios.Criterion, id string) int {
	return slices.IndexFunc(rubric, func(c scenarios.Criterion) bool { return c.ID == id })
}

// criterionIDs lists the plain words that an override can name.
func (v *Overrider) criterionIDs() []string {
	var ids []string
	for _, criterion := range v.Rubric {
		ids = append(ids, criterion.ID)
	}
	return append(ids, scenarios.Adjustment, scenarios.Excused, lateness)
}

// criterionMeant forgives the capital that a spreadsheet adds, and a blank after a colon.
func (v *Overrider) criterionMeant(written string) string {
	ids := v.criterionIDs()
	if slices.Contains(ids, written) {
		return written
	}
	for _, id := range ids {
		if strings.EqualFold(id, written) {
			return id
		}
	}

	kind, name, _ := strings.Cut(written, ":")
	prefix := strings.ToLower(strings.TrimSpace(kind)) + ":"
	if slices.Contains([]string{findingPrefix, casePrefix, adjustmentPrefix}, prefix) {
		return prefix + strings.TrimSpace(name)
	}
	return written
}

func (v *Overrider) studentIDs() []string { return slices.Sorted(maps.Keys(v.class)) }

// maximumOf returns what a row's marks are relative to, or 0 if they mean the same under any rubric.
func maximumOf(o Override, rubric []scenarios.Criterion) games.Marks {
	if o.Marks == nil || o.Percent {
		return 0
	}
	subject, id := subjectOf(o, rubric)
	switch subject {
	case aCriterion:
		return rubric[criterionIndex(rubric, id)].Marks
	case anAdjustment, aFinding, theLateness:
		if *o.Marks != 0 {
			return totalOf(rubric)
		}
	}
	return 0
}

func totalOf(rubric []scenarios.Criterion) (total games.Marks) {
	for _, criterion := range rubric {
		total += criterion.Marks
	}
	return total
}

// Apply returns the marks of the class under the rows. One that no longer fits is named, and left out.
func (v *Overrider) Apply(rows []Override) *reports.Results {
	rowsOf := groupBy(rows, func(row Override) string { return row.ID })
	class := maps.Clone(v.class)
	for id := range rowsOf {
		if _, handedIn := class[id]; !handedIn {
			class[id] = absentee(id)
		}
	}

	results := v.emptyResults()
	for _, id := range slices.Sorted(maps.Keys(class)) {
		decided := v.decide(class[id], rowsOf[id])
		if _, handedIn := v.class[id]; !handedIn && !decided.excused {
			continue
		}
		submission := v.submission(class[id], decided)
		v.warnOfBonus(submission, decided)
		results.Submissions = append(results.Submissions, submission)
	}
	return results
}

// absentee stands for a student who handed in nothing, and is only listed while excused.
func absentee(id string) Work {
	var work Work
	work.ID = id
	work.Notes = []string{"Nothing was handed in."}
	work.isAbsent = true
	return work
}

func (v *Overrider) warnOfBonus(s *reports.Submission, decided decisions) {
	if s.Score == nil || *s.Score <= s.MaxScore {
		return
	}
	bonus := slices.IndexFunc(decided.adjustments, func(o Override) bool { return *o.Marks > 0 })
	v.sayf("warning: %s: the adjustment gives %s %s of %s; a penalty needs a minus sign",
		decided.adjustments[bonus].At, s.ID, s.Score, s.MaxScore)
}
