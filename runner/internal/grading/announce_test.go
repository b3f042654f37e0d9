package grading

import (
	"context"
	"strings"
	"testing"

	"playmark/games"
)

func TestEachChangeIsToldWithItsReason(t *testing.T) {
	c := newCourse(t)
	c.write("class/cy/walk.c", games.BuildFailed)
	c.grade(Options{}).gives("ann=10 bob=5 cy=0")

	c.write("fixed/cy/walk.c", "mended")
	c.grade(Options{Patched: "fixed"}).says("cy: 0/12 and 10 pending → 8/12 and 2 pending (a repair)")
	c.report(Report{Overrides: c.writeOverrides("a.csv", "ann,style,2")}).
		says("The marks of 1 student changed:").
		says("ann: 10/12 and 2 pending → 12/12 (override: style 2)")
	c.report(Report{Overrides: c.writeOverrides("a.csv", "ann,excused,")}).
		says("ann: 12/12 → excused (override: excused yes; no longer overridden: style)")

	c.write("new.yaml", strings.Replace(testSuite, "run/hang: 5", "run/hang: 8", 1))
	c.report(Report{Suite: "new.yaml"}).says("bob: 5/12 and 2 pending → 2/12 and 2 pending (another rubric)")
	c.grade(Options{Revert: []string{"cy"}}).says("→ 0/12 and 10 pending (the repair is dropped; another rubric)")
}

func TestAMergeIsComparedWithItsSources(t *testing.T) {
	c := newCourse(t)
	c.grade(Options{Out: "one"}).gives(usualScores)
	c.report(Report{Dirs: []string{"one"}, Overrides: c.writeOverrides("a.csv", "ann,style,2")}).
		says("ann: 10/12 and 2 pending → 12/12")

	c.write("late/bob/walk.c", "mended")
	c.grade(Options{Paths: []string{"late"}})
	c.report(Report{Dirs: []string{"one"}}).gives("ann=12 bob=10 cy=7").says("to go back, add --revert bob")
	c.report(Report{Dirs: []string{"one"}, Revert: []string{"bob"}}).gives("ann=12 bob=5 cy=7")
}

func TestFeedbackIsNeverLoosenedInSilence(t *testing.T) {
	const cases = "cases: [{name: one, seed: 1%s}]\n"
	c := newCourse(t)
	c.write("week.yaml", testSuite+strings.Replace(cases, "%s", "", 1))
	c.write("guarded.yaml", testSuite+"feedback: verdict\n"+strings.Replace(cases, "%s", ", hidden: true", 1))
	c.grade(Options{}).gives(usualScores)
	c.report(Report{Suite: "guarded.yaml"}).says("until you grade again")

	c.grade(Options{}).says("the feedback level goes from verdict to full").says("no longer hidden")
}

func TestAnUnfinishedClassStaysUnfinished(t *testing.T) {
	c := newCourse(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	c.ctx = ctx
	c.assessor.before = func(text string) error {
		if text == games.Hang {
			interrupt()
		}
		return nil
	}
	c.grade(Options{Jobs: 1}).fails(context.Canceled.Error())

	c.ctx = t.Context()
	c.write("late/dee/walk.c", "new")
	c.grade(Options{Paths: []string{"late"}}).gives("ann=10 bob=<nil> cy=<nil> dee=10").says("to mark bob, cy")
	c.report(Report{Dirs: []string{"out"}, Out: "copy"}).gives("ann=10 bob=<nil> cy=<nil> dee=10").says("to mark bob, cy")
	c.grade(Options{}).gives(usualScores + " dee=10").says("bob: no mark → 5/12 and 2 pending (marked at last")
}
