package grading

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"playmark/games"
	"playmark/runner/internal/sheet"
	"playmark/runner/internal/store"
	"playmark/scenarios"
)

// newSplitCourse adds hal, who falls into the first of two shards. The others fall into the second.
func newSplitCourse(t *testing.T) *course {
	c := newCourse(t)
	c.write("class/hal/walk.c", "also correct")
	return c
}

const splitScores = usualScores + " hal=10"

// gradeShards marks the class in two shards, and returns their folders.
func (c *course) gradeShards() []string {
	c.t.Helper()
	c.grade(Options{Out: "one", Shard: Shard{1, 2}}).gives("hal=10")
	c.grade(Options{Out: "two", Shard: Shard{2, 2}}).gives(usualScores)
	return []string{"one", "two"}
}

func TestEachStudentKeepsTheShardOfTheRelease(t *testing.T) {
	for id, want := range map[string]int{"ann": 2, "bob": 2, "cy": 3, "1042": 5} {
		for number := 1; number <= 7; number++ {
			if (Shard{number, 7}).holds(id) != (number == want) {
				t.Errorf("%s belongs in shard %d, and %d disagrees", id, want, number)
			}
		}
	}
}

func TestMergedShardsEqualOneRun(t *testing.T) {
	c := newSplitCourse(t)
	c.grade(Options{Out: "whole"}).gives(splitScores)
	c.shareIdentity("whole", "out")
	c.report(Report{Dirs: c.gradeShards()}).gives(splitScores)
	if !maps.Equal(c.snapshot("out"), c.snapshot("whole")) {
		t.Error("the folders differ")
	}
}

func TestShardsCanShareAFolder(t *testing.T) {
	c := newSplitCourse(t)
	c.grade(Options{Shard: Shard{2, 2}}).gives(usualScores)
	c.report(Report{}).fails("shard 1/2 is missing")
	c.grade(Options{Shard: Shard{1, 2}}).gives(splitScores)
	c.report(Report{}).gives(splitScores)
}

func TestShardsMustFitTogether(t *testing.T) {
	c := newSplitCourse(t)
	c.gradeShards()
	c.report(Report{Dirs: []string{"one"}}).fails("shard 2/2 is missing")
	c.report(Report{Dirs: []string{"one", "two", "one"}}).fails("shard 1/2 is repeated; it is also in one")
	c.report(Report{Dirs: []string{"one", "class"}}).fails("class: this is no results folder")

	c.write("class/dee/walk.c", "new")
	c.must(c.grade(Options{Out: "two", Shard: Shard{2, 2}}).err)
	c.report(Report{Dirs: []string{"one", "two"}}).fails("two: this folder and one were made with different classes")
}

func TestMismatch(t *testing.T) {
	for want, change := range map[string]func(*store.Run){
		"":                            func(r *store.Run) { r.Title = "another" },
		"different suites":            func(r *store.Run) { r.Suite = "another" },
		"different rubrics":           func(r *store.Run) { r.Rubric = []scenarios.Criterion{{ID: "style"}} },
		"different numbers of shards": func(r *store.Run) { r.ShardCount = 3 },
		"different classes":           func(r *store.Run) { r.Roster = "another" },

		"different compilers, isolation or builds of playmark": func(r *store.Run) { r.Tools = "another" },
	} {
		changed := store.Run{ShardCount: 2}
		change(&changed)
		if got := mismatch(changed, store.Run{ShardCount: 2}); got != want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
	if got := mismatch(store.Run{Tools: "one"}, store.Run{Tools: "another"}); got != "" {
		t.Errorf("whole classes may be marked on different machines, but got %q", got)
	}
}

func TestFoldersMayOverlapOnlyIfTheyAgree(t *testing.T) {
	c := newCourse(t)
	both := Report{Dirs: []string{"one", "two"}}
	c.grade(Options{Out: "one", Only: []string{"ann", "bob"}}).gives("ann=10 bob=5")
	c.grade(Options{Out: "two", Only: []string{"bob", "cy"}}).gives("bob=5 cy=7")
	c.report(both).gives(usualScores)

	c.write("class/bob/walk.c", "mended")
	c.grade(Options{Out: "two"}).gives("ann=10 bob=10 cy=7")
	c.report(both).fails("two: bob has another result in one")
}

func TestMergingKeepsWhatTheTargetHas(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.failOn(games.Hang)
	c.grade(Options{Out: "again", Only: []string{"bob"}}).scores("bob=<nil>")
	c.report(Report{Dirs: []string{"again"}}).gives(usualScores)

	c.must(c.grade(Options{Out: "swap", SuiteName: "swap", Only: []string{"ann"}}).err)
	c.report(Report{Dirs: []string{"swap"}}).fails("out: this folder holds results of another suite, week.yaml")
}

func TestReportTakesANewRubric(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("milder.yaml", strings.Replace(testSuite, "run/hang: 5", "run/hang: 1", 1))
	c.report(Report{Suite: "milder.yaml"}).gives("ann=10 bob=9 cy=7")

	bob := c.report(Report{}).gives("ann=10 bob=9 cy=7").results.Submissions[1]
	if got := bob.Findings[0].Reproduce; got != "playmark check week.yaml walk.c" {
		t.Errorf("bob is told to run %q", got)
	}
	c.report(Report{Suite: "swap"}).fails("this suite is for swap, but the results are for walk")
}

func (c *course) writeOverrides(path string, rows ...string) []string {
	c.write(path, "id,criterion,marks\n"+strings.Join(rows, "\n"))
	return []string{path}
}

func TestOverridesSurviveGrading(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.report(Report{Overrides: c.writeOverrides("kim.csv", "ann,style,2")}).gives("ann=12 bob=5 cy=7")
	c.must(os.Remove("kim.csv"))
	c.writeOverrides("out/overrides.csv", "bob,adjustment,-20%")
	c.grade(Options{Force: true}).gives("ann=12 bob=4 cy=7")
}

func TestAFileGivenTwiceIsReadOnce(t *testing.T) {
	c := newCourse(t)
	c.writeOverrides("out/overrides.csv", "ann,style,2")
	c.writeOverrides("kim.csv", "bob,style,1")

	var origins []string
	for _, file := range new(edition).readOverrides("out", []string{"kim.csv", "./kim.csv", "out/overrides.csv"}) {
		origins = append(origins, file.Origin)
	}
	if !slices.Equal(origins, []string{"overrides.csv", "../kim.csv"}) {
		t.Errorf("read %q", origins)
	}
}

func TestMergingTakesOverridesAlong(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{Out: "one"}).gives(usualScores)
	c.report(Report{Out: "one", Overrides: c.writeOverrides("kim.csv", "ann,style,2")}).gives("ann=12 bob=5 cy=7")
	c.writeOverrides("one/overrides.csv", "bob,style,1")
	c.report(Report{Dirs: []string{"one"}}).gives("ann=12 bob=6 cy=7")

	c.report(Report{Overrides: c.writeOverrides("lee.csv", "ann,style,1")}).gives("ann=11 bob=6 cy=7")
	c.report(Report{Dirs: []string{"one"}}).
		gives("ann=11 bob=6 cy=7").
		says("lee.csv:2: replaces the style of ann from kim.csv:2")
}

func TestBadInputChangesNothing(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	before := c.snapshot("out")

	good := c.writeOverrides("good.csv", "ann,style,2")
	c.report(Report{Overrides: c.writeOverrides("bad.csv", "ann,style,2", "bob,style,3")}).fails("bad.csv:3: ")
	c.report(Report{Overrides: append(good, "missing.csv")}).fails("missing.csv: ")
	c.report(Report{Overrides: good, Gradebook: &sheet.Gradebook{Name: "missing.csv"}}).fails("missing.csv: ")
	if !maps.Equal(c.snapshot("out"), before) {
		t.Error("the folder has changed")
	}
}

func TestAGradebookIsFilledAndLaterCalledOutOfDate(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("book.csv", "ID,Mark\nann,\nbob,\n")
	book := &sheet.Gradebook{Name: "book.csv", IDColumn: "ID", Partial: true}
	c.report(Report{Gradebook: book}).gives(usualScores).says("gradebook.csv: not in the gradebook: cy")
	if got := c.snapshot("out")["gradebook.csv"]; got != "ID,Mark\nann,10\nbob,5\n" {
		t.Errorf("the gradebook is %q", got)
	}

	c.report(Report{}).gives(usualScores)
	if !slices.Equal(c.said, []string{"No mark changed."}) {
		t.Errorf("with no change, it says %q", c.said)
	}
	c.report(Report{Overrides: c.writeOverrides("kim.csv", "ann,style,2")}).says("gradebook.csv is out of date")
}

func TestAnEditedReportIsKept(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	c.write("out/marks.csv", "edited")
	c.report(Report{}).gives(usualScores).says("a report had been edited; that version is kept as ")
}

func TestReadResults(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{}).gives(usualScores)
	for _, path := range []string{"out", "out/results.json"} {
		results, err := ReadResults(path)
		outputs{c, results, err}.gives(usualScores)
	}

	c.write("newer.json", `{"format": 2}`)
	if _, err := ReadResults("newer.json"); fmt.Sprint(err) != "newer.json: these are no results of format 1" {
		t.Errorf("the error is %v", err)
	}
}

func TestTheReleasedFolderGivesTheSameMarks(t *testing.T) {
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS("../../../testdata/format1/results")); err != nil {
		t.Fatal(err)
	}
	c := newCourse(t)
	released := c.snapshot(copied)
	c.must(c.report(Report{Dirs: []string{copied}}).err)

	written := c.snapshot("out")
	for _, name := range []string{"results.json", "marks.csv", "provenance.json", "saved/run.json"} {
		if written[name] != released[name] {
			t.Errorf("%s differs:\n%s", name, written[name])
		}
	}
}
