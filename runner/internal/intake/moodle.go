package intake

import (
	"cmp"
	"strings"

	"playmark/games"
)

// A Moodle download has a folder for each student or group, or is flat:
//
//	Ann Ash_7_assignsubmission_file/main.c   name, participant number, the student's file
//	Bo Birch_8_assignsubmission_file_main.c
//	Cy Cole_9_assignsubmission_onlinetext_/onlinetext.html
//	Red_7_assignsubmission_file/main.c       a group, with a number that is no participant's
//	Default group_assignsubmission_file/main.c
//
// Only the grading worksheet shows which of the two a name is. The groups are owner, name, number and file.
var moodleName = games.LazyPattern(`^((.+?)(?:_(\d*))?)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$`)

func isMoodleName(name string) bool {
	return moodleName().MatchString(name)
}

func readMoodle(entries []entry, _ Wanted) *download {
	d := &download{kind: "a Moodle download"}
	for _, e := range entries {
		match := moodleName().FindStringSubmatch(e.top())
		if match == nil {
			d.skip(e.top(), notAStudents)
			continue
		}
		owner, fullName, number, file := match[1], match[2], match[3], match[4]
		student := Student{ID: cmp.Or(number, fullName), Name: fullName, ReturnAs: moodleReturnName(owner, e)}

		s := d.submissionOf(student, e.top())
		name := strings.Trim(e.withTop(file), "/")
		if name != "" {
			s.add(e, name)
		}
	}
	return d
}

// moodleReturnName keeps the download's form, folders or flat. Feedback is a file, whatever the student handed in.
func moodleReturnName(owner string, e entry) string {
	if e.isNested() || e.mode.IsDir() {
		return strings.Replace(e.top(), "_assignsubmission_onlinetext", "_assignsubmission_file", 1) + "/"
	}
	return owner + "_assignsubmission_file_"
}
