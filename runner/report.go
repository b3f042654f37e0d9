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
	// Revert lists the students whose result is taken from Dirs, even over later work or a repair in Out.
	Revert []string
	// Markers, if not nil, shares the class among these people, with a page for each.
	Markers []string
	// Sources, if set, is a folder that gets each student's files.
	Sources string
	// Encoding names that of text files without a byte-order mark.
	Encoding string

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
	encoding, err := namedEncoding(r.Encoding)
	if err != nil {
		return nil, err
	}
	return grading.Report{
		Dirs:      r.Dirs,
		Out:       r.Folder(),
		Suite:     r.Suite,
		Overrides: r.Overrides,
		Revert:    r.Revert,
		Markers:   r.Markers,
		Sources:   r.Sources,
		Encoding:  encoding,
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
