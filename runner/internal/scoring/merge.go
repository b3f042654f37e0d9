package scoring

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"playmark/games"
)

// An OverridesFile is a file as it was read.
type OverridesFile struct {
	// Origin is the file's path from the results folder.
	Origin string
	Rows   []Override
	// Err says what could not be read. It is reported together with the mistakes in the rows that could.
	Err error
}

// Merge returns the rows that a folder must remember once it is given some files.
// A written file replaces all that it said before, and its marks replace older ones. No mark goes unannounced.
func (v *Overrider) Merge(remembered []Override, files []OverridesFile) ([]Override, error) {
	given, err := v.checkFiles(files)
	if err != nil {
		return nil, err
	}
	oldRows, oldEdits := byKind(v.withMaximaBefore(remembered))
	newRows, newEdits := byKind(given)
	v.warnOfDeletedEdits(files, oldEdits)
	v.placeAfterEdits(newRows, oldRows, oldEdits)

	m := merge{
		Overrider:  v,
		remembered: byTarget(oldRows),
		given:      byTarget(newRows),
		markers:    markersOf(files),
	}
	inForce := slices.DeleteFunc(oldRows, func(old Override) bool { return !m.keeps(old) })
	for _, row := range newRows {
		inForce = append(inForce, m.withWhatWasSeen(row))
	}
	inForce = append(inForce, v.addEdits(oldEdits, newEdits)...)

	slices.SortStableFunc(inForce, func(a, b Override) int { return a.target().compare(b.target()) })
	return inForce, nil
}

// withMaximaBefore completes the rows of a playmark that did not note under which maximum they were given.
func (v *Overrider) withMaximaBefore(remembered []Override) []Override {
	rows := slices.Clone(remembered)
	for i, row := range rows {
		rows[i].OutOf = cmp.Or(row.OutOf, maximumOf(row, v.rubricBefore))
	}
	return rows
}

// checkFiles returns the rows of files that are given together, of which the written ones must agree.
func (v *Overrider) checkFiles(files []OverridesFile) ([]Override, error) {
	var rows []Override
	var mistakes []error
	marks := firstMarks{}
	for _, file := range files {
		mistakes = append(mistakes, file.Err)
		for _, row := range file.Rows {
			row.Origin = file.Origin
			row.Criterion = v.criterionMeant(row.Criterion)
			rows = append(rows, row)
			mistakes = append(mistakes, v.checkGiven(row, marks))
		}
	}
	return rows, errors.Join(mistakes...)
}

func (v *Overrider) checkGiven(row Override, marks firstMarks) error {
	_, handedIn := v.class[row.ID]
	if handedIn && row.isEdit() {
		return nil // it fitted the page; if the folder has changed since, Apply says so
	}
	if err := cmp.Or(v.check(row), v.checkSource(row)); err != nil {
		return err
	}
	if !handedIn && row.writtenMarks() == "yes" {
		v.sayf("warning: %s: %s has no submission, and is listed as excused%s", row.At, row.ID, v.similarStudent(row.ID))
	}
	if row.isEdit() {
		return nil
	}
	return marks.add(row)
}

// similarStudent hints at a slip in typing an id.
func (v *Overrider) similarStudent(id string) string {
	hint := games.Suggest(id, v.studentIDs())
	if !strings.Contains(hint, "did you mean") {
		return ""
	}
	return hint
}

// firstMarks holds the first row that gave marks to each target.
type firstMarks map[target]Override

// add returns a mistake if a row contradicts an earlier one.
func (marks firstMarks) add(row Override) error {
	if !row.givesMarks() {
		return nil
	}
	first, given := marks[row.target()]
	if !given {
		marks[row.target()] = row
		return nil
	}
	if !first.agrees(row) {
		return row.conflictWith(first)
	}
	return nil
}

// markersOf returns, by each file's origin, the people whom its rows name.
func markersOf(files []OverridesFile) map[string][]string {
	markers := map[string][]string{}
	for _, file := range files {
		if slices.ContainsFunc(file.Rows, Override.isEdit) {
			continue // a file of the page is no new version of a written one that had its name
		}
		var names []string
		for _, row := range file.Rows {
			if row.Marker != "" && !slices.Contains(names, row.Marker) {
				names = append(names, row.Marker)
			}
		}
		markers[file.Origin] = names
	}
	return markers
}

// A merge decides what becomes of the remembered rows when new ones are given.
type merge struct {
	*Overrider
	remembered, given map[target][]Override
	// markers has an entry for each file that is given.
	markers map[string][]string
}

// keeps says whether a remembered row stays in force. If not, it announces what is lost with it.
func (m merge) keeps(old Override) bool {
	newMark, isMarkedAnew := firstWithMarks(m.given[old.target()])

	if m.isFileGivenAgain(old) {
		if old.givesMarks() && !isMarkedAnew {
			m.sayf("warning: %s no longer gives the %s, so that override (%s) is withdrawn",
				old.At.File, old.target(), old.writtenMarks())
		}
		return false
	}

	if old.givesMarks() && isMarkedAnew && !newMark.agrees(old) {
		m.sayReplaced(old, newMark)
		return false
	}

	restated, isRestated := m.restatement(old)
	if isRestated && !strings.Contains(restated.Comment, old.Comment) {
		m.sayf("%s: replaces the comment on the %s from %s", restated.At, old.target(), old.At)
	}
	return !isRestated
}

func (v *Overrider) sayReplaced(old, by Override) {
	v.sayf("%s: replaces the %s from %s", by.At, old.target(), old.At)
}

// isFileGivenAgain says whether one of the files is a new version of the one that a row came from.
func (m merge) isFileGivenAgain(old Override) bool {
	markers, isGiven := m.markers[old.Origin]
	if !isGiven || old.Via != "" {
		return false
	}
	// Every browser saves the page's file under the same name, so a path may now hold another marker's work.
	isAnotherMarkers := old.Marker != "" && len(markers) > 0 && !slices.Contains(markers, old.Marker)
	return !isAnotherMarkers
}

// restatement returns the given row that is a new version of a remembered one from another file.
func (m merge) restatement(old Override) (Override, bool) {
	for _, row := range m.given[old.target()] {
		// Only the page, which fills in sha256, saves a row again under a new file name.
		isNewDownload := row.SHA256 != "" && !m.wasGivenBefore(row)
		saysTheSame := row.agrees(old) && row.Marker == old.Marker && row.Source == old.Source
		dropsComment := row.Comment == "" && old.Comment != ""
		if isNewDownload && saysTheSame && !dropsComment {
			return row, true
		}
	}
	return Override{}, false
}

// wasGivenBefore says whether the same marker, in the same file, has spoken of a row's target before.
func (m merge) wasGivenBefore(row Override) bool {
	return slices.ContainsFunc(m.remembered[row.target()], func(old Override) bool {
		return old.Origin == row.Origin && old.Marker == row.Marker
	})
}

// withWhatWasSeen notes which submission and which maximum a written row is about.
// Unless the row says, a mark that is as it was is about the same as before, and a new mark about today's.
func (m merge) withWhatWasSeen(row Override) Override {
	var before Override
	earlier := m.remembered[row.target()]
	if i := slices.IndexFunc(earlier, row.agrees); i >= 0 {
		before = earlier[i]
	}
	row.SHA256 = cmp.Or(row.SHA256, before.SHA256, m.class[row.ID].SHA256)
	row.OutOf = cmp.Or(row.OutOf, before.OutOf, maximumOf(row, m.Rubric))
	return row
}
