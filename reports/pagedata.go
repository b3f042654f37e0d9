package reports

import (
	"strings"

	"playmark/games"
)

// A pageClass is all that the page's scripts know. page/data.js declares the same types.
type pageClass struct {
	Title  string `json:"title"`
	Folder string `json:"folder"`
	// Marker is set in one marker's own page, and Markers in the teacher's.
	Marker  string   `json:"marker"`
	Markers []string `json:"markers"`

	Rubric    []pageCriterion `json:"rubric"`
	CaseNames []string        `json:"caseNames"`
	Groups    []*group        `json:"groups"`
	Identical [][]string      `json:"identical"`
	Students  []pageStudent   `json:"students"`
}

type pageCriterion struct {
	Criterion
	CaseShares
}

// A pageStudent is what the review page knows of a submission. It draws a student only when asked.
type pageStudent struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Late   bool   `json:"late"`
	SHA256 string `json:"sha256"`
	Marker string `json:"marker"`

	Workings
	// Unpassed has, by name, the code that each case failed by, or "" if it is pending.
	Unpassed [][2]string `json:"unpassed,omitempty"`
	Error    string      `json:"error,omitempty"`
	Review   []string    `json:"review,omitempty"`

	Evidence string            `json:"evidence"`
	Sources  map[string]string `json:"sources"`
	Blamed   []games.Place     `json:"blamed,omitempty"`
}

func (r *Results) pageClass() (pageClass, error) {
	class := pageClass{
		Title:     r.Title,
		Folder:    r.Team.Folder,
		Markers:   []string{},
		CaseNames: append([]string{}, r.caseNames()...), // the scripts want lists, never null
		Groups:    r.groups(),
		Identical: [][]string{},
		Students:  make([]pageStudent, len(r.Submissions)),
	}
	for i, criterion := range r.Rubric {
		class.Rubric = append(class.Rubric, pageCriterion{Criterion: criterion})
		if i < len(r.Shares) {
			class.Rubric[i].CaseShares = r.Shares[i]
		}
	}

	for i, s := range r.Submissions {
		student, err := r.pageStudent(s)
		if err != nil {
			return pageClass{}, err
		}
		class.Students[i] = student
	}
	return class, nil
}

func (r *Results) pageStudent(s *Submission) (pageStudent, error) {
	var evidence strings.Builder
	if err := pageTemplates().ExecuteTemplate(&evidence, "evidence", s); err != nil {
		return pageStudent{}, err
	}

	student := pageStudent{
		ID:       s.ID,
		Name:     SafeLine(s.Name),
		Late:     s.Late,
		SHA256:   s.SHA256,
		Marker:   r.Team.Shares[s.ID],
		Workings: s.Workings,
		Error:    SafeLine(s.Error),
		Evidence: evidence.String(),
		Sources:  r.shownSources(s),
	}
	for _, reason := range s.Review {
		student.Review = append(student.Review, Safe(reason))
	}
	for _, c := range s.Workings.Cases {
		if c.Status != Pass {
			student.Unpassed = append(student.Unpassed, [2]string{c.Name, c.Cause})
		}
	}
	for _, f := range s.Findings {
		if f.Source != nil {
			student.Blamed = append(student.Blamed, *f.Source)
		}
	}
	return student, nil
}
