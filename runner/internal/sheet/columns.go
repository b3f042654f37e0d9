package sheet

import (
	"slices"
	"strings"

	"playmark/games"
	"playmark/reports"
)

// A book is a gradebook whose columns are known.
type book struct {
	*table
	lms    *lms
	header row
	// body holds the rows below the header.
	body []row

	idColumn, marksColumn, commentColumn int
}

// open reads the gradebook, and finds each column that the teacher did not name.
func (g Gradebook) open(class []*reports.Submission) (*book, error) {
	t, err := readTable(g.Name, g.Data, g.Encoding)
	if err != nil {
		return nil, err
	}
	top := max(slices.IndexFunc(t.rows, g.isHeader), 0)
	b := &book{table: t, header: t.rows[top], body: t.rows[top+1:], commentColumn: noColumn}
	b.lms = b.recognise(g.IDColumn, class)

	b.idColumn, err = b.column("--id-column", g.IDColumn, b.usualIDColumn(class))
	if err != nil {
		return nil, err
	}
	b.marksColumn, err = b.column("--column", g.Column, b.usualMarksColumn())
	if err != nil {
		return nil, err
	}
	if g.Comment != nil {
		b.commentColumn, err = b.column("--comment-column", g.CommentColumn, b.titled(b.lms.commentColumn))
		if err != nil {
			return nil, err
		}
	}

	if b.marksColumn == b.idColumn || b.commentColumn == b.idColumn || b.commentColumn == b.marksColumn {
		return nil, b.mistake(b.header, "ids, marks and comments each need a column of their own")
	}
	return b, b.checkRows(class)
}

// isHeader tells the header from the title rows above it.
func (g Gradebook) isHeader(r row) bool {
	titles := slices.DeleteFunc(r.values(), func(value string) bool { return value == "" })
	if len(titles) < 2 {
		return false
	}
	if g.Column != "" && r.has(g.Column) {
		return true
	}
	if g.IDColumn != "" {
		return r.has(g.IDColumn)
	}
	return slices.ContainsFunc(knownLMSs, func(system *lms) bool { return r.has(system.idColumns...) })
}

// checkRows refuses a row whose cells may have slipped into other columns, or into another row.
func (b *book) checkRows(class []*reports.Submission) error {
	isStudentsRow := func(r row) bool {
		isOwner := func(s *reports.Submission) bool { return s.ID == b.studentID(r) }
		return len(r.cells) > 1 && slices.ContainsFunc(class, isOwner)
	}
	// Some programs end every row with a separator.
	endsInSeparators := len(b.body) > 1 && !slices.ContainsFunc(b.body, func(r row) bool {
		return len(r.cells) != len(b.body[0].cells)
	})

	for _, r := range b.body {
		isWider := len(r.cells) > len(b.header.cells)
		if r.overflows(b.header) || isWider && !endsInSeparators {
			return b.tooManyCells(r)
		}
		if err := b.checkSwallowed(r, isStudentsRow); err != nil {
			return err
		}
	}
	return nil
}

// titled finds the column with a title that an LMS may not have.
func (b *book) titled(title string) int {
	if title == "" {
		return noColumn
	}
	return b.header.find(title)
}

// usualIDColumn is that of the LMS's id columns which holds the most submissions' ids.
func (b *book) usualIDColumn(class []*reports.Submission) int {
	if b.lms == moodle {
		return b.participantColumn()
	}
	isHandedIn := map[string]bool{}
	for _, s := range class {
		isHandedIn[s.ID] = true
	}

	best, mostFound := noColumn, -1
	for _, title := range b.lms.idColumns {
		column := b.header.find(title)
		found := 0
		for _, r := range b.body {
			if isHandedIn[b.idIn(r, column)] {
				found++
			}
		}
		if column != noColumn && found > mostFound {
			best, mostFound = column, found
		}
	}
	return best
}

func (b *book) participantColumn() int {
	return max(b.header.find("Identifier"), 0)
}

func (b *book) assignmentColumns() (columns []int) {
	for column, title := range b.header.values() {
		if b.lms.assignment().MatchString(title) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (b *book) usualMarksColumn() int {
	if b.lms == unknownLMS && len(b.header.cells) == 2 {
		return 1 - b.idColumn // the other one
	}
	if columns := b.assignmentColumns(); b.lms != unknownLMS && len(columns) == 1 {
		return columns[0]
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
	var plainTitles []string
	for column, candidate := range titles {
		plainTitles = append(plainTitles, b.plainTitle(candidate))
		if b.isCalled(candidate, strings.TrimSpace(title)) {
			matches = append(matches, column)
		}
	}
	switch len(matches) {
	case 0:
		return 0, b.mistake(b.header, "there is no column %q%s", title, games.Suggest(title, plainTitles))
	case 1:
		return matches[0], nil
	}
	return 0, b.mistake(b.header, "%d columns are called %q", len(matches), title)
}

// isCalled lets the teacher leave out what the LMS adds to an assignment's name.
func (b *book) isCalled(title, name string) bool {
	withoutDetails, _, _ := strings.Cut(title, " <")
	return slices.ContainsFunc([]string{title, b.plainTitle(title), withoutDetails}, func(form string) bool {
		return strings.EqualFold(form, name)
	})
}

func (b *book) plainTitle(title string) string {
	if assignment := b.lms.assignment().FindStringSubmatch(title); assignment != nil {
		return assignment[1]
	}
	return title
}

func (b *book) studentID(r row) string {
	return b.idIn(r, b.idColumn)
}

// idIn takes the id out of Moodle's "Participant 7" and Brightspace's "#asha".
func (b *book) idIn(r row, column int) string {
	id := r.at(column)
	if b.lms == brightspace {
		return strings.TrimPrefix(id, "#")
	}
	isIdentifier := b.lms == moodle && column == b.participantColumn()
	if isIdentifier || strings.HasPrefix(id, "Participant ") {
		if participant := moodleParticipant().FindStringSubmatch(id); participant != nil {
			return participant[1]
		}
	}
	return id
}

// statedMaximum returns what the gradebook says the marks are out of, as it is written, or nothing.
func (b *book) statedMaximum() string {
	if i := slices.IndexFunc(b.body, func(r row) bool { return r.has("Points Possible") }); i >= 0 {
		return b.body[i].at(b.marksColumn)
	}
	title := b.lms.assignment().FindStringSubmatch(b.header.at(b.marksColumn))
	switch {
	case title != nil && title[2] != "":
		return title[2]
	case len(b.body) == 0:
		return ""
	case b.lms == moodle && b.isTranslatedWorksheet() && b.isConstant(b.marksColumn+1):
		return b.body[0].at(b.marksColumn + 1)
	}
	return b.body[0].at(b.titled(b.lms.maximumColumn))
}

func (b *book) isConstant(column int) bool {
	return !slices.ContainsFunc(b.body, func(r row) bool { return r.at(column) != b.body[0].at(column) })
}
