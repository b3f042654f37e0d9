package games

// A Verdict is what is known about a program, before any rubric is applied.
type Verdict struct {
	Findings []Finding `json:"findings"`
	// Unchecked holds patterns of the codes that could be neither shown nor ruled out.
	Unchecked []string `json:"unchecked,omitempty"`
	// Review says why a person has to look at the program.
	Review []string `json:"review,omitempty"`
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
