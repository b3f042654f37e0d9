package reports

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"strings"

	"playmark/games"
)

// A reviewPage fills in index.html.
type reviewPage struct {
	Title  string
	Data   template.JS
	Script template.JS
	// ScriptHash lets only Script run, should any student's text ever slip through as markup.
	ScriptHash string
}

// WritePage writes the teacher's review page, which needs no other file and no network.
func (r *Results) WritePage(w io.Writer) error {
	class, err := newPageClass(r)
	if err != nil {
		return err
	}
	data, err := json.Marshal(class) // which escapes <, > and &
	if err != nil {
		return err
	}

	script := pageFile("marks.js") + pageFile("class.js") + pageFile("student.js")
	hash := sha256.Sum256([]byte(script))

	return pageTemplates().ExecuteTemplate(w, "index.html", reviewPage{
		Title:      r.Title,
		Data:       template.JS(data),
		Script:     template.JS(script),
		ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	})
}

// A pageClass is all that the page's scripts know.
type pageClass struct {
	Title    string          `json:"title"`
	Rubric   []Criterion     `json:"rubric"`
	Findings []commonFinding `json:"findings"`
	Cases    []*failedCase   `json:"cases"`
	Students []pageStudent   `json:"students"`
}

func newPageClass(r *Results) (pageClass, error) {
	students := make([]pageStudent, len(r.Submissions))
	for i, s := range r.Submissions {
		student, err := newPageStudent(s)
		if err != nil {
			return pageClass{}, err
		}
		students[i] = student
	}
	return pageClass{
		Title:    r.Title,
		Rubric:   r.Rubric,
		Findings: r.commonFindings(),
		Cases:    r.failedCases(),
		Students: students,
	}, nil
}

// A pageStudent is what the review page knows of a submission. It draws a student only when asked.
type pageStudent struct {
	ID          string            `json:"id"`
	Name        string            `json:"name"`
	Late        bool              `json:"late"`
	SHA256      string            `json:"sha256"`
	Status      Status            `json:"status"`
	NeedsPerson bool              `json:"needsPerson"`
	Criteria    []Criterion       `json:"criteria"`
	Overrides   []Override        `json:"overrides"`
	Codes       []string          `json:"codes"`
	Reason      string            `json:"reason"`
	Evidence    string            `json:"evidence"`
	Sources     map[string]string `json:"sources"`
	Blamed      []games.Place     `json:"blamed"`
}

func newPageStudent(s *Submission) (pageStudent, error) {
	var evidence strings.Builder
	if err := pageTemplates().ExecuteTemplate(&evidence, "evidence", s); err != nil {
		return pageStudent{}, err
	}

	return pageStudent{
		ID:          s.ID,
		Name:        SafeLine(s.Name),
		Late:        s.Late,
		SHA256:      s.SHA256,
		Status:      s.Status,
		NeedsPerson: s.needsPerson(),
		Criteria:    s.Criteria,
		Overrides:   append([]Override{}, s.Overrides...), // the scripts want a list, never null
		Codes:       distinctCodes(s.Findings),
		Reason:      s.queueReason(),
		Evidence:    evidence.String(),
		Sources:     s.shownSources(),
		Blamed:      s.blamedPlaces(),
	}, nil
}

// queueReason says in a line why a submission is in the review queue.
func (s *Submission) queueReason() string {
	remarks := s.remarks()
	if !s.needsPerson() || len(remarks) == 0 {
		return ""
	}
	return SafeLine(strings.TrimPrefix(remarks[0], reviewPrefix))
}

// maxSourceShown keeps one huge file from slowing the page for the whole class.
const maxSourceShown = 200 << 10

func (s *Submission) shownSources() map[string]string {
	shown := map[string]string{}
	for name, text := range s.Sources {
		if len(text) > maxSourceShown {
			text = text[:maxSourceShown] + "\n«the rest is left out»"
		}
		shown[name] = Safe(text)
	}
	return shown
}

func (s *Submission) blamedPlaces() []games.Place {
	places := []games.Place{}
	for _, f := range s.Findings {
		if f.Source != nil {
			places = append(places, *f.Source)
		}
	}
	return places
}
