package reports

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
)

// Status says how far a submission is marked.
type Status string

// The statuses.
const (
	Graded  Status = "graded" // manual criteria may still be pending
	Review  Status = "review" // a person decides
	Errored Status = "error"  // our fault, and never a zero
)

// Results are the marks of a class.
type Results struct {
	Title string `json:"-"`
	// Level is how much feedback shows.
	Level FeedbackLevel `json:"-"`
	// Rubric holds the criteria with nothing earned.
	Rubric []Criterion `json:"-"`
	// Shares runs parallel to Rubric.
	Shares  []CaseShares `json:"-"`
	Team    Team         `json:"-"`
	Colours Colours      `json:"-"`

	Format int `json:"format"`
	// Submissions are sorted by id.
	Submissions []*Submission `json:"submissions"`
}

// A Team is who marks the class in its pages.
type Team struct {
	// Folder tells this results folder from any other.
	Folder  string
	Markers []string
	// Shares gives each student's marker.
	Shares map[string]string
}

// A Submission is one student's result.
type Submission struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Late   bool   `json:"late"`
	SHA256 string `json:"sha256"`
	Status Status `json:"status"`
	// Score is what has been earned so far, or nil after an error.
	Score        *games.Marks `json:"score"`
	MaxScore     games.Marks  `json:"max_score"`
	PendingMarks games.Marks  `json:"pending_marks"`
	Criteria     []Criterion  `json:"criteria"`
	Findings     []Finding    `json:"findings"`
	// Cases has a verdict for each of the suite's cases.
	Cases []CaseVerdict `json:"cases,omitempty"`
	// Wording is what a person has to accept for the pending cases to pass.
	Wording []Renaming `json:"wording,omitempty"`

	// Adjustment is the sum of the markers' adjustments. LatePenalty comes off as well, and LateNote explains it.
	Adjustment  games.Marks `json:"adjustment,omitempty"`
	LatePenalty games.Marks `json:"late_penalty,omitempty"`
	LateNote    string      `json:"late_note,omitempty"`
	Excused     bool        `json:"excused,omitempty"`
	Overrides   []Override  `json:"overrides,omitempty"`
	// Undecided says why the score is not final even if no marks are pending.
	Undecided []string `json:"undecided,omitempty"`
	// Review says why a person has to look; Notes cost nothing.
	Review []string `json:"review,omitempty"`
	Notes  []string `json:"notes,omitempty"`
	Error  string   `json:"error,omitempty"`
	// ReviewOutput is what the program showed where the person is to judge it, unless a finding shows that.
	ReviewOutput []string `json:"review_output,omitempty"`
	// Repair shows the teacher's changes: the expected side is what was handed in.
	Repair []*Diff `json:"repair,omitempty"`

	// Sources holds the text of the files that were marked.
	Sources map[string]string `json:"-"`
	// ReturnAs starts the name under which the LMS takes this student's feedback.
	ReturnAs string `json:"-"`
	// Reviewed is set once a person has looked, and has decided all that playmark could not.
	Reviewed bool     `json:"-"`
	Workings Workings `json:"-"`
}

// UncountedDays is in [Submission.Undecided] while nothing says how late a submission was.
const UncountedDays = "It is late, but the download does not say by how many days."

// A Criterion is one line of the rubric, as it applies to a submission.
type Criterion struct {
	ID           string      `json:"id"`
	Title        string      `json:"title"`
	Score        games.Marks `json:"score"`
	MaxScore     games.Marks `json:"max_score"`
	Pending      bool        `json:"pending"`
	PendingMarks games.Marks `json:"pending_marks"`
	Manual       bool        `json:"manual,omitempty"`
	Overridden   bool        `json:"overridden,omitempty"`
}

// A Finding is a [games.Finding] with its price.
type Finding struct {
	games.Finding
	Rule string `json:"rule"`
	// Criterion is empty for advice.
	Criterion string      `json:"criterion"`
	Deduction games.Marks `json:"deduction"`
	// Least and Most are what it can cost. They differ if that depends on how often it shows.
	Least, Most games.Marks `json:"-"`
	Reproduce   string      `json:"reproduce"`
	Diffs       []*Diff     `json:"diffs,omitempty"`
	// OtherCases names the further cases that fail alike. Those that differ are also findings of their own.
	OtherCases []string `json:"other_cases,omitempty"`
	// Hidden is set if the evidence comes from a hidden case.
	Hidden bool `json:"hidden,omitempty"`
	// Overridden is set if a marker, and not the rubric, has said what it costs.
	Overridden bool `json:"overridden,omitempty"`
}

// needsPerson says whether there is more to do for a submission than its manual criteria.
func (s *Submission) needsPerson() bool {
	if s.Excused {
		return false
	}
	return s.Status != Graded || slices.ContainsFunc(s.Overrides, Override.isFlagged)
}

// lostMarks says whether the criterion stays short of its maximum, even if all that is pending is given.
func (c Criterion) lostMarks() bool {
	return c.Score+c.PendingMarks < c.MaxScore
}

// firstOfEachCode drops the later findings of a code; a submission can have several differing cases.
func firstOfEachCode(findings []Finding) []Finding {
	var firsts []Finding
	seen := map[string]bool{}
	for _, f := range findings {
		if !seen[f.Code] {
			firsts = append(firsts, f)
		}
		seen[f.Code] = true
	}
	return firsts
}

// distinctCodes is never nil, so that it is a list in JSON.
func distinctCodes(findings []Finding) []string {
	codes := []string{}
	for _, f := range firstOfEachCode(findings) {
		codes = append(codes, f.Code)
	}
	return codes
}

// A commonFinding counts the students who have a finding code.
type commonFinding struct {
	Code     string `json:"code"`
	Rule     string `json:"rule"`
	Students int    `json:"students"`
}

// commonFindings ranks the codes by how many students have them.
func (r *Results) commonFindings() []commonFinding {
	ranked := []commonFinding{}
	for _, s := range r.Submissions {
		for _, f := range firstOfEachCode(s.Findings) {
			i := slices.IndexFunc(ranked, func(c commonFinding) bool { return c.Code == f.Code })
			if i < 0 {
				ranked = append(ranked, commonFinding{Code: f.Code, Rule: f.Rule, Students: 1})
			} else {
				ranked[i].Students++
			}
		}
	}

	slices.SortFunc(ranked, func(a, b commonFinding) int {
		return cmp.Or(cmp.Compare(b.Students, a.Students), strings.Compare(a.Code, b.Code))
	})
	return ranked
}
