package intake

import (
	"fmt"
	"strings"

	"playmark/games"
)

// A Moodle download has a folder for each student, or is flat:
//
//	Ann Ash_7_assignsubmission_file/main.c   name, participant number, the student's file
//	Bo Birch_8_assignsubmission_file_main.c
//	Cy Cole_9_assignsubmission_onlinetext_/onlinetext.html
var moodleName = games.LazyPattern(`^(.*)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$`)

func isMoodleName(name string) bool {
	return moodleName().MatchString(name)
}

func readMoodle(entries []entry) *download {
	d := &download{kind: "a Moodle download"}
	for _, e := range entries {
		match := moodleName().FindStringSubmatch(e.top())
		if match == nil {
			d.skip(e.top(), notAStudents)
			continue
		}
		student := Student{Name: match[1], ID: match[2]}
		student.ReturnAs = moodleReturnName(student, e)

		s := d.submissionOf(student, e.top())
		name := strings.Trim(e.withTop(match[3]), "/")
		if name != "" {
			s.add(e, name)
		}
	}
	return d
}

// moodleReturnName keeps the download's form, folders or flat. Feedback is a file, whatever the student handed in.
func moodleReturnName(student Student, e entry) string {
	if e.isNested() || e.mode.IsDir() {
		return strings.Replace(e.top(), "_assignsubmission_onlinetext", "_assignsubmission_file", 1) + "/"
	}
	return fmt.Sprintf("%s_%s_assignsubmission_file_", student.Name, student.ID)
}
