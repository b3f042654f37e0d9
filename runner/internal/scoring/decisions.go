package scoring

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
	"playmark/runner/internal/outcome"
	"playmark/scenarios"
)

// decisions are what people have settled about one submission. The zero value settles nothing.
type decisions struct {
	// criteria has marks by id, and prices by finding code.
	criteria, prices map[string]games.Marks
	passes           map[string]bool
	adjustments      []Override
	late             *scenarios.Amount
	excused          bool

	// conflicts names each mark on which people disagree, and disputed lists the criteria among them.
	conflicts, disputed []string

	listed []reports.Override
	// statements and edits are for the review page.
	statements []reports.Statement
	edits      []string
}

// decide works out what a student's rows add up to.
func (v *Overrider) decide(work Work, rows []Override) decisions {
	d := decisions{criteria: map[string]games.Marks{}, prices: map[string]games.Marks{}, passes: map[string]bool{}}
	for _, row := range rows {
		if row.isEdit() {
			d.edits = append(d.edits, row.Edit)
		}
	}

	groups := groupBy(standing(rows), statement.target)
	for _, t := range slices.SortedFunc(maps.Keys(groups), target.compare) {
		said := v.fitting(groups[t])
		for _, s := range said {
			d.statements = append(d.statements, v.forPage(work, s))
		}
		if o, isSaid := v.combine(said, &d); isSaid {
			d.listed = append(d.listed, v.listing(work, o))
			d.take(o, v.Rubric)
		}
	}
	return d
}

// fitting names the statements that the rubric or the work has no place for, and returns the others.
// Written rows come first, in their order, and then edits by their time.
func (v *Overrider) fitting(said []statement) []statement {
	slices.SortStableFunc(said, func(a, b statement) int { return strings.Compare(a.Edit, b.Edit) })
	return slices.DeleteFunc(said, func(s statement) bool {
		err := v.check(s.Override)
		if err != nil && s.value() != "" {
			v.sayf("warning: an earlier override is not applied: %v", err)
		}
		return err != nil
	})
}

// combine makes one override of all that stands about a target. Marks in dispute are left out of it.
func (v *Overrider) combine(said []statement, d *decisions) (o Override, isSaid bool) {
	parts := groupBy(said, func(s statement) bool { return s.isComment })
	marks, comments := parts[false], parts[true]

	disagrees := func(s statement) bool { return !s.agrees(marks[0].Override) }
	if slices.ContainsFunc(marks, disagrees) {
		v.noteConflict(marks, d)
		marks = nil
	}
	marks = slices.DeleteFunc(marks, func(s statement) bool { return s.Withdraws })
	comment := joinComments(comments)

	switch {
	case len(marks) > 0:
		latest := marks[len(marks)-1]
		o = latest.Override
		o.Source = latest.target().source
	case comment != "":
		o = comments[len(comments)-1].Override
		o.Marks, o.Withdraws, o.OutOf = nil, false, 0
	default:
		return o, false
	}
	o.Comment = comment
	return o, true
}

func (v *Overrider) noteConflict(marks []statement, d *decisions) {
	var sides, places []string
	for _, s := range marks {
		sides = append(sides, fmt.Sprintf("%s from %s", s.value(), cmp.Or(s.Marker, "a written file")))
		places = append(places, s.At.String())
	}
	t := marks[0].target()
	conflict := fmt.Sprintf("The markers' changes to %s conflict: %s.", t.criterion, strings.Join(sides, ", "))

	d.conflicts = append(d.conflicts, conflict)
	d.disputed = append(d.disputed, t.criterion)
	v.sayf("warning: conflict on the %s: %s (%s); none counts until you settle it, in the page or with a row",
		t, strings.Join(sides, ", "), strings.Join(places, ", "))
}

// joinComments leaves out a comment that another repeats or extends.
func joinComments(comments []statement) string {
	joined := ""
	for _, s := range comments {
		switch {
		case strings.Contains(s.Comment, joined):
			joined = s.Comment
		case !strings.Contains(joined, s.Comment):
			joined += " " + s.Comment
		}
	}
	return joined
}

// take lets an override's marks count.
func (d *decisions) take(o Override, rubric []scenarios.Criterion) {
	if o.Marks == nil {
		return
	}
	subject, name := subjectOf(o, rubric)
	switch subject {
	case aCriterion:
		d.criteria[name] = *o.Marks
	case aFinding:
		d.prices[name] = *o.Marks
	case aCase:
		d.passes[name] = *o.Marks > 0
	case anExcusal:
		d.excused = *o.Marks > 0
	case theLateness:
		d.late = new(o.amount())
	case anAdjustment:
		if !slices.ContainsFunc(d.adjustments, o.repeats) {
			d.adjustments = append(d.adjustments, o)
		}
	}
}

// repeats is true of two markers' written rows with the same adjustment, which format 1 counts once.
func (o Override) repeats(other Override) bool {
	return o.countsOnce() && other.countsOnce() && o.agrees(other)
}

func (o Override) countsOnce() bool {
	return !o.isEdit() && o.Criterion == scenarios.Adjustment && o.Source.File == ""
}

// listing returns an override as the results show it, and warns if its marker saw something else.
func (v *Overrider) listing(work Work, o Override) reports.Override {
	listed := reports.Override{
		Criterion:  o.target().criterion,
		Marks:      o.writtenMarks(),
		Comment:    o.Comment,
		Marker:     o.Marker,
		SHA256:     o.SHA256,
		Stale:      isStale(o, work),
		GivenOutOf: v.formerMaximum(o),
		Hidden:     v.isOfHiddenCase(work, o),
	}
	if o.Source.File != "" {
		listed.Source = &o.Source
	}

	if listed.Stale {
		v.sayf("warning: the submission of %s has changed since the override of its %s (%s)",
			o.ID, cmp.Or(listed.Criterion, "source"), o.At)
	}
	if listed.GivenOutOf != 0 {
		v.sayf("warning: the override of the %s (%s) gave %s when that was out of %s; it is now out of %s",
			o.target(), o.At, listed.Marks, listed.GivenOutOf, maximumOf(o, v.Rubric))
	}
	return listed
}

func (v *Overrider) isOfHiddenCase(work Work, o Override) bool {
	subject, name := subjectOf(o, v.Rubric)
	wasHidden := slices.ContainsFunc(work.Cases, func(c outcome.Case) bool { return c.Name == name && c.Hidden })
	return subject == aCase && (wasHidden || slices.Contains(v.HiddenCases, name))
}

// isStale says whether the marker saw another submission.
func isStale(o Override, work Work) bool {
	return !strings.HasPrefix(work.SHA256, o.SHA256)
}

// formerMaximum is 0 unless the marks were given under another maximum than today's.
func (v *Overrider) formerMaximum(o Override) games.Marks {
	maximum := maximumOf(o, v.Rubric)
	if maximum == 0 || maximum == o.OutOf {
		return 0
	}
	return o.OutOf
}

func (v *Overrider) forPage(work Work, s statement) reports.Statement {
	t := s.target()
	shown := reports.Statement{
		Criterion: t.criterion,
		IsComment: s.isComment,
		Value:     s.value(),
		Marker:    s.Marker,
		Version:   s.version(),
		Flagged:   isStale(s.Override, work) || !s.isComment && v.formerMaximum(s.Override) != 0,
		CountOnce: s.countsOnce(),
	}
	if t.criterion == scenarios.Adjustment {
		shown.Criterion = adjustmentPrefix + t.owner
	}
	if t.source.File != "" {
		shown.Source = t.source.String()
	}
	return shown
}
