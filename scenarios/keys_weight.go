package scenarios

import "playmark/games"

// weightFields say how a case takes part in marking.
var weightFields = fields[Case]{
	{
		name:  "weight",
		help:  "The case's share of the marks; 1 by default.",
		shape: "number",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.Weight = l.marks(p) },
	},
	{
		name:  "hidden",
		help:  "Keeps the case out of feedback and of the public copy of the suite.",
		shape: "flag",
		role:  changesFindings,
		read:  func(l *loader, c *Case, p pair) { c.Hidden = l.flag(p) },
	},
}

// byWeight returns the criterion in which each case is worth its weight.
func byWeight(cases []*Case) Criterion {
	criterion := Criterion{ID: "cases", Title: "The test cases"}
	for _, c := range cases {
		criterion.Marks += c.Weight
		criterion.Cases = append(criterion.Cases, Named[games.Marks]{Name: c.Name, Value: c.Weight})
	}
	return criterion
}
