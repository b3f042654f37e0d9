package scoring

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"playmark/games"
)

// edit makes a file of the page with one row. A larger time is later.
func edit(time int, row string, replaces ...string) OverridesFile {
	withdraws := strings.Contains(row, Withdrawn)
	f := file("overrides.csv", strings.Replace(row, Withdrawn, "", 1))
	f.Rows[0].Withdraws = withdraws
	f.Rows[0].Edit = editAt(time)
	f.Rows[0].Replaces = replaces
	return f
}

func editAt(time int) string { return fmt.Sprintf("e%09d-x", time) }

// seen returns the versions that ann's page shows of the marks of a criterion.
func (d *desk) seen(criterion string) (versions []string) {
	for _, s := range d.ann().Workings.Statements {
		if s.Criterion == criterion && !s.IsComment {
			versions = append(versions, s.Version)
		}
	}
	return versions
}

func TestEditsGiveTheSameMarksInAnyOrderAndAnyNumberOfTimes(t *testing.T) {
	files := []OverridesFile{
		edit(1, "ann,style,5,,Kim"),
		edit(2, "ann,style,7,,Kim"), // made in a page that was not reloaded
		edit(3, "ann,style,8,,Lee", editAt(2)),
		edit(4, "ann,style,,Tidy.,Kim"),
		edit(5, "ann,runs,9,,Kim"),
		edit(6, "ann,runs,withdrawn,,Lee", editAt(5)),
		edit(7, "ann,adjustment,-10%,,Kim"),
		edit(8, "ann,adjustment,1,,Lee"),
	}
	rapid.Check(t, func(rt *rapid.T) {
		again := rapid.SliceOf(rapid.SampledFrom(files)).Draw(rt, "again")
		d := newDesk(t)
		for _, f := range rapid.Permutation(slices.Concat(files, again)).Draw(rt, "order") {
			d.report(f)
		}
		d.report()
		d.expect("adjustment=-10%; adjustment=1; style=8 Tidy.")
		checkText(t, "marks", summary(d.ann()), "graded 19 builds=2 runs=10 style=8")
	})
}

func TestTwoPeoplesChangesToOneMarkAreAConflict(t *testing.T) {
	const warning = "warning: conflict on the runs of ann: 8 from Kim, 5 from Lee (overrides.csv:2, overrides.csv:2); " +
		"none counts until you settle it, in the page or with a row"
	kim, lee := edit(1, "ann,runs,8,,Kim"), edit(2, "ann,runs,5,,Lee")

	for _, order := range [][]OverridesFile{{kim, lee}, {lee, kim}} {
		d := newDesk(t)
		d.report(order...)
		d.expect("", warning)
		checkText(t, "marks", summary(d.ann()), "review 2 builds=2 runs=10? style=8?")

		d.report(edit(3, "ann,runs,6,,Kim", d.seen("runs")...))
		d.expect("runs=6")
	}

	d := newDesk(t)
	d.report(kim, lee)
	d.report(file("teacher.csv", "ann,runs,8"))
	d.expect("runs=8", "teacher.csv:2: replaces the runs of ann from overrides.csv:2")
}

func TestAnEditAndAWrittenRowTakeTurns(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,5,Tidy"))
	seven := edit(1, "ann,style,7,,Kim", d.seen("style")...)
	d.report(seven)
	d.expect("style=7 Tidy")

	d.report(file("a.csv", "ann,style,5,Tidy"))
	d.expect("style=7 Tidy", "a.csv:2: Kim has changed the style of ann in the page since, and that stands")

	d.report(file("a.csv", "ann,style,6"))
	d.expect("style=6", "a.csv:2: replaces the style of ann from overrides.csv:2")
	d.report(file("a.csv", "ann,style,5"), seven)
	d.expect("style=5")
}

func TestThePagesFileCanBeCorrectedByHand(t *testing.T) {
	d := newDesk(t)
	d.report(edit(1, "ann,style,5,,Kim"))
	d.report(edit(1, "ann,style,6,,Kim"))
	d.expect("style=6", "overrides.csv:2: replaces the style of ann from overrides.csv:2")
	d.report(edit(1, "ann,style,5,,Kim"))
	d.expect("style=6")

	d.report(file("overrides.csv"))
	d.expect("style=6",
		"overrides.csv lacks the style of ann (6), which still counts; to take it back, clear it in the page")
}

func TestEditsGoAlongWithAMerge(t *testing.T) {
	d := newDesk(t)
	source := map[string][]Override{"one": edit(1, "ann,style,5,,Kim").Rows}
	d.reportWith(source)
	d.report(edit(2, "ann,style,7,,Lee", editAt(1)))
	d.reportWith(source)
	d.expect("style=7")
}

func TestAnOverrideUnderAnotherMaximumIsFlagged(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,8"))
	d.scheme.Rubric = slices.Clone(d.scheme.Rubric)
	d.scheme.Rubric[2].Marks = 80 * games.OneMark

	d.report(file("a.csv", "ann,style,8"))
	d.expect("style=8",
		"warning: the override of the style of ann (a.csv:2) gave 8 when that was out of 8; it is now out of 80")
	d.report(file("a.csv", "ann,style,80"))
	d.expect("style=80")
}
