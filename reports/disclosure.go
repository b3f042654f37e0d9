package reports

import (
	"fmt"
	"slices"

	"playmark/games"
)

// A FeedbackLevel says how much a student is shown.
type FeedbackLevel string

// The levels. The zero value is FullFeedback.
const (
	FullFeedback FeedbackLevel = "full"
	OwnOutput    FeedbackLevel = "output"
	VerdictOnly  FeedbackLevel = "verdict"
)

// NotMarkedYet is the error of a submission that an interrupted run did not get to.
const NotMarkedYet = "Grading was interrupted before this submission was marked."

// forStudent returns a copy without what the level, or a hidden case, keeps back.
func (s *Submission) forStudent(level FeedbackLevel) *Submission {
	own := *s
	own.Findings = slices.Clone(s.Findings)
	for i, f := range own.Findings {
		f.Overridden = f.Overridden || s.Reviewed && f.callsForReview() && f.Criterion == ""
		own.Findings[i] = f.forStudent(level)
	}
	if level == VerdictOnly || s.Reviewed || s.Excused {
		own.ReviewOutput = nil
	}
	if own.Error != "" && own.Error != NotMarkedYet {
		own.Error = "The grader failed on this submission. That is not your fault, and no marks are lost by it."
	}
	return &own
}

func (f Finding) forStudent(level FeedbackLevel) Finding {
	switch {
	case f.Hidden:
		f = f.withoutEvidence()
		f.Message = "This showed in a hidden case."
	case level == VerdictOnly:
		f = f.withoutEvidence()
	case level == OwnOutput && f.Code == games.Differs:
		f.Message = fmt.Sprintf("Case %q does not give what is expected.", f.Case)
		f.Diffs = nil
	case f.Diffs != nil:
		f.Shown = "" // the diff holds it
	}
	return f
}

// withoutEvidence lists what is kept, so that a field added to findings stays back until it is named here.
func (f Finding) withoutEvidence() Finding {
	return Finding{
		Finding:    games.Finding{Code: f.Code, SameCauseAs: f.SameCauseAs},
		Rule:       f.Rule,
		Criterion:  f.Criterion,
		Deduction:  f.Deduction,
		Least:      f.Least,
		Most:       f.Most,
		Overridden: f.Overridden,
	}
}
