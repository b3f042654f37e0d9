package intake

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"playmark/games"
)

// A Canvas download is flat:
//
//	ashann_101_9001_main.c          name, user id, attachment id, the student's file
//	birchbo_LATE_102_9002_main-1.c  late, and the second file of that name
//	colecy_103_text.html            typed into the page
//	anon_Xy12z_9003_main.c          under anonymous grading
const canvasKind = "a Canvas download"

const canvasEnding = `(?:(\d+)_(.+)|((?:text|link)\.html))$`

// Both patterns have the groups name, late, id, attachment, file and page.
var (
	canvasName          = games.LazyPattern(`^(.*?)(_(?i:late))?_(\d+)_` + canvasEnding)
	canvasAnonymousName = games.LazyPattern(`^()((?i:late)_)?anon_([A-Za-z0-9]+)_` + canvasEnding)
)

// canvasRepeat is what Canvas adds to a repeated name, a number or a UUID, with the extension as its group.
var canvasRepeat = games.LazyPattern(
	`(?:-\d{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+((?:\.[A-Za-z+]+)+)$`)

// A canvasFile is what one name in the download says.
type canvasFile struct {
	Student
	// attachment is a number that grows with each upload.
	attachment string
	name       string
}

func isCanvasName(name string) bool {
	_, ok := parseCanvasName(name)
	return ok && path.Ext(name) != ""
}

func parseCanvasName(name string) (canvasFile, bool) {
	match := canvasAnonymousName().FindStringSubmatch(name)
	if match == nil {
		match = canvasName().FindStringSubmatch(name)
	}
	if match == nil {
		return canvasFile{}, false
	}
	file := canvasFile{
		Student:    Student{Name: match[1], Late: match[2] != "", ID: match[3]},
		attachment: match[4],
		name:       cmp.Or(match[5], match[6]),
	}
	file.ReturnAs = strings.TrimSuffix(name, file.name)
	return file, true
}

func readCanvas(entries []entry) *download {
	d := &download{kind: canvasKind}
	slices.SortStableFunc(entries, latestAttachmentFirst)
	for _, e := range entries {
		file, ok := parseCanvasName(e.top())
		if !ok {
			d.skip(e.top(), notAStudents)
			continue
		}

		s := d.submissionOf(file.Student, e.top())
		name := e.withTop(canvasRepeat().ReplaceAllString(file.name, "$1"))
		if slices.ContainsFunc(s.entries, func(later entry) bool { return later.path == name }) {
			d.skip(e.path, "a later file of the same name replaces it")
			continue
		}
		s.add(e, name)
	}
	return d
}

func latestAttachmentFirst(a, b entry) int {
	first, _ := parseCanvasName(a.top())
	second, _ := parseCanvasName(b.top())
	return compareNumbers(second.attachment, first.attachment)
}

// compareNumbers orders strings of digits, however long.
func compareNumbers(a, b string) int {
	return cmp.Or(len(a)-len(b), strings.Compare(a, b))
}
