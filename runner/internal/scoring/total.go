package scoring

import (
	"slices"

	"playmark/games"
	"playmark/reports"
)

// addUp works out a submission's sums and its status from its criteria.
func addUp(s *reports.Submission) {
	var earned, most, pending games.Marks
	for _, criterion := range s.Criteria {
		earned += criterion.Score
		most += criterion.MaxScore
		pending += criterion.PendingMarks
	}
	s.MaxScore = most
	s.PendingMarks = pending
	s.Score = new(max(earned+s.Adjustment, 0))

	s.Status = statusOf(s)
	if s.Status == reports.Errored {
		s.Score = nil // our failure is never a student's zero
	}
}

func statusOf(s *reports.Submission) reports.Status {
	switch {
	case isSettledByPerson(s):
		return reports.Graded
	case s.Error != "":
		return reports.Errored
	case len(s.Review) > 0:
		return reports.Review
	}
	return reports.Graded
}

// isSettledByPerson says whether someone has looked at a submission, and has decided all that playmark could not.
func isSettledByPerson(s *reports.Submission) bool {
	undecided := slices.ContainsFunc(s.Criteria, func(c reports.Criterion) bool { return c.Pending && !c.Manual })
	return len(s.Overrides) > 0 && !undecided
}
