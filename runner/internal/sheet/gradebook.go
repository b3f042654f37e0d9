package sheet

import (
	"cmp"
	"fmt"
	"slices"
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

type gradebookKind int

const (
	otherKind gradebookKind = iota
	canvasKind
	moodleKind
)

type filling struct {
	Gradebook
	*table
	kind               gradebookKind
	header             row
	students           []row
	id, marks, comment int
	decimalComma       bool
	maximum            games.Marks
	edits              []cell
	remarks            []string
}

// Fill returns the gradebook with the marks entered and no other byte changed, and says who was left out and why.
func (g Gradebook) Fill(class []*reports.Submission) (filled []byte, remarks []string, err error) {
	t, err := readTable(g.Name, g.Data)
	if err != nil {
		return nil, nil, err
	}
	f := &filling{Gradebook: g, table: t}
	if err := f.findColumns(); err != nil {
		return nil, nil, err
	}
	if err := f.checkMaximum(class); err != nil {
		return nil, nil, err
	}
	if err := f.enterAll(class); err != nil {
		return nil, nil, err
	}
	slices.SortStableFunc(f.edits, func(a, b cell) int { return a.from - b.from })
	var out strings.Builder
	at := 0
	for _, e := range f.edits {
		out.WriteString(t.text[at:e.from] + e.value)
		at = e.to
	}
	filled, err = t.encoding.Encode([]byte(out.String() + t.text[at:]))
	if err != nil {
		err = games.Place{File: g.Name}.Mistakef("the comments cannot be written in %s; save the gradebook as UTF-8", t.encoding.Name)
	}
	return filled, f.remarks, err
}

var (
	canvasAssignment = games.LazyPattern(`^(.*) \(\d+\)$`)
	// Moodle translates "Participant", but not the number after it.
	moodleParticipant = games.LazyPattern(`^\pL[\pL\s./:*_-]*?\s*(\d+)$`)
	commaNumber       = games.LazyPattern(`^\d+,\d+$`)
)

func (f *filling) findColumns() (err error) {
	top := max(slices.IndexFunc(f.rows, func(r row) bool {
		return r.find(cmp.Or(f.IDColumn, "ID"), "Identifier") >= 0 || f.Column != "" && r.find(f.Column) >= 0
	}), 0)
	f.header, f.students = f.rows[top], f.rows[top+1:]
	usualID, usualMarks := -1, []int(nil)
	switch h := f.header; {
	case h.find("ID") >= 0 && h.find("Student", "LastName") >= 0 && (h.find("Section") >= 0 || slices.ContainsFunc(h.values(), canvasAssignment().MatchString)):
		f.kind, usualID = canvasKind, h.find("ID")
		for i, title := range h.values() {
			if canvasAssignment().MatchString(title) {
				usualMarks = append(usualMarks, i)
			}
		}
	case h.find("Identifier") >= 0 || f.IDColumn == "" && len(f.students) > 0 && len(h.cells) >= 7 && moodleParticipant().MatchString(f.students[0].at(0)):
		f.kind, usualID = moodleKind, max(h.find("Identifier"), 0)
		if i := h.find("Grade"); i >= 0 {
			usualMarks = []int{i}
		}
	}
	if f.id, err = f.column("--id-column", f.IDColumn, usualID); err != nil {
		return err
	}
	if others := len(f.header.cells) - 1; f.kind == otherKind && others == 1 {
		usualMarks = []int{1 - f.id}
	}
	if f.marks, err = f.column("--column", f.Column, only(usualMarks)); err != nil {
		return err
	}
	if f.comment = -1; f.Comment != nil {
		f.comment, err = f.column("--comment-column", f.CommentColumn, f.header.find("Feedback comments"))
	}
	if err == nil && (f.marks == f.id || f.comment == f.id || f.comment == f.marks) {
		err = f.mistake(f.header, "ids, marks and comments each need a column of their own")
	}
	f.decimalComma = slices.ContainsFunc(f.students, func(r row) bool { return slices.ContainsFunc(r.values(), commaNumber().MatchString) })
	return err
}

func only(columns []int) int {
	if len(columns) != 1 {
		return -1
	}
	return columns[0]
}

func (f *filling) mistake(r row, format string, args ...any) error {
	return games.Place{File: f.name, Line: r.line}.Mistakef(format, args...)
}

// column finds a column by its title, which for Canvas may leave out the number in brackets.
func (f *filling) column(flag, title string, usual int) (int, error) {
	titles := f.header.values()
	if title == "" && usual >= 0 {
		return usual, nil
	} else if title == "" {
		return 0, f.mistake(f.header, "name a column with %s; there are: %s", flag, strings.Join(titles, ", "))
	}
	var matches []int
	for i, t := range titles {
		if m := canvasAssignment().FindStringSubmatch(t); strings.EqualFold(t, title) || m != nil && strings.EqualFold(m[1], title) {
			matches = append(matches, i)
		}
	}
	if len(matches) > 1 {
		return 0, f.mistake(f.header, "%d columns are called %q", len(matches), title)
	} else if len(matches) == 0 {
		return 0, f.mistake(f.header, "there is no column %q%s", title, games.Suggest(title, titles))
	}
	return matches[0], nil
}

func (f *filling) studentID(r row) string {
	if m := moodleParticipant().FindStringSubmatch(r.at(f.id)); m != nil && (f.kind == moodleKind && f.id == max(f.header.find("Identifier"), 0) || strings.HasPrefix(m[0], "Participant ")) {
		return m[1]
	}
	return r.at(f.id)
}

func (f *filling) enterAll(class []*reports.Submission) error {
	byID, seen := map[string]*reports.Submission{}, map[string]int{}
	for _, s := range class {
		byID[s.ID] = s
	}
	var absent, unlisted []string
	for _, r := range f.students {
		id := f.studentID(r)
		switch s := byID[id]; {
		case id == "":
		case s == nil:
			absent = append(absent, id)
		case seen[id] > 0:
			return f.mistake(r, "the id %q is also on line %d", id, seen[id])
		case max(f.marks, f.comment) >= len(r.cells):
			return f.mistake(r, "the row has fewer cells than the header")
		default:
			seen[id] = r.line
			f.enter(r, s)
		}
	}
	for _, s := range class {
		if seen[s.ID] == 0 {
			unlisted = append(unlisted, s.ID)
		}
	}
	if len(seen) == 0 {
		return f.mistake(f.header, "the column %q holds none of the submissions' ids; name another with --id-column", f.header.at(f.id))
	}
	for _, list := range []struct {
		title string
		ids   []string
	}{{"no submission, so left as they were", absent}, {"not in the gradebook", unlisted}} {
		if list.ids != nil {
			f.remarks = append(f.remarks, list.title+": "+strings.Join(list.ids, ", "))
		}
	}
	return nil
}

func (f *filling) checkMaximum(class []*reports.Submission) error {
	if i := slices.IndexFunc(f.students, func(r row) bool { return r.find("Points Possible") >= 0 }); i >= 0 {
		f.maximum, _ = parseMarks(f.students[i].at(f.marks)) // it stays 0 if there is none
	} else if f.kind == moodleKind && len(f.students) > 0 {
		f.maximum, _ = parseMarks(f.students[0].at(f.header.find("Maximum Grade")))
	}
	switch {
	case f.Scale && f.maximum <= 0:
		return f.mistake(f.header, "--scale needs the maximum, from a row Points Possible or a column Maximum Grade")
	case !f.Scale && f.maximum > 0 && len(class) > 0 && f.maximum != class[0].MaxScore:
		f.remarks = append(f.remarks, fmt.Sprintf("warning: the gradebook is out of %s, but the marks are out of %s; --scale converts them", f.maximum, class[0].MaxScore))
	}
	return nil
}

func (f *filling) enter(r row, s *reports.Submission) {
	leave := func(reason string) {
		state := "left blank"
		if r.at(f.marks) != "" {
			state = "left at " + r.at(f.marks)
		}
		f.remarks = append(f.remarks, fmt.Sprintf("%s: %s (%s)", state, s.ID, reason))
	}
	switch {
	case s.Excused && f.kind != moodleKind:
		f.set(r.cells[f.marks], "EX")
	case s.Excused:
		leave("excused, which Moodle's worksheet cannot say")
	case s.Score == nil:
		leave("playmark failed on it")
	case s.PendingMarks > 0 && !f.Partial:
		leave(s.PendingMarks.String() + " marks are pending")
	default:
		text := s.Score.String()
		if f.Scale && s.MaxScore > 0 {
			text = f.maximum.Share(*s.Score, s.MaxScore).String()
		}
		if f.decimalComma {
			text = strings.Replace(text, ".", ",", 1)
		}
		if f.set(r.cells[f.marks], text); f.comment >= 0 {
			f.addComment(r, s)
		}
	}
}

// addComment keeps what the teacher has already written in the cell.
func (f *filling) addComment(r row, s *reports.Submission) {
	comment, present := f.Comment(s), r.at(f.comment)
	if strings.Contains(present, comment) {
		return
	} else if present != "" {
		f.remarks = append(f.remarks, "added to the comment that was there: "+s.ID)
	}
	f.set(r.cells[f.comment], reports.CSVText(strings.TrimSpace(present+" "+comment)))
}

// set keeps a cell's quotes, and adds them where the value needs them.
func (f *filling) set(c cell, value string) {
	if strings.HasPrefix(f.text[c.from:c.to], `"`) || strings.ContainsAny(value, "\"\r\n"+string(f.separator)) {
		value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	f.edits = append(f.edits, cell{value, c.from, c.to})
}
