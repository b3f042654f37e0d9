package cli_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"playmark/reports"
)

// An lmsCase follows a class from its download to its gradebook. All students here are invented.
type lmsCase struct {
	download files
	// students describes each result: id, name, whether late, score, and any status but graded.
	students []string

	gradebook, filledGradebook string
	gradebookFlags             []string
	// returnedFeedback is a name that feedback.zip must hold, if the LMS takes one.
	returnedFeedback string
}

// earlyWalk stops early on 9 of the quick suite's 40 runs, and loses 5.6 marks.
func earlyWalk(t *testing.T) string {
	return strings.Replace(modelWalk(t), "way < 4; way++", "way < 3; way++", 1)
}

func canvasCase(t *testing.T) lmsCase {
	const header = "\ufeffStudent,ID,Section,Quiz (7),Walk (8)\r\n    Points Possible,,,5,40.00\r\n"
	const unchanged = "Li,103,A,,\r\nAbsent,104,A,1,\r\n"
	project := files{"p/src/Random_Walk.C": earlyWalk(t), "__MACOSX/p/._x.c": "x", "p/a.out": "\x7fELF"}
	return lmsCase{
		download: files{
			"müller_ann_101_9001_random_walk.c":   earlyWalk(t),
			"müller_ann_101_9007_random_walk-1.c": modelWalk(t),
			"okoraj_LATE_102_9002_walk.zip":       zipOf(t, project),
			"li_103_text.html":                    "<p>later</p>",
			"notes.pdf":                           "",
		},
		students:         []string{"101 müller_ann false 40", "102 okoraj true 33.4", "103 li false 8 review"},
		gradebook:        header + "\"Müller, Ann\",101,A,4.50,\r\n\"Oko, Raj\",102,A,,\r\n" + unchanged,
		filledGradebook:  header + "\"Müller, Ann\",101,A,4.50,40\r\n\"Oko, Raj\",102,A,,33.4\r\n" + unchanged,
		gradebookFlags:   []string{"--column", "Walk"},
		returnedFeedback: "müller_ann_101_9007_feedback.txt",
	}
}

func moodleCase(t *testing.T) lmsCase {
	const header = `Identifier,"Full name",Grade,"Maximum Grade","Feedback comments"` + "\n"
	const unchanged = "\n" + `"Participant 57",Li,,40.00,`
	return lmsCase{
		download: files{
			"Ann Müller_55_assignsubmission_file_/random_walk.c": modelWalk(t),
			"Raj Oko_56_assignsubmission_file_/w.tar.gz":         tarGzOf(t, "w/random_walk.c.txt", earlyWalk(t)),
		},
		students:         []string{"55 Ann Müller false 40", "56 Raj Oko false 33.4"},
		gradebook:        header + `"Participant 55",Ann,,40.00,` + unchanged,
		filledGradebook:  header + `"Participant 55",Ann,40,40.00,"40 of 40. From the marker, style 8"` + unchanged,
		gradebookFlags:   []string{"--comments"},
		returnedFeedback: "Ann Müller_55_assignsubmission_file_/feedback.txt",
	}
}

func blackboardCase(t *testing.T) lmsCase {
	const (
		annFirst  = "Week_4_walk_s_ann_attempt_2026-03-01-10-00-00"
		annSecond = "Week_4_walk_s_ann_attempt_2026-03-02-10-00-00"
		raj       = "Week_4_walk_s_raj_attempt_2026-03-01-10-00-00"

		rajsReceipt = "Name: Raj Oko (s_raj)\nFiles:\n" +
			"\tOriginal filename: random_walk.c\n\tFilename: " + raj + "_random5fwalk.c\n"
		header = "\"Last Name\"\t\"Username\"\t\"Walk |77\"\n"
	)
	return lmsCase{
		download: files{
			annFirst + "_random_walk.c":  earlyWalk(t),
			annSecond + "_random_walk.c": modelWalk(t),
			annSecond + ".txt":           "Nom : Ann Müller (s_ann)\r\n",
			raj + "_random5fwalk.c":      earlyWalk(t),
			raj + ".txt":                 rajsReceipt,
		},
		students:         []string{"s_ann Ann Müller false 40", "s_raj Raj Oko false 34.4"},
		gradebook:        header + "\"M\"\t\"s_ann\"\t\"\"\n\"O\"\t\"s_raj\"\t\"\"\n",
		filledGradebook:  header + "\"M\"\t\"s_ann\"\t\"40\"\n\"O\"\t\"s_raj\"\t\"34.4\"\n",
		gradebookFlags:   []string{"--id-column", "Username", "--column", "Walk |77"},
		returnedFeedback: annSecond + "_feedback.txt",
	}
}

func gradescopeCase(t *testing.T) lmsCase {
	const metadata = `---
submission_7:
  :submitters:
  - :name: Ann
    :sid: '007'
  - :name: Raj
    :sid: 0012
  :created_at: 2026-03-01 10:00:00.1 Z
`
	return lmsCase{
		download: files{
			"assignment_1_export/submission_7/random_walk.c": modelWalk(t),
			"assignment_1_export/submission_metadata.yml":    metadata,
		},
		students:        []string{"0012 Raj false 40", "007 Ann false 40"},
		gradebook:       "SID;Walk\n007;1,5\n0012;\n",
		filledGradebook: "SID;Walk\n007;40\n0012;40\n",
		gradebookFlags:  []string{"--id-column", "SID"},
	}
}

func TestFromDownloadToGradebook(t *testing.T) {
	t.Parallel()
	needsGrading(t)
	for lms, c := range map[string]lmsCase{
		"canvas":     canvasCase(t),
		"moodle":     moodleCase(t),
		"blackboard": blackboardCase(t),
		"gradescope": gradescopeCase(t),
	} {
		t.Run(lms, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			write(t, filepath.Join(dir, "suite.yaml"), quickWalkSuite(t))
			c.gradeDownload(t, dir, lms)
			c.fillGradebook(t, dir)
			c.gradeLateWork(t, dir)
		})
	}
}

func (c lmsCase) gradeDownload(t *testing.T, dir, lms string) {
	write(t, filepath.Join(dir, "download.zip"), zipOf(t, c.download))
	shown := run(t, dir, 0, "grade", "suite.yaml", "download.zip", "--out", "out")
	wantText(t, strings.ToLower(shown), "a "+lms)
	fromZip := read(t, dir, "out", "results.json")

	for name, content := range c.download {
		write(t, filepath.Join(dir, "unpacked", name), content)
	}
	run(t, dir, 0, "grade", "suite.yaml", "unpacked", "--out", "out")
	if read(t, dir, "out", "results.json") != fromZip {
		t.Error("the unpacked download gives other results")
	}
}

func (c lmsCase) fillGradebook(t *testing.T, dir string) {
	style := "id,criterion,marks\n"
	for _, student := range studentsIn(t, dir) {
		style += student.ID + ",style,8\n"
	}
	write(t, filepath.Join(dir, "style.csv"), style)
	write(t, filepath.Join(dir, "book.csv"), c.gradebook)
	args := []string{"report", "out", "--overrides", "style.csv", "--gradebook", "book.csv"}
	run(t, dir, 0, append(args, c.gradebookFlags...)...)

	var students []string
	for _, s := range studentsIn(t, dir) {
		description := fmt.Sprintf("%s %s %t %s %s", s.ID, s.Name, s.Late, s.Score, s.Status)
		students = append(students, strings.TrimSuffix(description, " graded"))
	}
	if !slices.Equal(students, c.students) {
		t.Errorf("the students are %q, want %q", students, c.students)
	}
	if got := read(t, dir, "out", "gradebook.csv"); got != c.filledGradebook {
		t.Errorf("the gradebook is %q, want %q", got, c.filledGradebook)
	}
	c.checkReturnedFeedback(t, dir)
}

// gradeLateWork checks that a file named only by an id keeps what the download said about the student.
func (c lmsCase) gradeLateWork(t *testing.T, dir string) {
	before := studentsIn(t, dir)[0]
	write(t, filepath.Join(dir, "late", before.ID+".c"), modelWalk(t)+"\n")
	must(t, os.MkdirAll(filepath.Join(dir, "late", "absent"), 0o777))
	run(t, dir, 0, "grade", "suite.yaml", "late", "--out", "out")

	after := resultsIn(t, dir, "out")
	if name := after[before.ID].Name; name != before.Name {
		t.Errorf("late work changed the name %q to %q", before.Name, name)
	}
	if after["absent"] == nil {
		t.Error("the student with an empty folder is missing")
	}
	c.checkReturnedFeedback(t, dir)
}

func (c lmsCase) checkReturnedFeedback(t *testing.T, dir string) {
	t.Helper()
	if c.returnedFeedback == "" {
		return
	}
	if !strings.Contains(read(t, dir, "out", "feedback.zip"), c.returnedFeedback) {
		t.Errorf("feedback.zip has no %s", c.returnedFeedback)
	}
}

// studentsIn returns the results in dir/out, in the order of their ids.
func studentsIn(t *testing.T, dir string) []*reports.Submission {
	t.Helper()
	byID := func(a, b *reports.Submission) int { return strings.Compare(a.ID, b.ID) }
	return slices.SortedFunc(maps.Values(resultsIn(t, dir, "out")), byID)
}
