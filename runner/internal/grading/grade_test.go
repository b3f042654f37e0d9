package grading

import (
	"context"
	"maps"
	"os"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/intake"
	"playmark/runner/internal/scoring"
	"playmark/runner/internal/store"
)

const usualScores = "ann=10 bob=5 cy=7"

func TestGradingAgainRunsAndChangesNothing(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores).runs(3).says("Marked 3; 0 unchanged since the last run.")
	first := c.snapshot("out")
	c.grade(Options{}).gives(usualScores).runs(0).says("Marked 0; 3 unchanged since the last run.")
	if !maps.Equal(c.snapshot("out"), first) {
		t.Error("the folder has changed")
	}

	for _, name := range strings.Fields("results.json marks.csv index.html provenance.json feedback/bob.html") {
		if first[name] == "" {
			t.Errorf("there is no %s", name)
		}
	}
	if first["suite.yaml"] != testSuite || !strings.Contains(first["feedback/bob.txt"], "It shows run/hang.") {
		t.Errorf("the suite is %q, and bob's feedback %q", first["suite.yaml"], first["feedback/bob.txt"])
	}
}

func TestWhatMakesAProgramRunAgain(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)

	c.write("class/bob/walk.c", "mended")
	c.grade(Options{}).gives("ann=10 bob=10 cy=7").runs(1)
	c.grade(Options{Force: true, Only: []string{"cy"}}).gives("ann=10 bob=10 cy=7").runs(1)
	c.assessor.compiler = "newer"
	c.grade(Options{}).runs(3)
	c.write("week.yaml", testSuite+"salt: pepper\n")
	c.grade(Options{}).runs(3)
}

func TestANewRubricRunsNothing(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("week.yaml", strings.Replace(testSuite, "run/hang: 5", "run/hang: 8", 1))
	c.grade(Options{}).gives("ann=10 bob=2 cy=7").runs(0).says("all marks now follow week.yaml")
}

func TestEqualProgramsAreMarkedOnceButKeepTheirOwnFindings(t *testing.T) {
	c := newCourse(t)
	suite := strings.Replace(testSuite, "{build/failed: 2}", "{layout/file-name: 1}", 1)
	c.write("week.yaml", suite+"file_name: walk.c\n")
	c.write("class/dee/walk.c", games.Hang)
	c.write("class/eve/walk.c.txt", games.Hang)
	c.grade(Options{Jobs: 5}).gives(usualScores + " dee=5 eve=4").runs(3)
}

func TestLateWorkReplacesOnlyItsStudents(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("late/bob/walk.c", "mended")
	c.write("late/dee/walk.c", "new")
	c.grade(Options{Paths: []string{"late"}}).gives("ann=10 bob=10 cy=7 dee=10").says("bob: a new submission")
	c.grade(Options{}).gives("ann=10 bob=10 cy=7 dee=10").says("bob keeps the later work").says("No mark changed.")
	c.grade(Options{Revert: []string{"bob"}}).gives(usualScores + " dee=10").
		says("bob: 10/12 and 2 pending → 5/12 and 2 pending (another submission; findings: +run/hang)")
}

func TestWorkThatChangesInItsPlaceIsFollowedBack(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("class/bob/walk.c", "mended")
	c.grade(Options{}).gives("ann=10 bob=10 cy=7")
	c.write("class/bob/walk.c", games.Hang)
	c.grade(Options{}).gives(usualScores)
}

func TestWorkByMailKeepsWhatTheLMSSaid(t *testing.T) {
	fromLMS := intake.Student{ID: "7", Name: "Ann Lee", Late: true, ReturnAs: "ann_7_"}
	old := store.Record{Work: scoring.Work{Student: fromLMS, SHA256: "old"}}
	if got := knownAs(intake.Student{ID: "7"}, old, "old"); got != fromLMS {
		t.Errorf("a copy of the same work is of %+v", got)
	}
	got := knownAs(intake.Student{ID: "7"}, old, "new")
	if got.Name != "Ann Lee" || got.ReturnAs != "ann_7_" || got.Late {
		t.Errorf("got %+v", got)
	}
	renamed := intake.Student{ID: "7", Name: "Ann Roy"}
	if got := knownAs(renamed, old, "new"); got != renamed {
		t.Errorf("got %+v", got)
	}
}

func TestStudentsLeftWithAnEarlierSuiteAreNamed(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("week.yaml", testSuite+"salt: pepper\n")
	c.grade(Options{Only: []string{"bob"}}).gives(usualScores).says("an earlier version of the suite: ann, cy")
}

func TestAssignmentsAreNeverMixed(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("other.yaml", testSuite+"salt: pepper\n")
	c.grade(Options{SuiteName: "other.yaml", Only: []string{"ann"}}).fails("results of another suite").runs(0)
	c.grade(Options{SuiteName: "swap"}).fails("results of another suite, week.yaml")
	c.grade(Options{SuiteName: "other.yaml"}).gives(usualScores).runs(3)
}

func TestMistakesAreFoundBeforeAnythingRuns(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{Only: []string{"anne"}}).fails(`--only: there is no submission with the id "anne"`).runs(0)
	c.write("fixed/zoe/walk.c", "mended")
	c.grade(Options{Patched: "fixed"}).fails(`no submission with the id "zoe" to repair`).runs(0)
	c.write("out/marks.csv", "mine")
	c.grade(Options{}).fails("marks.csv: playmark did not write this file").runs(0)
}

func TestOurFailureIsNoZeroAndIsRetried(t *testing.T) {
	c := newCourse(t)
	c.failOn(games.Hang)
	c.grade(Options{}).
		fails("could not mark 1 submission: bob; grading again retries only these").
		scores("ann=10 bob=<nil> cy=7").
		says("error: bob: out of memory").
		says("Marked 2; 0 unchanged")

	c.assessor.before = nil
	c.grade(Options{}).gives(usualScores).runs(1)
}

func TestOurFailureNeverReplacesAResult(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.failOn(games.Hang)
	c.grade(Options{Force: true}).fails("could not mark").scores(usualScores).says("the earlier result stands")
}

func TestAMistakeInTheSuiteStopsTheClass(t *testing.T) {
	c := newCourse(t)
	c.assessor.before = func(string) error { return games.Mistakef("the reference solution crashes") }
	c.grade(Options{Jobs: 1}).fails("the reference solution crashes").runs(1)
	c.report(Report{}).fails("did not finish")
}

func TestAnInterruptedRunCarriesOn(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{Out: "whole"}).gives(usualScores)
	c.shareIdentity("whole", "out")

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c.ctx = ctx
	c.assessor.before = func(text string) error {
		if text == games.Hang {
			interrupt()
		}
		return nil
	}
	c.grade(Options{Jobs: 1}).fails(context.Canceled.Error()).runs(2)
	c.report(Report{}).fails("grading into this folder did not finish")

	c.ctx = t.Context()
	c.grade(Options{}).gives(usualScores).runs(2) // what bob's program did as it was interrupted does not count
	if !maps.Equal(c.snapshot("out"), c.snapshot("whole")) {
		t.Error("the folder differs from that of a run that was not interrupted")
	}
}

func TestALostRecordIsNoticed(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("out/saved/students/bob.json", "{")
	c.report(Report{}).fails("the saved result of bob is damaged or missing")
	c.grade(Options{}).gives(usualScores).runs(1).says("the saved result of bob is damaged, and is made again")

	c.must(os.Remove("out/saved/students/cy.json"))
	c.grade(Options{Only: []string{"ann"}}).fails("the saved result of cy is damaged or missing")
}

func TestARepairCountsAsLongAsTheSubmissionIsTheSame(t *testing.T) {
	c := newCourse(t)
	c.write("class/cy/walk.c", games.BuildFailed)
	c.grade(Options{}).gives("ann=10 bob=5 cy=0")

	c.write("fixed/cy/walk.c", games.Crash)
	repaired := c.grade(Options{Patched: "fixed"}).gives("ann=10 bob=5 cy=5")
	if cy := repaired.results.Submissions[2]; len(cy.Repair) != 1 || len(cy.Review) != 0 {
		t.Errorf("the repair is %v, and the review %q", cy.Repair, cy.Review)
	}
	c.grade(Options{}).gives("ann=10 bob=5 cy=5").runs(0)
	c.grade(Options{Force: true}).gives("ann=10 bob=5 cy=5").runs(4)

	c.write("class/cy/walk.c", games.BuildFailed+" again")
	c.grade(Options{}).gives("ann=10 bob=5 cy=0")
}

func TestARepairThatIsNoHelpIsNotUsed(t *testing.T) {
	c := newCourse(t)
	c.write("class/cy/walk.c", games.BuildFailed)
	c.write("fixed/bob/walk.c", "mended")
	c.write("fixed/cy/walk.c", games.BuildFailed+" still")
	c.grade(Options{Patched: "fixed"}).
		gives("ann=10 bob=5 cy=0").
		says("the submission of bob builds, so its repaired copy is not used").
		says("the repaired copy for cy is not used. It shows build/failed.")

	c.write("fixed/cy/walk.c", "")
	c.grade(Options{Patched: "fixed"}).fails("fixed: the repaired copy for cy: ")
}
