package scoring

import (
	"maps"
	"slices"
	"strings"

	"playmark/reports"
	"playmark/scenarios"
)

// Apply changes the marks. A remembered row that a new rubric has no place for is named, and left out.
func (v *Overrider) Apply(rows []Override) {
	var adjustments []Override
	for _, o := range combine(rows) {
		if err := v.check(o); err != nil {
			v.sayf("warning: an earlier override is not applied: %v", err)
			continue
		}

		submission := v.class[o.ID]
		v.list(submission, o)
		switch {
		case !o.givesMarks():
		case o.Criterion == scenarios.Adjustment:
			adjustments = append(adjustments, o)
		case o.Criterion == scenarios.Excused:
			submission.Excused = *o.Marks > 0
		default:
			v.setCriterion(o)
		}
		addUp(submission)
	}

	// These come last, because a percentage is of the marks that the other overrides leave.
	for _, o := range adjustments {
		v.adjust(v.class[o.ID], o)
	}
}

// list adds an override to those that the submission shows.
func (v *Overrider) list(submission *reports.Submission, o Override) {
	stale := !strings.HasPrefix(submission.SHA256, o.SHA256)
	if stale {
		v.sayf("warning: the submission of %s has changed since the override of its %s (%s)", o.ID, o.Criterion, o.At)
	}
	submission.Overrides = append(submission.Overrides, reports.Override{
		Criterion: o.Criterion,
		Marks:     o.writtenMarks(),
		Comment:   o.Comment,
		Marker:    o.Marker,
		SHA256:    o.SHA256,
		Stale:     stale,
	})
}

func (v *Overrider) setCriterion(o Override) {
	criterion := v.criterion(o)
	criterion.Score = *o.Marks
	criterion.Pending = false
	criterion.PendingMarks = 0
	criterion.Overridden = true
}

func (v *Overrider) adjust(s *reports.Submission, o Override) {
	s.Adjustment = *o.Marks
	if o.Percent && s.Score != nil {
		s.Adjustment = s.Score.Share(*o.Marks, hundredPerCent)
	}
	addUp(s)

	if s.Score != nil && *s.Score > s.MaxScore {
		v.sayf("warning: %s: the adjustment gives %s %s of %s; a penalty needs a minus sign",
			o.At, s.ID, s.Score, s.MaxScore)
	}
}

// combine returns one override for each target, with the comments of all its rows.
func combine(rows []Override) []Override {
	groups := byTarget(rows)
	var combined []Override
	for _, t := range slices.SortedFunc(maps.Keys(groups), target.compare) {
		o := decidingRow(groups[t])
		o.Comment = joinComments(groups[t])
		combined = append(combined, o)
	}
	return combined
}

// decidingRow returns the latest row with marks, or else the latest. It says which submission was seen.
func decidingRow(rows []Override) Override {
	for _, row := range slices.Backward(rows) {
		if row.givesMarks() {
			return row
		}
	}
	return rows[len(rows)-1]
}

// joinComments leaves out a comment that another repeats or extends.
func joinComments(rows []Override) string {
	joined := ""
	for _, row := range rows {
		switch {
		case strings.Contains(row.Comment, joined):
			joined = row.Comment
		case !strings.Contains(joined, row.Comment):
			joined += " " + row.Comment
		}
	}
	return joined
}
