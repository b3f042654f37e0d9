package reports

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
)

// This file holds the phrases that several formats share. None of them is escaped yet.

// totals counts the submissions by their status.
func (r *Results) totals() string {
	counts := map[Status]int{}
	toCheck := 0
	for _, s := range r.Submissions {
		counts[s.Status]++
		if s.Status == Graded && s.needsPerson() {
			toCheck++
		}
	}

	text := fmt.Sprintf("%s: %d graded, %d for review, %s",
		games.Count(len(r.Submissions), "submission"),
		counts[Graded],
		counts[Review],
		games.Count(counts[Errored], "error"))
	if toCheck > 0 {
		text += fmt.Sprintf("; %d of the graded also need a person's check", toCheck)
	}
	return text
}

// who names the student, as in "Ada Lovelace (al1), late".
func (s *Submission) who() string {
	who := s.ID
	if s.Name != "" {
		who = s.Name + " (" + s.ID + ")"
	}
	if s.Late {
		who += ", late"
	}
	return who
}

// scoreText is empty if there is no score, which must never read as a zero.
func (s *Submission) scoreText() string {
	if s.Score == nil {
		return ""
	}
	return s.Score.String()
}

// scoreLine tells the student their score.
func (s *Submission) scoreLine() string {
	switch {
	case s.Excused:
		return "Excused."
	case s.Score == nil:
		return "Not marked yet."
	case s.PendingMarks == 0 && len(s.Undecided) > 0:
		return fmt.Sprintf("%s of %s so far; a person has yet to settle it.", s.Score, s.MaxScore)
	case s.PendingMarks > 0:
		return fmt.Sprintf("%s of %s so far; a person has yet to mark %s more.", s.Score, s.MaxScore, s.PendingMarks)
	}
	return fmt.Sprintf("%s of %s.", s.Score, s.MaxScore)
}

const reviewPrefix = "For a person to review: "

// remarks returns, a sentence each, what is to be said besides the findings and the comments on lines.
func (s *Submission) remarks() []string {
	var remarks []string
	if s.Status == Errored {
		remarks = append(remarks, s.Error)
	}
	for _, reason := range s.openReasons() {
		remarks = append(remarks, reviewPrefix+reason)
	}
	if s.LateNote != "" {
		remarks = append(remarks, s.LateNote)
	}
	return slices.Concat(remarks, s.overrideRemarks(), s.Notes)
}

// openReasons says what a person has yet to decide.
func (s *Submission) openReasons() []string {
	switch {
	case s.Excused:
		return nil
	case s.Reviewed:
		return s.Undecided
	}
	return slices.Concat(s.Review, s.Undecided)
}

// standing says what a criterion has earned, or may yet earn.
func (c Criterion) standing() string {
	if c.Pending && c.Score > 0 {
		return fmt.Sprintf("%s of %s, and %s pending", c.Score, c.MaxScore, c.PendingMarks)
	}
	if c.Pending {
		return fmt.Sprintf("pending, up to %s of %s", c.PendingMarks, c.MaxScore)
	}
	return fmt.Sprintf("%s of %s", c.Score, c.MaxScore)
}

// price says what a finding costs, or why it costs nothing.
func (f Finding) price() string {
	switch {
	case f.Deduction > 0:
		return "-" + f.Deduction.String()
	case f.Overridden:
		return "no cost, as the marker decided"
	case f.SameCauseAs != "":
		return "counted under " + f.SameCauseAs
	case f.Criterion != "":
		return "no further cost"
	case f.callsForReview():
		return "for review"
	}
	return "advice"
}

// priceOnFewRuns is for a partial check, which cannot tell how often a fault shows in marking.
func (f Finding) priceOnFewRuns() string {
	if f.Least == f.Most {
		return f.price()
	}
	return fmt.Sprintf("costs %s to %s, by what the other runs show", f.Least, f.Most)
}

func (f Finding) callsForReview() bool {
	return games.CodeMatches("build/*", f.Code) || f.Code == games.Unreadable
}

// frequency is empty for a finding that had only one run in which to show.
func (f Finding) frequency() string {
	if f.TotalRuns <= 1 {
		return ""
	}
	return fmt.Sprintf("on %d of %d runs", f.FailedRuns, f.TotalRuns)
}

// typedNote gives the input that led to a difference.
func (d *Diff) typedNote() string {
	note := "typed: "
	if d.TypedBefore > 0 {
		note += "(" + games.Count(d.TypedBefore, "earlier line") + ") "
	}
	return note + `"` + strings.Join(d.Typed, `", "`) + `"`
}

// moreNote says what a diff leaves out. It is empty if that is nothing.
func (d *Diff) moreNote() string {
	switch {
	case d.Cut:
		return "the text goes on, and may differ further"
	case d.More > 0:
		return "and " + games.Count(d.More, "more differing line")
	}
	return ""
}
