package sheet

import (
	"strings"
	"testing"

	"playmark/reports"
)

func fromMoodle(name, number string, marks float64) *reports.Submission {
	s := marked(number, marks)
	s.Name = name
	s.ReturnAs = name + "_" + number + "_assignsubmission_file/"
	return s
}

// fromBrightspace takes the name with the student number that some sites put before it.
func fromBrightspace(id, name string, marks float64) *reports.Submission {
	s := marked(id, marks)
	s.Name = strings.TrimLeft(name, "0123456789 ")
	s.ReturnAs = id + "-880 - " + name + " - Sep 3, 2026 919 PM - "
	return s
}

func class(submissions ...*reports.Submission) []*reports.Submission { return submissions }

const uncertain = "warning: not entered, as the student is not certain: "

func TestMoodleGroups(t *testing.T) {
	const (
		english = "Identifier,Full name,Group,Grade\n"
		german  = "ID,Name,Status,Gruppe,Bewertung,Bestwertung,Kommentar\n"
	)
	red, blue := fromMoodle("Red 1", "7", 3), fromMoodle("Blue", "8", 9)
	checkFills(t, map[string]fillCase{
		"a group's number is no participant's": {
			class:  class(red, blue),
			export: english + "Participant 7,Ann,Blue,\nParticipant 8,Bo,Red_1,\nParticipant 9,Cy,Red_1,\n",
			filled: english + "Participant 7,Ann,Blue,9\nParticipant 8,Bo,Red_1,3\nParticipant 9,Cy,Red_1,3\n",
		},
		"in another language": {
			options: Gradebook{Column: "Bewertung", IDColumn: "ID", Scale: true},
			class:   class(red, blue),
			export:  german + "Teilnehmer/in7,Ann,-,Blue,,20,\nTeilnehmer/in8,Bo,-,Red 1,,20,\n",
			filled:  german + "Teilnehmer/in7,Ann,-,Blue,18,20,\nTeilnehmer/in8,Bo,-,Red 1,6,20,\n",
		},
		"a group that the worksheet lacks": {
			class:   class(red, blue),
			export:  english + "Participant 7,Ann,Green,\nParticipant 8,Bo,Blue,\n",
			filled:  english + "Participant 7,Ann,Green,\nParticipant 8,Bo,Blue,9\n",
			remarks: []string{"no submission, so left as they were: 7", "not in the gradebook: 7 Red 1"},
		},
		"a worksheet without groups": {
			class:  class(red),
			export: "Identifier,Full name,Grade\nParticipant 7,Ann Ash,\n",
			filled: "Identifier,Full name,Grade\nParticipant 7,Ann Ash,\n",
			remarks: []string{
				uncertain + "7 Red 1 (participant 7 is Ann Ash; a group needs a worksheet with the column Group)",
			},
		},
		"a folder for each member": {
			class:  class(fromMoodle("Blue-Ann Ash", "7", 4)),
			export: english + "Participant 7,Ann Ash,Blue,\n",
			filled: english + "Participant 7,Ann Ash,Blue,4\n",
		},
		"groups of almost one name": {
			class:   class(fromMoodle("A", "1", 4)),
			export:  english + "Participant 7,Ann,A+,\nParticipant 8,Bo,A-,\n",
			filled:  english + "Participant 7,Ann,A+,\nParticipant 8,Bo,A-,\n",
			remarks: []string{uncertain + `1 A (it may be the group "A+" or "A-")`},
		},
		"a member who also has a submission": {
			class:   class(blue, marked("9", 1)),
			export:  english + "Participant 7,Ann,Blue,\nParticipant 9,Cy,Blue,\n",
			filled:  english + "Participant 7,Ann,Blue,9\nParticipant 9,Cy,Blue,\n",
			remarks: []string{uncertain + "8 Blue and 9 (each of them fits line 3)"},
		},
	})
}

func TestBrightspaceRows(t *testing.T) {
	const header = "OrgDefinedId,Username,Last Name,First Name,Lab 3 Points Grade <Numeric MaxPoints:20 Weight:5>," +
		"End-of-Line Indicator\n"
	scaled := Gradebook{Scale: true, Column: "Lab 3"}
	checkFills(t, map[string]fillCase{
		"by name, and never by the download's id": {
			options: scaled,
			class:   class(fromBrightspace("5101", "Zoe\u0308 ONeil", 7), fromBrightspace("5102", "Birch, Bo", 3)),
			export:  header + "#5102,#zoe,O'Neil,Zoë,,#\n#5101,#bo,Birch,Bo,,#\n",
			filled:  header + "#5102,#zoe,O'Neil,Zoë,14,#\n#5101,#bo,Birch,Bo,6,#\n",
		},
		"two students of one name": {
			options: scaled,
			class:   class(fromBrightspace("5101", "Ann Ash", 7)),
			export:  header + "#1,#asha,Ash,Ann,,#\n#2,#asha2,Ash,Ann,,#\n",
			filled:  header + "#1,#asha,Ash,Ann,,#\n#2,#asha2,Ash,Ann,,#\n",
			remarks: []string{uncertain + "5101 Ann Ash (the students on lines 2 and 3 both have that name)"},
		},
		"two submissions of one name": {
			options: scaled,
			class:   class(fromBrightspace("5101", "Ann Ash", 7), fromBrightspace("5102", "Ann Ash", 3)),
			export:  header + "#1,#asha,Ash,Ann,,#\n",
			filled:  header + "#1,#asha,Ash,Ann,,#\n",
			remarks: []string{uncertain + "5101 Ann Ash and 5102 Ann Ash (each of them fits line 2)"},
		},
		"told apart by their student numbers": {
			options: scaled,
			class:   class(fromBrightspace("5101", "2 Ann Ash", 7), fromBrightspace("5102", "1 Ann Ash", 3)),
			export:  header + "#1,#asha,Ash,Ann,,#\n#2,#asha2,Ash,Ann,,#\n",
			filled:  header + "#1,#asha,Ash,Ann,6,#\n#2,#asha2,Ash,Ann,14,#\n",
		},
		"folders named by username": {
			options: Gradebook{Scale: true},
			class:   class(marked("AshA", 7)),
			export:  header + "#1,#asha,Ash,Ann,,#\n",
			filled:  header + "#1,#asha,Ash,Ann,14,#\n",
		},
		"folders named by number": {
			class:  class(marked("001", 7)),
			export: header + "#001,#asha,Ash,Ann,,#\n",
			filled: header + "#001,#asha,Ash,Ann,7,#\n",
			remarks: []string{
				"warning: the gradebook is out of 20, but the marks are out of 10; --scale converts them",
			},
		},
	})
}

func TestRepositoryClones(t *testing.T) {
	const header = "assignment_name,github_username,student_repository_name,points_awarded,points_available\n"
	checkFills(t, map[string]fillCase{
		"Classroom's grades, with a team": {
			class:  class(marked("lab-3-mary-ann", 7), marked("lab-3-red", 3)),
			export: header + "Lab 3,Mary-Ann,lab-3-Mary-Ann,0,0\nLab 3,bo,lab-3-red,0,0\nLab 3,cy,lab-3-red,0,0\n",
			filled: header + "Lab 3,Mary-Ann,lab-3-Mary-Ann,7,0\nLab 3,bo,lab-3-red,3,0\nLab 3,cy,lab-3-red,3,0\n",
		},
		"a list of logins": {
			options: Gradebook{IDColumn: "login"},
			class:   class(marked("lab-3-cs-ann", 7), marked("lab-3-cs-bo", 3)),
			export:  "login,mark\ncs-ann,\nCS-Bo,\nann,\n",
			filled:  "login,mark\ncs-ann,7\nCS-Bo,3\nann,\n",
			remarks: []string{
				`the ids were matched without their "lab-3-"`,
				"no submission, so left as they were: ann",
			},
		},
		"a hyphen in one name is no prefix": {
			options: Gradebook{IDColumn: "login"},
			class:   class(marked("mary-ann", 7), marked("bo", 3)),
			export:  "login,mark\nann,\nbo,\n",
			filled:  "login,mark\nann,\nbo,3\n",
			remarks: []string{"no submission, so left as they were: ann", "not in the gradebook: mary-ann"},
		},
	})
}

func TestCanvasKnowsGradescopesIDs(t *testing.T) {
	const header = "Student,ID,SIS User ID,Section,Walk (8)\n"
	checkFills(t, map[string]fillCase{
		"in its SIS column": {
			class:  class(marked("007", 7), marked("102", 3)),
			export: header + "Ann,101,102,A,\nBo,102,007,A,\n",
			filled: header + "Ann,101,102,A,3\nBo,102,007,A,7\n",
		},
	})
}
