package reports

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"playmark/games"
)

//go:embed page
var pageFiles embed.FS

func pageFile(name string) string {
	data, _ := pageFiles.ReadFile("page/" + name) // it is embedded
	return string(data)
}

var pages = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"style":      func() template.CSS { return template.CSS(pageFile("style.css")) },
		"safe":       Safe,
		"who":        (*Submission).who,
		"scoreLine":  (*Submission).scoreLine,
		"remarks":    (*Submission).remarks,
		"sourceLine": (*Submission).sourceLine,
		"standing":   Criterion.standing,
		"price":      Finding.price,
		"frequency":  Finding.frequency,
		"typedNote":  (*Diff).typedNote,
		"moreNote":   (*Diff).moreNote,
		"marked":     func(g *games.Grid, row, column int) bool { return slices.Contains(g.Marked, [2]int{row, column}) },
	}).ParseFS(pageFiles, "page/*.html"))
})

// WriteFeedbackPage writes one student's feedback as a page without scripts.
func (r *Results) WriteFeedbackPage(w io.Writer, s *Submission) error {
	return pages().ExecuteTemplate(w, "feedback.html", struct {
		Title string
		*Submission
	}{r.Title, s.forStudent(r.Level)})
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

// maxSourceShown keeps one huge file from slowing the page for the whole class.
const maxSourceShown = 200 << 10

func newPageStudent(s *Submission) (pageStudent, error) {
	p := pageStudent{
		ID: s.ID, Name: SafeLine(s.Name), Late: s.Late, SHA256: s.SHA256, Status: s.Status, NeedsPerson: s.needsPerson(), Criteria: s.Criteria,
		Overrides: append([]Override{}, s.Overrides...), Codes: append([]string{}, s.codes(anyFinding)...), Sources: map[string]string{}, Blamed: []games.Place{},
	}
	if remarks := s.remarks(); p.NeedsPerson && len(remarks) > 0 {
		p.Reason = SafeLine(strings.TrimPrefix(remarks[0], reviewPrefix))
	}
	for name, text := range s.Sources {
		if len(text) > maxSourceShown {
			text = text[:maxSourceShown] + "\n«the rest is left out»"
		}
		p.Sources[name] = Safe(text)
	}
	for _, f := range s.Findings {
		if f.Source != nil {
			p.Blamed = append(p.Blamed, *f.Source)
		}
	}
	var evidence strings.Builder
	err := pages().ExecuteTemplate(&evidence, "evidence", s)
	p.Evidence = evidence.String()
	return p, err
}

// WritePage writes the teacher's review page, which needs no other file and no network.
func (r *Results) WritePage(w io.Writer) error {
	data := struct {
		Title    string          `json:"title"`
		Rubric   []Criterion     `json:"rubric"`
		Findings []commonFinding `json:"findings"`
		Students []pageStudent   `json:"students"`
	}{r.Title, r.Rubric, r.commonFindings(), make([]pageStudent, len(r.Submissions))}
	for i, s := range r.Submissions {
		var err error
		if data.Students[i], err = newPageStudent(s); err != nil {
			return err
		}
	}
	// The page's policy lets only this script run, should any student's text ever slip through as markup.
	script := pageFile("marks.js") + pageFile("class.js") + pageFile("student.js")
	hash := sha256.Sum256([]byte(script))
	encoded, err := json.Marshal(data) // which escapes <, > and &
	if err != nil {
		return err
	}
	return pages().ExecuteTemplate(w, "index.html", struct {
		Title, ScriptHash string
		Data, Script      template.JS
	}{r.Title, base64.StdEncoding.EncodeToString(hash[:]), template.JS(encoded), template.JS(script)})
}
