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
//	red_1_4711_9004_main.c          from the group "Red 1"
const canvasKind = "a Canvas download"

const canvasEnding = `(?:(\d+)_(.+)|((?:text|link)\.html))$`

// Both patterns have the groups late, id, attachment, file and page.
var (
	canvasAfterName     = games.LazyPattern(`^(_(?i:late))?_(\d+)_` + canvasEnding)
	canvasAnonymousName = games.LazyPattern(`^((?i:late)_)?anon_([A-Za-z0-9]+)_` + canvasEnding)
)

// A canvasFile is one way to read a name in the download.
type canvasFile struct {
	Student
	// attachment is a number that grows with each upload. A typed entry has none.
	attachment string
	name       string
}

// An upload is an entry, with the reading of its name that was chosen.
type upload struct {
	canvasFile
	entry entry
}

func isCanvasName(name string) bool {
	return len(canvasReadings(name)) > 0 && path.Ext(name) != ""
}

// canvasReadings returns each way to read the name, from the shortest owner's name to the longest.
// There are several if the owner's name ends in a number, or the file's starts with one.
func canvasReadings(name string) (readings []canvasFile) {
	reading := func(owner string, match []string) canvasFile {
		file := cmp.Or(match[4], match[5])
		student := Student{ID: match[2], Name: owner, Late: match[1] != "", ReturnAs: strings.TrimSuffix(name, file)}
		return canvasFile{Student: student, attachment: match[3], name: file}
	}

	if match := canvasAnonymousName().FindStringSubmatch(name); match != nil {
		return []canvasFile{reading("", match)}
	}
	for end := range len(name) {
		match := canvasAfterName().FindStringSubmatch(name[end:])
		if match == nil {
			continue
		}
		file := reading(name[:end], match)
		if len(readings) > 0 && !file.continues(readings[len(readings)-1]) {
			break
		}
		if file.Late {
			return []canvasFile{file} // the word shows where the owner's name ends
		}
		readings = append(readings, file)
	}
	return readings
}

// continues says whether this reading takes the earlier one's id for part of the owner's name.
// Other numbers lie inside the student's file name, as in lab_3_4_final.c.
func (f canvasFile) continues(earlier canvasFile) bool {
	owner := earlier.Name + "_" + earlier.ID
	return f.Name == owner || f.Late && f.Name == owner+"_"+earlier.attachment
}

func readCanvas(entries []entry, want Wanted) *download {
	d := &download{kind: canvasKind}
	owners := newCanvasOwners(topNames(entries), want)
	var uploads []upload
	for _, e := range entries {
		file, ok := owners.read(e.top(), d)
		if !ok {
			d.skip(e.top(), notAStudents)
			continue
		}
		uploads = append(uploads, upload{canvasFile: file, entry: e})
	}
	keepOwnersApart(uploads, d)

	slices.SortStableFunc(uploads, func(a, b upload) int { return compareNumbers(b.attachment, a.attachment) })
	repeats := newCanvasRepeats(uploads, want)
	for _, u := range uploads {
		s := d.submissionOf(u.Student, u.entry.top())
		name := u.entry.withTop(repeats.originalName(u))
		if slices.ContainsFunc(s.entries, func(later entry) bool { return later.path == name }) {
			d.skip(u.entry.path, "a later file of the same name replaces it")
			continue
		}
		s.add(u.entry, name)
	}
	return d
}

// compareNumbers orders strings of digits, however long.
func compareNumbers(a, b string) int {
	return cmp.Or(len(a)-len(b), strings.Compare(a, b))
}
