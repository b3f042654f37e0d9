package scoring

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"playmark/games"
	"playmark/reports"
)

// file makes a file from rows of "id,criterion,marks,comment,marker,sha256", the first of which is on line 2.
func file(name string, rows ...string) OverridesFile {
	f := OverridesFile{Origin: name}
	for i, row := range rows {
		cells := strings.Split(row+",,,", ",")
		o := Override{ID: cells[0], Criterion: cells[1], Comment: cells[3], Marker: cells[4], SHA256: cells[5]}
		o.At = games.Place{File: name, Line: i + 2}
		if cells[2] != "" {
			digits, percent := strings.CutSuffix(cells[2], "%")
			marks, err := games.ParseMarks(digits)
			f.Err = errors.Join(f.Err, err)
			o.Marks = &marks
			o.Percent = percent
		}
		f.Rows = append(f.Rows, o)
	}
	return f
}

// A desk plays the part of a results folder: it remembers overrides from one report to the next.
type desk struct {
	t          *testing.T
	scheme     Scheme
	class      []Work
	remembered []Override

	// These are from the latest report.
	results *reports.Results
	said    []string
}

// newDesk has ann with 12 marks and style pending, bob, whose program does not build, and cy, on whom playmark failed.
func newDesk(t *testing.T) *desk {
	class := []Work{workWith(), unbuilt(), failed()}
	for i, id := range []string{"ann", "bob", "cy"} {
		class[i].ID = id
		class[i].SHA256 = "aaaa"
	}
	return &desk{t: t, scheme: testScheme, class: class}
}

func (d *desk) try(others map[string][]Override, files ...OverridesFile) error {
	d.said = nil
	overrider, err := NewOverrider(d.scheme, d.class, nil, func(message string) { d.said = append(d.said, message) })
	if err != nil {
		return err
	}

	rows, err := overrider.Import(d.remembered, others)
	if err != nil {
		return err
	}
	rows, err = overrider.Merge(rows, files)
	if err != nil {
		return err
	}
	d.results = overrider.Apply(rows)
	d.remembered = rows
	return nil
}

func (d *desk) report(files ...OverridesFile) {
	d.t.Helper()
	d.reportWith(nil, files...)
}

func (d *desk) reportWith(others map[string][]Override, files ...OverridesFile) {
	d.t.Helper()
	if err := d.try(others, files...); err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) ann() *reports.Submission { return d.results.Submissions[0] }

// expect checks the overrides that ann's result lists, and all that was said.
func (d *desk) expect(overrides string, said ...string) {
	d.t.Helper()
	var listed []string
	for _, o := range d.ann().Overrides {
		listed = append(listed, strings.TrimSpace(fmt.Sprintf("%s=%s %s", o.Criterion, o.Marks, o.Comment)))
	}
	checkText(d.t, "overrides", strings.Join(listed, "; "), overrides)
	checkText(d.t, "said", strings.Join(d.said, "\n"), strings.Join(said, "\n"))
}

func TestOverridesChangeMarks(t *testing.T) {
	const ann, bob, cy = 0, 1, 2
	for _, test := range []struct {
		student    int
		rows, want string
	}{
		{ann, "ann,style,7.5", "graded 19.5 builds=2 runs=10 style=7.5"},
		{ann, "ann,Style,0", "graded 12 builds=2 runs=10 style=0"},
		{ann, "ann,runs,4", "graded 6 builds=2 runs=4 style=8?"},
		{ann, "ann,style,,Tidy", "graded 12 builds=2 runs=10 style=8?"},
		{ann, "ann,adjustment,-2.5", "graded 9.5 builds=2 runs=10 style=8?"},
		{ann, "ann,adjustment,-20", "graded 0 builds=2 runs=10 style=8?"},
		{ann, "ann,adjustment,-10% ann,style,8", "graded 18 builds=2 runs=10 style=8"},
		{bob, "bob,style,5", "review 5 builds=0 runs=10? style=5"},
		{bob, "bob,runs,3", "graded 3 builds=0 runs=3 style=8?"},
		{cy, "cy,runs,3 cy,adjustment,-10%", "error none builds=2? runs=3 style=8?"},
		{cy, "cy,runs,3 cy,builds,2", "graded 5 builds=2 runs=3 style=8?"},
	} {
		d := newDesk(t)
		d.report(file("a.csv", strings.Fields(test.rows)...))
		checkText(t, test.rows, summary(d.results.Submissions[test.student]), test.want)
	}
}

func TestExcusing(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,excused,1"))
	d.expect("excused=yes")
	wasExcused := d.ann().Excused

	d.report(file("a.csv", "ann,excused,0"))
	d.expect("excused=no")
	if !wasExcused || d.ann().Excused {
		t.Errorf("excused was %v, and then %v", wasExcused, d.ann().Excused)
	}
}

func TestRowsThatDoNotFitAreMistakes(t *testing.T) {
	for row, want := range map[string]string{
		"anne,style,1":         `there is no submission with the id "anne" (did you mean "ann"?)`,
		"ann,styel,1":          `there is no criterion "styel" (did you mean "style"?)`,
		"ann,style,8.01":       "style must be from 0 to 8, not 8.01",
		"ann,style,-1":         "style must be from 0 to 8, not -1",
		"ann,style,50%":        "only an adjustment can be given in per cent",
		"ann,adjustment,21":    "adjustment must be from -20 to 20, not 21",
		"ann,adjustment,-101%": "adjustment must be from -100 to 100, not -101",
	} {
		checkText(t, row, fmt.Sprint(newDesk(t).try(nil, file("a.csv", row))), "a.csv:2: "+want)
	}
}

func TestAllMistakesAreReportedTogether(t *testing.T) {
	err := newDesk(t).try(nil,
		file("a.csv", "ann,style,5", "bob,style,9"),
		OverridesFile{Origin: "b.csv", Err: errors.New("b.csv: unreadable")},
		file("c.csv", "ann,style,5", "ann,style,6"),
	)
	checkText(t, "error", fmt.Sprint(err), "a.csv:3: style must be from 0 to 8, not 9\n"+
		"b.csv: unreadable\n"+
		"c.csv:3: the style of ann conflicts with a.csv:2")
}

func TestABonusPastTheMaximumIsQuestioned(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,adjustment,10"))
	d.expect("adjustment=10", "warning: a.csv:2: the adjustment gives ann 22 of 20; a penalty needs a minus sign")
}

func TestAFileReplacesAllThatItSaidBefore(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,5,Tidy", "ann,adjustment,-10%"), file("b.csv", "ann,runs,9"))
	d.report()
	d.expect("adjustment=-10%; runs=9; style=5 Tidy")

	d.report(file("a.csv", "ann,style,6"))
	d.expect("runs=9; style=6",
		"warning: a.csv no longer gives the adjustment of ann, so that override (-10%) is withdrawn")
	d.report(file("a.csv", "ann,style,6"))
	d.expect("runs=9; style=6")
}

func TestALaterFileReplacesAMarkAloud(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,5,Tidy"))
	d.report(file("b.csv", "ann,style,7"))
	d.expect("style=7", "b.csv:2: replaces the style of ann from a.csv:2")
}

func TestCommentsOfSeveralFilesAreJoined(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,5,Tidy."))
	d.report(file("b.csv", "ann,style,,Good names.", "ann,style,5,Tidy."))
	d.expect("style=5 Tidy. Good names.")
	d.report(file("b.csv", "ann,style,,Tidy. But long."))
	d.expect("style=5 Tidy. But long.",
		"warning: b.csv no longer gives the style of ann, so that override (5) is withdrawn")
}

func TestAnotherMarkersFileOfTheSameNameWithdrawsNothing(t *testing.T) {
	d := newDesk(t)
	d.report(file("overrides.csv", "ann,style,5,,Kim"))
	d.report(file("overrides.csv", "ann,runs,9,,Lee"))
	d.expect("runs=9; style=5")
}

func TestThePagesNextDownloadRestatesARow(t *testing.T) {
	d := newDesk(t)
	d.report(file("overrides.csv", "ann,style,5,Tidy,Kim,aa"))
	d.report(file("overrides (1).csv", "ann,style,5,Neat,Kim,aa"))
	d.expect("style=5 Neat", "overrides (1).csv:2: replaces the comment on the style of ann from overrides.csv:2")

	d.report(file("overrides (2).csv", "ann,style,5,,Kim,aa"))
	d.expect("style=5 Neat")
}

func TestAnOverrideOfEarlierWorkCountsButIsFlagged(t *testing.T) {
	const warning = "warning: the submission of ann has changed since the override of its style (a.csv:2)"
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,5"))
	d.class[0].SHA256 = "bbbb"
	d.report(file("a.csv", "ann,style,5"))
	d.expect("style=5", warning)
	if !d.ann().Overrides[0].Stale {
		t.Error("it is not flagged")
	}

	d.report(file("a.csv", "ann,style,6"))
	d.expect("style=6")
}

func TestARowWaitsWhileTheRubricHasNoPlaceForIt(t *testing.T) {
	d := newDesk(t)
	d.report(file("a.csv", "ann,style,5"))
	d.scheme.Rubric = testScheme.Rubric[:2]
	d.report()
	if len(d.ann().Overrides) > 0 || len(d.said) != 1 || !strings.Contains(d.said[0], "is not applied: a.csv:2") {
		t.Errorf("applied %v, and said %q", d.ann().Overrides, d.said)
	}

	d.scheme = testScheme
	d.report()
	d.expect("style=5")
}

func folderWith(name string, rows ...string) map[string][]Override {
	return map[string][]Override{name: file(name+".csv", rows...).Rows}
}

func TestImportingAgainFollowsTheOtherFolder(t *testing.T) {
	d := newDesk(t)
	d.reportWith(folderWith("one", "ann,style,5", "ann,runs,9"))
	d.reportWith(folderWith("two", "ann,builds,1"))
	d.expect("builds=1; runs=9; style=5")
	d.reportWith(folderWith("one", "ann,style,6"))
	d.expect("builds=1; style=6")
}

func TestAFoldersOwnMarkStandsAgainstAnImport(t *testing.T) {
	d := newDesk(t)
	d.report(file("own.csv", "ann,style,7"))
	d.reportWith(folderWith("one", "ann,style,5"))
	d.expect("style=7", "own.csv:2: replaces the style of ann from one.csv:2")
}

func TestImportedFoldersMustAgree(t *testing.T) {
	d := newDesk(t)
	d.reportWith(folderWith("one", "ann,style,5"))
	err := d.try(folderWith("two", "ann,style,6"))
	checkText(t, "error", fmt.Sprint(err), "two.csv:2: the style of ann conflicts with one.csv:2")
}
