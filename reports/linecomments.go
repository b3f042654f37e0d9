package reports

import (
	"fmt"
	"strings"

	"playmark/games"
)

// A lineComment is what a marker said of one line, with the line.
type lineComment struct {
	Place games.Place
	// Code is empty if the submission has changed since, because the number may now be that of another line.
	Code   string
	Remark string
}

// lineComments are in the order of the source.
func (s *Submission) lineComments() []lineComment {
	var comments []lineComment
	for _, o := range s.Overrides {
		if o.Source == nil {
			continue
		}
		comment := lineComment{Place: *o.Source, Remark: o.remark()}
		if !o.Stale {
			comment.Code = s.codeAt(*o.Source)
		}
		comments = append(comments, comment)
	}
	return comments
}

// codeAt is empty for a line that the submission does not have.
func (s *Submission) codeAt(at games.Place) string {
	const maxChars = 200

	lines := strings.Split(s.Sources[at.File], "\n")
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	return fmt.Sprintf("%.*s", maxChars, strings.TrimSpace(lines[at.Line-1]))
}

// sourceLine quotes the line that a finding blames, after its place.
func (s *Submission) sourceLine(at *games.Place) string {
	return lineComment{Place: *at, Code: s.codeAt(*at)}.Quoted()
}

// Quoted gives the place and the code.
func (c lineComment) Quoted() string {
	if c.Code == "" {
		return c.Place.String()
	}
	return c.Place.String() + ": " + c.Code
}

// allRemarks is for formats that have only sentences.
func (s *Submission) allRemarks() []string {
	remarks := s.remarks()
	for _, comment := range s.lineComments() {
		remarks = append(remarks, comment.Place.String()+": "+comment.Remark)
	}
	return remarks
}
