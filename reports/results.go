package reports

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strconv"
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

	Format int `json:"format"`
	// Submissions are sorted by id.
	Submissions []*Submission `json:"submissions"`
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

	Adjustment games.Marks `json:"adjustment,omitempty"`
	Excused    bool        `json:"excused,omitempty"`
	Overrides  []Override  `json:"overrides,omitempty"`
	// Review says why a person has to look; Notes cost nothing.
	Review []string `json:"review,omitempty"`
	Notes  []string `json:"notes,omitempty"`
	Error  string   `json:"error,omitempty"`
	// Repair shows the teacher's changes: the expected side is what was handed in.
	Repair []*Diff `json:"repair,omitempty"`

	// Sources holds the text of the files that were marked.
	Sources map[string]string `json:"-"`
	// ReturnAs starts the name under which the LMS takes this student's feedback.
	ReturnAs string `json:"-"`
}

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
	Reproduce string      `json:"reproduce"`
	Diffs     []*Diff     `json:"diffs,omitempty"`
	// Hidden is set if the evidence comes from a hidden case.
	Hidden bool `json:"hidden,omitempty"`
}

// An Override is a person's word, as it was applied.
type Override struct {
	Criterion string `json:"criterion"`
	// Marks is as the overrides file would give it, and empty for a comment alone.
	Marks   string `json:"marks"`
	Comment string `json:"comment,omitempty"`
	Marker  string `json:"marker,omitempty"`
	SHA256  string `json:"sha256"`
	// Stale is set if the submission has changed since.
	Stale bool `json:"stale,omitempty"`
}

// needsPerson says whether there is more to do for a submission than its manual criteria.
func (s *Submission) needsPerson() bool {
	return !s.Excused && (s.Status != Graded || slices.ContainsFunc(s.Criteria, func(c Criterion) bool { return c.Pending && !c.Manual }) ||
		slices.ContainsFunc(s.Overrides, func(o Override) bool { return o.Stale }))
}

func (s *Submission) scoreText() string {
	if s.Score == nil {
		return ""
	}
	return s.Score.String()
}

// codes returns each code once; a submission can have several differing cases.
func (s *Submission) codes(keep func(Finding) bool) (codes []string) {
	for _, f := range s.Findings {
		if keep(f) && !slices.Contains(codes, f.Code) {
			codes = append(codes, f.Code)
		}
	}
	return codes
}

func anyFinding(Finding) bool { return true }

// ReadResults reads results.json.
func ReadResults(data []byte) (*Results, error) {
	var r Results
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &r)
	r.Submissions = slices.DeleteFunc(r.Submissions, func(s *Submission) bool { return s == nil })
	return &r, err
}

// WriteJSON writes results.json.
func (r *Results) WriteJSON(w io.Writer) error { return writeJSON(w, r) }

// CSVText keeps a spreadsheet from taking text for a formula.
func CSVText(text string) string {
	if trimmed := strings.TrimLeft(text, " \t\r\n"); trimmed != "" && strings.ContainsAny(trimmed[:1], "=+-@") {
		return "'" + text
	}
	return text
}

// FromCSVText is the reverse of [CSVText].
func FromCSVText(text string) string {
	if plain, ok := strings.CutPrefix(text, "'"); ok && CSVText(plain) == text {
		return plain
	}
	return text
}

// WriteCSV writes marks.csv. A criterion that is pending is left empty.
func (r *Results) WriteCSV(w io.Writer) error {
	rows := [][]string{{"id", "name", "late", "status", "score", "max_score", "pending_marks"}}
	for _, c := range r.Rubric {
		rows[0] = append(rows[0], CSVText(c.ID))
	}
	for _, s := range r.Submissions {
		row := []string{CSVText(SafeLine(s.ID)), CSVText(SafeLine(s.Name)), strconv.FormatBool(s.Late), string(s.Status), s.scoreText(), s.MaxScore.String(), s.PendingMarks.String()}
		for _, c := range s.Criteria {
			if row = append(row, c.Score.String()); c.Pending {
				row[len(row)-1] = ""
			}
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

type commonFinding struct {
	Code     string `json:"code"`
	Rule     string `json:"rule"`
	Students int    `json:"students"`
}

// commonFindings ranks the codes by how many students have them.
func (r *Results) commonFindings() []commonFinding {
	ranked := []commonFinding{}
	for _, s := range r.Submissions {
		for _, code := range s.codes(anyFinding) {
			i := slices.IndexFunc(ranked, func(c commonFinding) bool { return c.Code == code })
			if i < 0 {
				rule := s.Findings[slices.IndexFunc(s.Findings, func(f Finding) bool { return f.Code == code })].Rule
				i, ranked = len(ranked), append(ranked, commonFinding{Code: code, Rule: rule})
			}
			ranked[i].Students++
		}
	}
	slices.SortFunc(ranked, func(a, b commonFinding) int { return cmp.Or(b.Students-a.Students, strings.Compare(a.Code, b.Code)) })
	return ranked
}
