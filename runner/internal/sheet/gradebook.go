package sheet

import (
	"fmt"
	"strings"

	"playmark/games"
	"playmark/reports"
)

// A Gradebook says how to fill in a teacher's own export.
type Gradebook struct {
	Name string
	Data []byte
	// Column, IDColumn and CommentColumn are empty where they are to be recognised.
	Column, IDColumn, CommentColumn string
	// Comment, if not nil, gives the text for the comment column.
	Comment func(*reports.Submission) string
	// Partial enters what has been earned so far for a student with pending marks.
	Partial bool
	// Scale converts the marks to the maximum that the gradebook states.
	Scale bool
}

// A filling collects the edits to one gradebook, and what to tell the teacher about them.
type filling struct {
	options      Gradebook
	book         *book
	maximum      games.Marks
	decimalComma bool

	edits   []edit
	remarks []string
}

// Fill returns the gradebook with the marks entered and no other byte changed, and says who was left out and why.
func (g Gradebook) Fill(class []*reports.Submission) (filled []byte, remarks []string, err error) {
	b, err := g.open()
	if err != nil {
		return nil, nil, err
	}
	f := &filling{options: g, book: b, maximum: b.maximum(), decimalComma: usesDecimalComma(b.body)}
	if err := f.checkMaximum(class); err != nil {
		return nil, nil, err
	}
	joined, err := b.join(class)
	if err != nil {
		return nil, nil, err
	}

	for _, m := range joined.matches {
		f.enter(m.row, m.submission)
	}
	f.list("no submission, so left as they were", joined.withoutSubmission)
	f.list("not in the gradebook", joined.withoutRow)

	filled, err = b.edited(f.edits)
	if err != nil {
		const unwritable = "the comments cannot be written in %s; save the gradebook as UTF-8"
		return nil, f.remarks, games.Place{File: g.Name}.Mistakef(unwritable, b.encoding.Name)
	}
	return filled, f.remarks, nil
}

func (f *filling) checkMaximum(class []*reports.Submission) error {
	isStated := f.maximum > 0
	if f.options.Scale && !isStated {
		return f.book.mistake(f.book.header,
			"--scale needs the maximum, from a row Points Possible or a column Maximum Grade")
	}

	differs := isStated && len(class) > 0 && f.maximum != class[0].MaxScore
	if differs && !f.options.Scale {
		f.remark("warning: the gradebook is out of %s, but the marks are out of %s; --scale converts them",
			f.maximum, class[0].MaxScore)
	}
	return nil
}

// enter writes one student's marks, if they are final.
func (f *filling) enter(r row, s *reports.Submission) {
	switch {
	case s.Excused && f.book.lms == moodle:
		f.leave(r, s, "excused, which Moodle's worksheet cannot say")
	case s.Excused:
		f.set(r, f.book.marksColumn, "EX")
	case s.Score == nil:
		f.leave(r, s, "playmark failed on it")
	case s.PendingMarks > 0 && !f.options.Partial:
		f.leave(r, s, s.PendingMarks.String()+" marks are pending")
	default:
		f.set(r, f.book.marksColumn, f.writtenMarks(s))
		f.addComment(r, s)
	}
}

func (f *filling) writtenMarks(s *reports.Submission) string {
	marks := *s.Score
	if f.options.Scale && s.MaxScore > 0 {
		marks = f.maximum.Share(marks, s.MaxScore)
	}
	if f.decimalComma {
		return strings.Replace(marks.String(), ".", ",", 1)
	}
	return marks.String()
}

// addComment keeps what the teacher has already written in the cell.
func (f *filling) addComment(r row, s *reports.Submission) {
	if f.options.Comment == nil {
		return
	}
	comment := f.options.Comment(s)
	present := r.at(f.book.commentColumn)
	if strings.Contains(present, comment) {
		return
	}

	if present != "" {
		f.remark("added to the comment that was there: %s", s.ID)
	}
	f.set(r, f.book.commentColumn, reports.CSVText(strings.TrimSpace(present+" "+comment)))
}

func (f *filling) set(r row, column int, value string) {
	f.edits = append(f.edits, edit{cell: r.cells[column], value: value})
}

func (f *filling) leave(r row, s *reports.Submission, reason string) {
	state := "left blank"
	if present := r.at(f.book.marksColumn); present != "" {
		state = "left at " + present
	}
	f.remark("%s: %s (%s)", state, s.ID, reason)
}

func (f *filling) list(title string, ids []string) {
	if len(ids) > 0 {
		f.remark("%s: %s", title, strings.Join(ids, ", "))
	}
}

func (f *filling) remark(format string, args ...any) {
	f.remarks = append(f.remarks, fmt.Sprintf(format, args...))
}
