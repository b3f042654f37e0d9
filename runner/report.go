package runner

import (
	"cmp"

	"playmark/reports"
	"playmark/runner/internal/grading"
	"playmark/runner/internal/sheet"
)

// A Report merges results folders, applies a rubric and overrides, and writes the reports. It runs no program.
type Report struct {
	Dirs []string
	// Out is by default the one folder, or DefaultOut for several.
	Out string
	// Suite, if set, supplies a new rubric.
	Suite     string
	Overrides []string

	// Gradebook is the teacher's own export, to be filled in. Its columns are recognised unless they are named.
	Gradebook                       string
	Column, IDColumn, CommentColumn string
	Comments, Partial, Scale        bool

	Observer Observer
}

// Folder returns where the reports go.
func (r Report) Folder() string {
	if r.Out == "" && len(r.Dirs) == 1 {
		return r.Dirs[0]
	}
	return cmp.Or(r.Out, DefaultOut)
}

// Run writes the reports.
func (r Report) Run() (*reports.Results, error) {
	return grading.Report{
		Dirs:      r.Dirs,
		Out:       r.Folder(),
		Suite:     r.Suite,
		Overrides: r.Overrides,
		Gradebook: r.gradebook(),
		Comments:  r.Comments || r.CommentColumn != "",
		Observer:  r.Observer,
	}.Run()
}

func (r Report) gradebook() *sheet.Gradebook {
	if r.Gradebook == "" {
		return nil
	}
	return &sheet.Gradebook{
		Name:          r.Gradebook,
		Column:        r.Column,
		IDColumn:      r.IDColumn,
		CommentColumn: r.CommentColumn,
		Partial:       r.Partial,
		Scale:         r.Scale,
	}
}

// ReadResults reads the results.json of a results folder.
func ReadResults(dir string) (*reports.Results, error) { return grading.ReadResults(dir) }
