package intake

import (
	"maps"
	"path"
	"slices"
	"strings"
)

// A download is a recognised layout.
type download struct {
	kind        string
	submissions []*Submission
	// skipped names the entries that are nobody's, each with the reason.
	skipped []string
}

// of returns the student's submission, adding it if it is new.
func (d *download) of(student Student, from string) *Submission {
	for _, s := range slices.Backward(d.submissions) {
		if s.ID == student.ID {
			s.Late = s.Late || student.Late
			return s
		}
	}
	s := &Submission{Student: student, from: from}
	d.submissions = append(d.submissions, s)
	return s
}

func (d *download) skip(name, reason string) {
	if text := name + " (" + reason + ")"; !slices.Contains(d.skipped, text) {
		d.skipped = append(d.skipped, text)
	}
}

func topName(e entry) string {
	top, _, _ := strings.Cut(e.path, "/")
	return top
}

func topNames(entries []entry) []string {
	names := map[string]bool{}
	for _, e := range entries {
		names[topName(e)] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// within returns the entries below a folder, relative to it.
func within(entries []entry, folder string) (inner []entry) {
	for _, e := range entries {
		if rest, ok := strings.CutPrefix(e.path, folder+"/"); ok {
			inner = append(inner, e.under(rest))
		}
	}
	return inner
}

// recognise tells the layout by its names. Label names the folder or archive itself.
func recognise(entries []entry, label string, packed bool, want Wanted) (*download, error) {
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	if d, err := recogniseLMS(entries, want); d != nil || err != nil {
		return d, err
	}
	if tops := topNames(entries); len(tops) == 1 && tops[0] != ".." && tops[0] != "" {
		if inner := within(entries, tops[0]); packed && len(inner) > 0 && !want.isStudentsFolder(tops[0], label, inner) {
			return recognise(inner, tops[0], false, want)
		} else if d, err := recogniseLMS(inner, want); err != nil || d != nil && (len(d.submissions) > 1 || d.kind == gradescopeKind) {
			return d, err
		}
	}
	if want.isOneProgram(entries) {
		return &download{kind: "a student's folder", submissions: []*Submission{{Student: Student{ID: label}, entries: entries}}}, nil
	}
	return plainClass(entries, want), nil
}

func recogniseLMS(entries []entry, want Wanted) (*download, error) {
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.path == gradescopeMetadata }); i >= 0 {
		return gradescope(entries, entries[i])
	}
	tops := topNames(entries)
	for _, lms := range []struct {
		matches func(string) bool
		read    func([]entry) *download
	}{
		{moodleName().MatchString, moodle},
		{blackboardName().MatchString, blackboard},
		{func(name string) bool { _, ok := parseCanvas(name); return ok && path.Ext(name) != "" }, canvas},
	} {
		matching := slices.DeleteFunc(slices.Clone(tops), func(name string) bool { return !lms.matches(name) })
		if len(matching) > 0 && 2*len(matching) >= len(tops) {
			if d := lms.read(entries); !want.isMistakenForCanvas(d) {
				return d, nil
			}
		}
	}
	return nil, nil
}

func plainClass(entries []entry, want Wanted) *download {
	d := &download{kind: "a class"}
	for _, e := range entries {
		top, rest, nested := strings.Cut(e.path, "/")
		switch {
		case top == ".." || top == "":
			d.skip(e.path, "its path leads out of the download")
		case nested:
			s := d.of(Student{ID: top}, top)
			s.entries = append(s.entries, e.under(rest))
		case e.mode.IsDir():
			d.of(Student{ID: top}, top)
		case want.isCandidate(top) || isArchive(top):
			s := d.of(Student{ID: stem(top)}, top)
			s.entries, s.namedByID = append(s.entries, e), !isArchive(top)
		default:
			d.skip(top, "it is no source file, archive or folder")
		}
	}
	return d
}
