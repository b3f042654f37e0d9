package games

import "slices"

// A Verdict is what is known about a program, before any rubric is applied.
type Verdict struct {
	Findings []Finding `json:"findings"`
	// Unchecked holds patterns of the codes that could be neither shown nor ruled out.
	Unchecked []string `json:"unchecked,omitempty"`
	// Review says why a person has to look at the program.
	Review []string `json:"review,omitempty"`
	// ReviewOutput holds what the program showed where the person is to judge it.
	ReviewOutput []string `json:"review_output,omitempty"`
	// Notes are remarks that cost nothing.
	Notes []string `json:"notes,omitempty"`
}

// LeaveOpen records that the codes could not be checked, so that their marks wait for a person.
func (v *Verdict) LeaveOpen(why string, codes ...string) {
	v.Unchecked = append(v.Unchecked, codes...)
	v.Notes = append(v.Notes, why)
}

// SendToReview is like LeaveOpen for a program that a person has to look at as a whole.
func (v *Verdict) SendToReview(why string, codes ...string) {
	v.Unchecked = append(v.Unchecked, codes...)
	v.Review = append(v.Review, why)
}

// ShowToReviewer is like SendToReview, with the output that the person is to judge if no finding shows it.
func (v *Verdict) ShowToReviewer(why, output string, codes ...string) {
	v.SendToReview(why, codes...)
	if output != "" && !slices.Contains(v.ReviewOutput, output) {
		v.ReviewOutput = append(v.ReviewOutput, output)
	}
}
