package scoring

import (
	"playmark/games"
	"playmark/reports"
)

// addUp works out a submission's sums from its criteria. Each percentage is of the marks that those have earned.
func addUp(s *reports.Submission, decided decisions, late delay) {
	var earned games.Marks
	for _, criterion := range s.Criteria {
		earned += criterion.Score
		s.MaxScore += criterion.MaxScore
		s.PendingMarks += criterion.PendingMarks
	}
	for _, adjustment := range decided.adjustments {
		s.Adjustment += adjustment.amount().Of(earned)
	}

	lateCost := late.cost
	if decided.late != nil {
		lateCost = *decided.late
	}
	s.LatePenalty = lateCost.Of(earned)
	s.Score = new(max(earned+s.Adjustment-s.LatePenalty, 0))
}

// openQuestions lists what a person has to decide, other than pending marks, before the score is final.
func openQuestions(decided decisions, late delay) []string {
	questions := decided.conflicts
	if late.isUncounted && decided.late == nil {
		questions = append(questions, reports.UncountedDays)
	}
	return questions
}

// settleStatus says whether a person is still needed, and if so always why.
func (s scorer) settleStatus(submission *reports.Submission) {
	unchecked := s.uncheckedCriteria(submission)
	hasLooked := len(submission.Overrides) > 0 && unchecked == nil

	switch {
	case submission.Error != "" && !hasLooked:
		submission.Status = reports.Errored
		submission.Score = nil // our failure is never a student's zero
	case len(submission.Undecided) > 0, len(submission.Review) > 0 && !hasLooked:
		submission.Status = reports.Review
	case unchecked != nil && !submission.Excused:
		submission.Status = reports.Review
		submission.Review = []string{"playmark could not check all of " + games.Some(unchecked) + "."}
	default:
		submission.Status = reports.Graded
	}
	submission.Reviewed = hasLooked
}

// uncheckedCriteria names the pending criteria that playmark was meant to mark.
func (s scorer) uncheckedCriteria(submission *reports.Submission) (ids []string) {
	for i, criterion := range submission.Criteria {
		if criterion.Pending && !criterion.Manual && !s.Rubric[i].Provisional {
			ids = append(ids, criterion.ID)
		}
	}
	return ids
}
