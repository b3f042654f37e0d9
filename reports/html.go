package reports

import (
	"embed"
	"html/template"
	"io"
	"sync"
)

//go:embed page
var pageFiles embed.FS

func pageFile(name string) string {
	data, _ := pageFiles.ReadFile("page/" + name) // it is embedded
	return string(data)
}

// pageTemplates are parsed on first use, because most commands write no page.
var pageTemplates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{
		"style":        func(name string) template.CSS { return template.CSS(pageFile(name)) },
		"safe":         Safe,
		"marked":       isMarkedCell,
		"who":          (*Submission).who,
		"scoreLine":    (*Submission).scoreLine,
		"remarks":      (*Submission).remarks,
		"lineComments": (*Submission).lineComments,
		"cases":        Finding.casesShown,
		"sourceLine":   (*Submission).sourceLine,
		"findings":     (*Submission).shownFindings,
		"otherCases":   Finding.otherCasesNote,
		"standing":     Criterion.standing,
		"price":        Finding.price,
		"frequency":    Finding.frequency,
		"typedNote":    (*Diff).typedNote,
		"moreNote":     (*Diff).moreNote,
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(pageFiles, "page/*.html"))
})

// A feedbackPage fills in feedback.html.
type feedbackPage struct {
	Title string
	*Submission
}

// WriteFeedbackPage writes one student's feedback as a page without scripts.
func (r *Results) WriteFeedbackPage(w io.Writer, s *Submission) error {
	page := feedbackPage{Title: r.Title, Submission: s.forStudent(r.Level)}
	return pageTemplates().ExecuteTemplate(w, "feedback.html", page)
}
