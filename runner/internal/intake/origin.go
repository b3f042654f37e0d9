package intake

import "strings"

// An Origin says what a student's id stands for, which decides how a gradebook's row is found.
type Origin struct {
	// FromMoodle means a participant's number, or else a group's.
	FromMoodle bool
	// FromBrightspace means an id that no gradebook holds. Some sites add the StudentNumber, which gradebooks do hold.
	FromBrightspace bool
	StudentNumber   string
}

// OriginOf reads it from [Student.ReturnAs], which is a name from the download and is saved with the results.
func OriginOf(returnAs string) Origin {
	name := strings.TrimSuffix(returnAs, "/")
	if isMoodleName(name) {
		return Origin{FromMoodle: true}
	}
	file, ok := parseBrightspaceName(name)
	return Origin{FromBrightspace: ok, StudentNumber: file.studentNumber}
}
