package intake

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// A Student is who handed a submission in.
type Student struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Late bool   `json:"late"`
	// ReturnAs starts the name under which the LMS takes feedback for this student.
	ReturnAs string `json:"return_as,omitempty"`
	// HandedIn is the time of the attempt that counts, where the download gives it. Gradescope's is in RFC 3339.
	// Blackboard and Brightspace name no zone, so theirs has the layout scenarios.WallClock.
	HandedIn string `json:"handed_in,omitempty"`
}

// A Submission is one student's files.
type Submission struct {
	Student
	entries []entry
	// namedByID is set if the file is named after the student, so that its name cannot be wrong.
	namedByID bool
	// from says where it was found.
	from string
}

// add gives the submission an entry, under the name that the student knows it by.
func (s *Submission) add(e entry, name string) {
	s.entries = append(s.entries, e.renamed(name))
}

// loneFile is the submission of a student who is known only by a file such as ann.c.
func loneFile(location string, info fs.FileInfo) *Submission {
	name := filepath.Base(location)
	return &Submission{
		Student:   Student{ID: stem(name)},
		entries:   []entry{fileEntry(name, location, info)},
		namedByID: true,
		from:      location,
	}
}

// Single returns the files or folders as one submission.
func Single(paths []string) (*Submission, error) {
	s := &Submission{Student: Student{ID: stem(filepath.Base(paths[0]))}}
	for _, operand := range paths {
		entries, err := operandEntries(operand)
		if err != nil {
			return nil, mistakeAt(operand, err)
		}
		s.entries = append(s.entries, entries...)
	}
	return s, nil
}

// operandEntries keeps the folders of a path such as src/list.c, because the other files may include it by them.
func operandEntries(operand string) ([]entry, error) {
	info, err := os.Stat(operand)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return folderEntries(operand, nil)
	}

	name := filepath.ToSlash(filepath.Clean(operand))
	if !filepath.IsLocal(operand) {
		name = path.Base(name)
	}
	return []entry{fileEntry(name, operand, info)}, nil
}
