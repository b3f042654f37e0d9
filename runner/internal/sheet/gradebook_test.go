package sheet

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/reports"
)

// marked is a submission with marks out of 10.
func marked(id string, marks float64) *reports.Submission {
	return &reports.Submission{ID: id, Score: new(games.Marks(marks * 100)), MaxScore: 10 * games.OneMark}
}

func sayGood(*reports.Submission) string { return "Good" }

func sayWellDone(*reports.Submission) string { return `Good, "tidy"` }

// A fillCase is a gradebook before and after.
type fillCase struct {
	options        Gradebook
	class          []*reports.Submission
	export, filled string
	remarks        []string
}

func checkFills(t *testing.T, cases map[string]fillCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			c.options.Name = "g.csv"
			c.options.Data = []byte(c.export)
			filled, remarks, err := c.options.Fill(c.class)
			if err != nil {
				t.Fatal(err)
			}
			if string(filled) != c.filled {
				t.Errorf("filled as\n%q, want\n%q", filled, c.filled)
			}
			if !slices.Equal(remarks, c.remarks) {
				t.Errorf("the remarks are\n%q, want\n%q", remarks, c.remarks)
			}
		})
	}
}

func TestOnlyTheMarksChange(t *testing.T) {
	checkFills(t, map[string]fillCase{
		"Canvas": {
			options: Gradebook{Column: "walk"},
			class:   []*reports.Submission{marked("101", 7.5), marked("109", 1)},
			export: "\ufeffStudent,ID,Section,Quiz (7),Walk (8)\r\n    Points Possible,,,5,10.00\r\n" +
				"\"Ash, Ann\",101,A,4.50,\r\n\r\nBo,102,A,1,",
			filled: "\ufeffStudent,ID,Section,Quiz (7),Walk (8)\r\n    Points Possible,,,5,10.00\r\n" +
				"\"Ash, Ann\",101,A,4.50,7.5\r\n\r\nBo,102,A,1,",
			remarks: []string{"no submission, so left as they were: 102", "not in the gradebook: 109"},
		},
		"Moodle, scaled, with a comment": {
			options: Gradebook{Scale: true, Comment: sayWellDone},
			class:   []*reports.Submission{marked("7", 7.5)},
			export:  "Identifier,Grade,Maximum grade,Feedback comments\nParticipant 7,,20.00,Late.\n",
			filled: "Identifier,Grade,Maximum grade,Feedback comments\n" +
				`Participant 7,15,20.00,"Late. Good, ""tidy"""` + "\n",
			remarks: []string{"added to the comment that was there: 7"},
		},
		"Moodle in German": {
			options: Gradebook{Column: "Bewertung", CommentColumn: "Kommentar", Comment: sayWellDone},
			class:   []*reports.Submission{marked("7", 7.5)},
			export: "ID;Name;Status;Bewertung;Bestwertung;Geändert;Kommentar\n" +
				"Teilnehmer/in7;Ann;-;;10,00;-;\n",
			filled: "ID;Name;Status;Bewertung;Bestwertung;Geändert;Kommentar\n" +
				`Teilnehmer/in7;Ann;-;7,5;10,00;-;"Good, ""tidy"""` + "\n",
		},
		"ids that only look like Moodle's": {
			options: Gradebook{IDColumn: "User", Column: "Mark"},
			class:   []*reports.Submission{marked("s1001", 9)},
			export:  "User,A,B,C,D,E,Mark\ns1001,,,,,,\n",
			filled:  "User,A,B,C,D,E,Mark\ns1001,,,,,,9\n",
		},
		"a title row, tabs and quotes": {
			options: Gradebook{IDColumn: "User"},
			class:   []*reports.Submission{marked("ann", 9)},
			export:  "Week 4\r\"User\"\t\"Mark\"\r\"ann\"\t\"\"\r",
			filled:  "Week 4\r\"User\"\t\"Mark\"\r\"ann\"\t\"9\"\r",
		},
	})
}

func TestMarksThatAreNotFinalStayOut(t *testing.T) {
	pending, excused, failed := marked("1", 2), marked("2", 0), &reports.Submission{ID: "3"}
	pending.PendingMarks = 8 * games.OneMark
	excused.Excused = true

	const header = "Student,ID,Section,Walk (8)\n"
	checkFills(t, map[string]fillCase{
		"Canvas": {
			class:   []*reports.Submission{pending, excused, failed},
			export:  header + "Ann,1,A,\nBo,2,A,\nCy,3,A,4\n",
			filled:  header + "Ann,1,A,\nBo,2,A,EX\nCy,3,A,4\n",
			remarks: []string{"left blank: 1 (8 marks are pending)", "left at 4: 3 (playmark failed on it)"},
		},
		"partial": {
			options: Gradebook{Partial: true},
			class:   []*reports.Submission{pending},
			export:  header + "Ann,1,A,\n",
			filled:  header + "Ann,1,A,2\n",
		},
		"Moodle": {
			class:   []*reports.Submission{excused},
			export:  "Identifier,Grade\nParticipant 2,\n",
			filled:  "Identifier,Grade\nParticipant 2,\n",
			remarks: []string{"left blank: 2 (excused, which Moodle's worksheet cannot say)"},
		},
	})
}

func TestWhatWasInTheCellIsKeptOrNamed(t *testing.T) {
	const header = "Student,ID,Section,Walk (8)\n"
	absent := &reports.Submission{ID: "4", Excused: true}
	checkFills(t, map[string]fillCase{
		"Canvas": {
			class:  class(marked("1", 7), marked("2", 7), marked("3", 7), absent),
			export: header + "Ann,1,A,EX\nBo,2,A,7.00\nCy,3,A,9\nDi,4,A,\n",
			filled: header + "Ann,1,A,EX\nBo,2,A,7\nCy,3,A,7\nDi,4,A,EX\n",
			remarks: []string{
				"left at EX: 1 (excused in the gradebook; empty the cell to enter the marks)",
				"replaced: 3 (was 9, now 7)",
			},
		},
	})
}

func TestTheDecimalSignComesFromMarks(t *testing.T) {
	const header = "Student;ID;Section;Quiz (7);Walk (8)\n"
	ann := class(marked("1", 7.5))
	walk := Gradebook{Column: "Walk"}
	checkFills(t, map[string]fillCase{
		"not from a section": {
			options: walk, class: ann,
			export: header + "Ann;1;1,2;4.50;\n", filled: header + "Ann;1;1,2;4.50;7.5\n",
		},
		"from another assignment": {
			options: walk, class: ann,
			export: header + "Ann;1;1.2;4,50;\n", filled: header + "Ann;1;1.2;4,50;7,5\n",
		},
		"from nowhere": {
			options: walk, class: ann,
			export: header + "Ann;1;1,2;4;\n", filled: header + "Ann;1;1,2;4;7.5\n",
			remarks: []string{"warning: no mark in the gradebook shows its decimal sign, so a point is used"},
		},
	})
}

func TestBlackboardsMaximum(t *testing.T) {
	for title, want := range map[string]string{
		"Lab 3 [Total Pts: 100 Score] |1234":          "75",
		"Lab 3 [Total Pts: up to 5 Score] |1234":      "3.75",
		"Lab 3 [Total Pts: 1,000.00 Score] |1234":     "750",
		"Lab 3 [Gesamtpunktzahl: 12,5 Ergebnis] |123": "9,38",
	} {
		header := "Username\tQuiz [Total Pts: 7 Score] |99\t" + title + "\tFeedback to Learner\n"
		checkFills(t, map[string]fillCase{title: {
			options: Gradebook{Column: "Lab 3", Scale: true, Comment: sayGood},
			class:   class(marked("asha", 7.5)),
			export:  header + "asha\t1\tNeeds Grading\t\n",
			filled:  header + "asha\t1\t" + want + "\tGood\n",
		}})
	}
}

func TestAnyEncodingPassesThrough(t *testing.T) {
	for name, codec := range map[string]encoding.Encoding{
		"GBK":       simplifiedchinese.GBK,
		"Shift-JIS": japanese.ShiftJIS,
		"UTF-16":    unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		saved := func(marks, comment string) string {
			// In Shift-JIS, the second bytes of ポ and 表 are | and \.
			text, err := codec.NewEncoder().String("Identifier,Full name,Grade,Feedback comments\r\n" +
				"Participant 7,ポ表 山田、," + marks + ",表" + comment + "\r\n")
			if err != nil {
				t.Fatal(err)
			}
			return text
		}
		remarks := []string{"added to the comment that was there: 7"}
		if name != "UTF-16" {
			remarks = slices.Insert(remarks, 0, "warning: "+textfile.LatinWarning)
		}
		checkFills(t, map[string]fillCase{name: {
			options: Gradebook{Comment: sayGood},
			class:   class(fromMoodle("山田", "7", 9)),
			export:  saved("", ""),
			filled:  saved("9", " Good"),
			remarks: remarks,
		}})
	}
}

func TestMistakesInAGradebook(t *testing.T) {
	for _, c := range []struct {
		options      Gradebook
		export, want string
	}{
		{Gradebook{}, "\n", "g.csv: the file is empty"},
		{Gradebook{}, "User,Mark\nann,\n", "g.csv:1: name a column with --id-column; there are: User, Mark"},
		{Gradebook{IDColumn: "Usr"}, "User,Mark\nann,\n", `g.csv:1: there is no column "Usr" (did you mean "User"?)`},
		{Gradebook{IDColumn: "ID", Column: "A"}, "ID,A (1),A (2)\nann,,\n", `g.csv:1: 2 columns are called "A"`},
		{Gradebook{IDColumn: "ID", Column: "ID"}, "ID,Mark\nann,\n", "each need a column of their own"},
		{Gradebook{IDColumn: "ID"}, "ID,Mark\nann,\nann,\n", `g.csv:3: the id "ann" is also on line 2`},
		{Gradebook{IDColumn: "ID"}, "ID,Mark\nann\n", "g.csv:2: the row has fewer cells"},
		{Gradebook{IDColumn: "ID"}, "ID,Mark\nraj,\n", "holds none of the submissions' ids"},
		{Gradebook{IDColumn: "ID", Scale: true}, "ID,Mark\nann,\n", "--scale needs the maximum"},
		{Gradebook{IDColumn: "ID", Column: "Mark"}, "ID,Name,Mark\nann,Ash, Ann,\n", "g.csv:2: the row has more cells"},
		{Gradebook{IDColumn: "ID"}, "ID,Mark\nbo,\"1\nann,2\"\n", "g.csv:2: a quote opens here and takes in line 3"},
		{Gradebook{IDColumn: "ID"}, "ID;Mark\nann;1,5\nbo;2.5\n", "g.csv:3: the marks 1,5 and 2.5 have different"},
	} {
		c.options.Name = "g.csv"
		c.options.Data = []byte(c.export)
		_, _, err := c.options.Fill([]*reports.Submission{marked("ann", 5.5)})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.export, err, c.want)
		}
	}
}

func FuzzGradebook(f *testing.F) {
	f.Add("ID,Mark\r\n\"a\", \"1\"\r\n")
	f.Add("Student;ID;Section;W (1)\nx;a;\"b\nc\";\n")
	f.Fuzz(func(t *testing.T, text string) {
		g := Gradebook{Name: "g.csv", Data: []byte(text), IDColumn: "ID"}
		filled, _, err := g.Fill([]*reports.Submission{marked("a", 77)})
		if err != nil {
			return
		}
		hasMark := strings.Contains(strings.ReplaceAll(string(filled), "\x00", ""), "77")
		if !hasMark || len(filled) > len(text)+8 {
			t.Errorf("filled as %q", filled)
		}
	})
}
