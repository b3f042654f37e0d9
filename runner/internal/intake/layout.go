package intake

import (
	"slices"
	"strings"
)

// A listing is all that a folder or an archive holds.
type listing struct {
	// name is that of the folder, or of the archive without its extension.
	name      string
	isArchive bool
	entries   []entry
}

// An lms is a system whose downloads are known by the names at their top.
type lms struct {
	wrote func(name string) bool
	read  func([]entry, Wanted) *download
}

// knownByNames has Canvas last, because its names are the least distinctive.
var knownByNames = []lms{
	{wrote: isMoodleName, read: readMoodle},
	{wrote: isBlackboardName, read: readBlackboard},
	{wrote: isBrightspaceName, read: readBrightspace},
	{wrote: isCanvasName, read: readCanvas},
}

// recognise tells what a listing is: an LMS's download, one student's folder, or a plain class.
func recognise(l listing, want Wanted) (*download, error) {
	slices.SortStableFunc(l.entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })

	d, err := recogniseLMS(l.entries, want)
	if d != nil || err != nil {
		return d, err
	}
	d, err = recogniseWrapped(l, want)
	if d != nil || err != nil {
		return d, err
	}

	if want.isOneProgram(l.entries) {
		student := &Submission{Student: Student{ID: l.name}, entries: l.entries}
		return &download{kind: "a student's folder", submissions: []*Submission{student}}, nil
	}
	return readPlainClass(l.entries, want), nil
}

// recogniseLMS returns nil if the entries are no LMS's download.
func recogniseLMS(entries []entry, want Wanted) (*download, error) {
	if i := slices.IndexFunc(entries, isGradescopeMetadata); i >= 0 {
		return readGradescope(entries, entries[i])
	}

	tops := topNames(entries)
	for _, system := range knownByNames {
		written := len(only(tops, system.wrote))
		if written == 0 || 2*written < len(tops) {
			continue
		}
		d := system.read(entries, want)
		if !want.isMistakenForCanvas(d) {
			return d, nil
		}
	}
	return nil, nil
}

// recogniseWrapped looks into a listing that holds just one folder. It returns nil if that folder is a student's.
func recogniseWrapped(l listing, want Wanted) (*download, error) {
	tops := topNames(l.entries)
	if len(tops) != 1 || isOutside(tops[0]) {
		return nil, nil
	}
	folder := listing{name: tops[0], entries: within(l.entries, tops[0])}
	if l.isArchive && len(folder.entries) > 0 && !want.isStudentsFolder(folder, l.name) {
		return recognise(folder, want)
	}

	d, err := recogniseLMS(folder.entries, want)
	if d == nil {
		return nil, err
	}
	// A student's own files can have names like an LMS's by chance.
	isCertain := len(d.submissions) > 1 || d.kind == gradescopeKind
	if !isCertain {
		return nil, nil
	}
	return d, nil
}

// isOutside is true of the first name in ../ann.c and in /ann.c.
func isOutside(top string) bool {
	return top == ".." || top == ""
}

// readPlainClass takes each folder, archive and source file for a student of that name.
func readPlainClass(entries []entry, want Wanted) *download {
	d := &download{kind: "a class"}
	for _, e := range entries {
		top := e.top()
		switch {
		case isOutside(top):
			d.skip(e.path, "its path leads out of the download")
		case e.isNested():
			d.submissionOf(Student{ID: top}, top).add(e, e.belowTop())
		case e.mode.IsDir():
			d.submissionOf(Student{ID: top}, top)
		case want.mayHoldCode(e):
			s := d.submissionOf(Student{ID: stem(top)}, top)
			s.add(e, top)
			s.namedByID = !isArchive(top)
		case isCode(top):
			d.skip(top, "it is not in the suite's language; in a folder of its own, it would go to review")
		default:
			d.skip(top, "it is no source file, archive or folder")
		}
	}
	return d
}
