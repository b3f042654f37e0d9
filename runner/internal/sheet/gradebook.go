package sheet

import (
	"fmt"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
)

// A Gradebook says how to fill in a teacher's own export.
type Gradebook struct {
	Name string
	Data []byte
	// Encoding is that of a file without a byte-order mark, if the teacher has named one.
	Encoding textfile.Encoding
	// Column, IDColumn and CommentColumn are empty where they are to be recognised.
	Column, IDColumn, CommentColumn string
	// Comment, if not nil, gives the text for the comment column.
	Comment func(*reports.Submission) string
	// Partial enters what has been earned so far for a student with pending marks.
	Partial bool
	// Scale converts the marks to the maximum that the gradebook states.
	Scale bool
}

// What a cell of marks may say in place of a number, in lower case.
var (
	excusals     = []string{"ex", "excused", "exempt", "exempted"}
	placeholders = []string{"", "-", "needs grading", "in progress"}
)

// A filling collects the edits to one gradebook, and what to tell the teacher about them.
type filling struct {
	options Gradebook
	book    *book
	maximum games.Marks

	edits   []edit
	remarks []string
	// replaced lists the marks that were in the gradebook, and are now others.
	replaced []string
}

// Fill returns the gradebook with the marks entered and no other byte changed.
// Its remarks say whose marks it replaced, and who was left out and why.
func (g Gradebook) Fill(class []*reports.Submission) (filled []byte, remarks []string, err error) {
	b, err := g.open(class)
	if err != nil {
		return nil, nil, err
	}
	f := &filling{options: g, book: b, maximum: parseMaximum(b.statedMaximum())}
	if err := f.checkMaximum(class); err != nil {
		return nil, nil, err
	}
	joined, err := b.join(class)
	if err != nil {
		return nil, nil, err
	}

	if b.source.encoding.IsGuessed() {
		f.remark("warning: %s", textfile.LatinWarning)
	}
	f.remarks = append(f.remarks, joined.notes...)
	if err := f.enterAll(joined.matches); err != nil {
		return nil, nil, err
	}
	f.list("replaced", f.replaced)
	for _, doubt := range joined.doubts {
		f.remark("warning: not entered, as the student is not certain: %s", doubt)
	}
	f.list("no submission, so left as they were", joined.withoutSubmission)
	f.list("not in the gradebook", joined.withoutRow)

	filled, err = b.edited(f.edits)
	return filled, f.remarks, err
}

func (f *filling) checkMaximum(class []*reports.Submission) error {
	isStated := f.maximum > 0
	if f.options.Scale && !isStated {
		return f.book.mistake(f.book.header,
			"--scale needs the maximum, from the column's title, a row Points Possible or a column Maximum Grade")
	}

	var outOf games.Marks
	for _, s := range class {
		outOf = max(outOf, s.MaxScore)
	}
	if isStated && outOf > 0 && f.maximum != outOf && !f.options.Scale {
		f.remark("warning: the gradebook is out of %s, but the marks are out of %s; --scale converts them",
			f.maximum, outOf)
	}
	return nil
}

func (f *filling) enterAll(matches []match) error {
	var final []match
	for _, m := range matches {
		reason := f.reasonToLeave(m)
		switch {
		case reason != "":
			f.leave(m, reason)
		case m.submission.Excused:
			f.setMarks(m, f.book.lms.excused)
		default:
			final = append(final, m)
		}
	}

	sign, err := f.decimalSignFor(final)
	if err != nil {
		return err
	}
	for _, m := range final {
		f.setMarks(m, strings.Replace(f.marksOf(m.submission).String(), ".", sign, 1))
		if err := f.addComment(m); err != nil {
			return err
		}
	}
	return nil
}

// reasonToLeave is empty if the student's result can go into the cell.
func (f *filling) reasonToLeave(m match) string {
	s := m.submission
	isExcusedThere := slices.Contains(excusals, strings.ToLower(m.row.at(f.book.marksColumn)))
	switch {
	case s.Excused && f.book.lms.excused == "":
		return "excused, which " + f.book.lms.book + " cannot say"
	case s.Excused:
		return ""
	case isExcusedThere:
		return "excused in the gradebook; empty the cell to enter the marks"
	case s.Error == reports.NotMarkedYet && s.Score == nil:
		return "not marked yet"
	case s.Score == nil:
		return "playmark failed on it"
	case len(s.Undecided) > 0:
		return strings.Join(s.Undecided, " ")
	case s.PendingMarks > 0 && !f.options.Partial:
		return s.PendingMarks.String() + " marks are pending"
	}
	return ""
}

func (f *filling) marksOf(s *reports.Submission) games.Marks {
	if f.options.Scale && s.MaxScore > 0 {
		return f.maximum.Share(*s.Score, s.MaxScore)
	}
	return *s.Score
}

// decimalSignFor asks the gradebook only if one of the marks has a fraction.
func (f *filling) decimalSignFor(matches []match) (string, error) {
	hasFraction := func(m match) bool { return f.marksOf(m.submission)%games.OneMark != 0 }
	if !slices.ContainsFunc(matches, hasFraction) {
		return ".", nil
	}
	sign, err := f.book.decimalSign()
	if sign != "" || err != nil {
		return sign, err
	}
	if f.book.separator == ';' { // which spreadsheets use where the comma is the decimal sign
		f.remark("warning: no mark in the gradebook shows its decimal sign, so a point is used")
	}
	return ".", nil
}

func (f *filling) setMarks(m match, text string) {
	present := m.row.at(f.book.marksColumn)
	if f.saysSomethingElse(present, text) {
		f.replaced = append(f.replaced, fmt.Sprintf("%s (was %s, now %s)", m.name, present, text))
	}
	f.edits = append(f.edits, edit{cell: m.row.cells[f.book.marksColumn], bytes: text})
}

func (f *filling) saysSomethingElse(present, text string) bool {
	isUnmarkedInClassroom := f.book.lms == classroom && present == "0"
	if slices.Contains(placeholders, strings.ToLower(present)) || isUnmarkedInClassroom {
		return false
	}
	before, beforeErr := parseMarks(present)
	after, afterErr := parseMarks(text)
	if beforeErr != nil || afterErr != nil {
		return !strings.EqualFold(present, text)
	}
	return before != after
}

// addComment keeps what the teacher has already written in the cell, byte for byte.
func (f *filling) addComment(m match) error {
	if f.options.Comment == nil {
		return nil
	}
	present := m.row.cells[f.book.commentColumn]
	comment := strings.TrimSpace(f.options.Comment(m.submission))
	if strings.Contains(present.value, comment) {
		return nil
	}

	added, err := f.book.source.encode(comment)
	if err != nil {
		return f.book.mistake(m.row, "the comment for %s cannot be written in %s; "+
			"name the gradebook's encoding with --encoding, or save it as UTF-8", m.name, f.book.source.encoding.Name)
	}
	if kept := strings.Trim(present.bytes, " \t\r\n"); kept != "" {
		f.remark("added to the comment that was there: %s", m.name)
		added = kept + " " + added
	}
	f.edits = append(f.edits, edit{cell: present, bytes: reports.CSVText(added)})
	return nil
}

func (f *filling) leave(m match, reason string) {
	state := "left blank"
	if present := m.row.at(f.book.marksColumn); present != "" {
		state = "left at " + present
	}
	f.remark("%s: %s (%s)", state, m.name, reason)
}

func (f *filling) list(title string, ids []string) {
	if len(ids) > 0 {
		f.remark("%s: %s", title, strings.Join(ids, ", "))
	}
}

func (f *filling) remark(format string, args ...any) {
	f.remarks = append(f.remarks, fmt.Sprintf(format, args...))
}
