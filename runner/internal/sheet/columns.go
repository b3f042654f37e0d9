package sheet

import (
	"cmp"
	"slices"
	"strings"

	"playmark/games"
)

// An lms is the system that a gradebook was exported from.
type lms int

const (
	unknownLMS lms = iota
	canvas
	moodle
)

var (
	// canvasAssignment is a title such as "Random walk (771)".
	canvasAssignment = games.LazyPattern(`^(.*) \(\d+\)$`)
	// Moodle translates "Participant", but not the number after it.
	moodleParticipant = games.LazyPattern(`^\pL[\pL\s./:*_-]*?\s*(\d+)$`)
)

// A book is a gradebook whose columns are known.
type book struct {
	*table
	lms    lms
	header row
	// body holds the rows below the header.
	body []row

	idColumn, marksColumn, commentColumn int
}

// open reads the gradebook, and finds each column that the teacher did not name.
func (g Gradebook) open() (*book, error) {
	t, err := readTable(g.Name, g.Data)
	if err != nil {
		return nil, err
	}
	top := max(slices.IndexFunc(t.rows, g.isHeader), 0)
	b := &book{table: t, header: t.rows[top], body: t.rows[top+1:], commentColumn: noColumn}
	b.lms = b.recognise(g.IDColumn != "")

	b.idColumn, err = b.column("--id-column", g.IDColumn, b.usualIDColumn())
	if err != nil {
		return nil, err
	}
	b.marksColumn, err = b.column("--column", g.Column, b.usualMarksColumn())
	if err != nil {
		return nil, err
	}
	if g.Comment != nil {
		b.commentColumn, err = b.column("--comment-column", g.CommentColumn, b.header.find("Feedback comments"))
		if err != nil {
			return nil, err
		}
	}

	if b.marksColumn == b.idColumn || b.commentColumn == b.idColumn || b.commentColumn == b.marksColumn {
		return nil, b.mistake(b.header, "ids, marks and comments each need a column of their own")
	}
	return b, nil
}

// isHeader tells the header from the title rows above it.
func (g Gradebook) isHeader(r row) bool {
	return r.has(cmp.Or(g.IDColumn, "ID"), "Identifier") || g.Column != "" && r.has(g.Column)
}

func (b *book) recognise(idColumnIsNamed bool) lms {
	hasCanvasNames := b.header.has("ID") && b.header.has("Student", "LastName")
	if hasCanvasNames && (b.header.has("Section") || len(b.canvasAssignments()) > 0) {
		return canvas
	}
	if b.header.has("Identifier") || !idColumnIsNamed && b.isTranslatedWorksheet() {
		return moodle
	}
	return unknownLMS
}

// isTranslatedWorksheet knows Moodle's worksheet in any language by its shape.
func (b *book) isTranslatedWorksheet() bool {
	const fewestColumns = 7
	return len(b.header.cells) >= fewestColumns && len(b.body) > 0 && moodleParticipant().MatchString(b.body[0].at(0))
}

func (b *book) canvasAssignments() (columns []int) {
	for column, title := range b.header.values() {
		if canvasAssignment().MatchString(title) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (b *book) usualIDColumn() int {
	switch b.lms {
	case canvas:
		return b.header.find("ID")
	case moodle:
		return max(b.header.find("Identifier"), 0)
	}
	return noColumn
}

func (b *book) usualMarksColumn() int {
	switch {
	case b.lms == canvas && len(b.canvasAssignments()) == 1:
		return b.canvasAssignments()[0]
	case b.lms == moodle:
		return b.header.find("Grade")
	case b.lms == unknownLMS && len(b.header.cells) == 2:
		return 1 - b.idColumn // the other one
	}
	return noColumn
}

// column finds the column that a flag names. Without a title, it is the usual one.
func (b *book) column(flag, title string, usual int) (int, error) {
	titles := b.header.values()
	if title == "" {
		if usual == noColumn {
			return 0, b.mistake(b.header, "name a column with %s; there are: %s", flag, strings.Join(titles, ", "))
		}
		return usual, nil
	}

	var matches []int
	for column, candidate := range titles {
		if isCalled(candidate, title) {
			matches = append(matches, column)
		}
	}
	switch len(matches) {
	case 0:
		return 0, b.mistake(b.header, "there is no column %q%s", title, games.Suggest(title, titles))
	case 1:
		return matches[0], nil
	}
	return 0, b.mistake(b.header, "%d columns are called %q", len(matches), title)
}

// isCalled lets the teacher leave out the number that Canvas adds to a title.
func isCalled(title, name string) bool {
	assignment := canvasAssignment().FindStringSubmatch(title)
	return strings.EqualFold(title, name) || assignment != nil && strings.EqualFold(assignment[1], name)
}

// studentID takes the number out of Moodle's "Participant 7".
func (b *book) studentID(r row) string {
	id := r.at(b.idColumn)
	participant := moodleParticipant().FindStringSubmatch(id)
	isIdentifier := b.lms == moodle && b.idColumn == b.usualIDColumn()
	if participant != nil && (isIdentifier || strings.HasPrefix(id, "Participant ")) {
		return participant[1]
	}
	return id
}

// maximum returns what the gradebook says the marks are out of, or 0.
func (b *book) maximum() games.Marks {
	stated := ""
	if i := slices.IndexFunc(b.body, func(r row) bool { return r.has("Points Possible") }); i >= 0 {
		stated = b.body[i].at(b.marksColumn)
	} else if b.lms == moodle && len(b.body) > 0 {
		stated = b.body[0].at(b.header.find("Maximum Grade"))
	}
	maximum, _ := parseMarks(stated) // it is 0 if there is none
	return maximum
}
