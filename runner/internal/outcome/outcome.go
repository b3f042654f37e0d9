// Package outcome holds what marking finds out about a program, before any rubric puts a price on it.
//
// Marking makes an [Outcome], the store keeps it, and scoring turns it into marks.
// With the type here, those three need not know each other.
package outcome

import (
	"playmark/games"
	"playmark/reports"
)

// An Outcome is what equal submissions share.
type Outcome struct {
	games.Verdict
	// Hidden lists the codes whose evidence comes from a hidden case.
	Hidden []string
	Cases  []Case
	// Wording pairs the program's messages with the reference's, where only a person can say that they mean the same.
	Wording []reports.Renaming
	// Error is a failure of playmark or of the machine.
	Error string
}

// A Case is the outcome of one of the suite's cases. One that is not listed could not be judged.
type Case struct {
	Name   string
	Hidden bool
	// Pending is set if a person has to judge it. Then it neither passed nor failed.
	Pending bool
	// FailedBy is the code of the finding that explains the failure, or empty if the case passed.
	FailedBy string
	// Difference and Diffs are set if that code is transcript/differs.
	Difference *games.Finding
	Diffs      []*reports.Diff
}
