package sheet

import (
	"regexp"
	"slices"

	"playmark/games"
	"playmark/reports"
)

// An lms describes the gradebooks of one system.
type lms struct {
	// book is what a message calls its gradebook.
	book string
	// idColumns may hold the submissions' ids, the likeliest first.
	idColumns []string
	// assignment matches the title of a column of marks. Its groups are the plain name and, if stated, the maximum.
	assignment func() *regexp.Regexp
	// maximumColumn states the maximum in each row.
	maximumColumn string
	commentColumn string
	// excused is how a cell says so, if it can.
	excused string
}

var (
	// Student,ID,Section,Random walk (771)
	canvas = &lms{
		book:       "Canvas's gradebook",
		idColumns:  []string{"ID", "SIS User ID", "SIS Login ID"},
		assignment: games.LazyPattern(`^(.*) \(\d+\)()$`),
		excused:    "EX",
	}
	// Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments
	moodle = &lms{
		book:          "Moodle's worksheet",
		idColumns:     []string{"Identifier"},
		assignment:    games.LazyPattern(`^(?i)(Grade)()$`),
		maximumColumn: "Maximum Grade",
		commentColumn: "Feedback comments",
	}
	// Last Name,First Name,Username,Student ID,Lab 3 [Total Pts: 100 Score] |1344236
	blackboard = &lms{
		book:          "Blackboard's file",
		idColumns:     []string{"Username", "Student ID"},
		assignment:    games.LazyPattern(`^(.*?)(?: \[[^\[\]\d]*(\d(?:[\d.,]*\d)?)?[^\[\]]*\])? ?\|\d+$`),
		commentColumn: "Feedback to Learner",
	}
	// OrgDefinedId,Username,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator
	brightspace = &lms{
		book:       "Brightspace's file",
		idColumns:  []string{"Username", "OrgDefinedId"},
		assignment: games.LazyPattern(`^(?i)(.*) Points Grade(?: ?<.*?MaxPoints: ?([\d.,]+).*>| ?<.*>)?$`),
	}
	// assignment_name,github_username,student_repository_name,points_awarded,points_available
	classroom = &lms{
		book:          "GitHub Classroom's file",
		idColumns:     []string{"github_username"},
		assignment:    games.LazyPattern(`^(?i)(points_awarded)()$`),
		maximumColumn: "points_available",
	}
	// A sheet of the teacher's own may have been cut out of Canvas's.
	unknownLMS = &lms{assignment: canvas.assignment, commentColumn: moodle.commentColumn, excused: "EX"}

	knownLMSs = []*lms{canvas, moodle, blackboard, brightspace, classroom}
)

func (b *book) recognise(idColumn string, class []*reports.Submission) *lms {
	hasAssignmentOf := func(system *lms) bool {
		return slices.ContainsFunc(b.header.values(), system.assignment().MatchString)
	}
	hasCanvasNames := b.header.has("ID") && b.header.has("Student", "LastName")
	switch {
	case hasCanvasNames && (b.header.has("Section") || hasAssignmentOf(canvas)):
		return canvas
	case b.header.has("OrgDefinedId", "End-of-Line Indicator") || hasAssignmentOf(brightspace):
		return brightspace
	case hasAssignmentOf(blackboard):
		return blackboard
	case b.header.has("github_username"):
		return classroom
	case b.header.has("Identifier") || b.isTranslatedWorksheet() && !b.holdsIDsAsTheyAre(idColumn, class):
		return moodle
	}
	return unknownLMS
}

// holdsIDsAsTheyAre tells a teacher's own sheet, with ids such as s1001, from a worksheet with "Teilnehmer/in7".
func (b *book) holdsIDsAsTheyAre(idColumn string, class []*reports.Submission) bool {
	if idColumn != "" && b.header.find(idColumn) != 0 {
		return true
	}
	rows := b.rowsBy(func(r row) string { return r.at(0) })
	return slices.ContainsFunc(class, func(s *reports.Submission) bool { return len(rows[s.ID]) > 0 })
}

// Moodle translates "Participant", but not the number after it.
var moodleParticipant = games.LazyPattern(`^\pL[\pL\pM\s./:*_()-]*?\s*(\d+)$`)

// isTranslatedWorksheet knows Moodle's worksheet in any language by its shape.
func (b *book) isTranslatedWorksheet() bool {
	const fewestColumns = 7
	if b.header.has("Identifier") || len(b.header.cells) < fewestColumns || len(b.body) == 0 {
		return false
	}
	return moodleParticipant().MatchString(b.body[0].at(0))
}
