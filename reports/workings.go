package reports

import "playmark/games"

// Workings are what one submission's marks are made of. With them the review page adds up while a marker types.
type Workings struct {
	// IsAbsent is set for an excused student who handed in nothing.
	IsAbsent bool `json:"isAbsent,omitempty"`
	// Open says of each criterion whether it is a person's to mark, however its cases went.
	Open []bool `json:"open"`
	// Prices and Cases are as they were before any override.
	Prices []Price       `json:"prices,omitempty"`
	Cases  []CaseVerdict `json:"-"`
	// Waiting names the pending cases that hold up only their own share.
	Waiting []string `json:"waiting,omitempty"`
	// LateCost is what the policy charges, as an overrides file would give it.
	LateCost      string `json:"lateCost,omitempty"`
	LateUncounted bool   `json:"lateUncounted,omitempty"`

	// Statements are those that stand. Edits lists all that the folder has had from the page, standing or not.
	Statements []Statement `json:"statements,omitempty"`
	Edits      []string    `json:"edits,omitempty"`
}

// A Price is what the rubric charges for one finding, apart from the cases that fail by it.
type Price struct {
	Code string      `json:"code"`
	Cost games.Marks `json:"cost"`
	// Case is set for a differing case, whose finding goes if a marker passes it.
	Case string `json:"case,omitempty"`
	// Bearers has the index of each criterion that the finding can take marks from. Cost falls on the first.
	Bearers []int `json:"bearers"`
}

// A Statement is the marks or the comment of an override.
type Statement struct {
	Criterion string `json:"criterion"`
	Source    string `json:"source"`
	IsComment bool   `json:"isComment"`
	Value     string `json:"value"`
	Marker    string `json:"marker"`
	// Version is the name by which an edit says that it replaces this.
	Version string `json:"version"`
	// Flagged is set if the submission or the maximum has changed since.
	Flagged bool `json:"flagged,omitempty"`
	// CountOnce is set on adjustments that are one if they are equal.
	CountOnce bool `json:"countOnce,omitempty"`
}

// CaseShares says how a criterion's marks are shared out.
type CaseShares struct {
	Cases        []CaseShare `json:"cases,omitempty"`
	AllOrNothing bool        `json:"allOrNothing,omitempty"`
	Provisional  bool        `json:"provisional,omitempty"`
}

// A CaseShare is one case's weight in a criterion.
type CaseShare struct {
	Name   string      `json:"name"`
	Weight games.Marks `json:"weight"`
}
