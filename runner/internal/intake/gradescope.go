package intake

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games/textfile"
)

// A Gradescope export has a folder for each submission, and one file that says whose they are:
//
//	submission_7/main.c
//	submission_metadata.yml
const (
	gradescopeKind     = "a Gradescope export"
	gradescopeMetadata = "submission_metadata.yml"
	maxMetadataBytes   = 256 << 20
)

// A gradescopeRecord is the metadata of one folder. Its values are strings, which keeps the leading zeros of an id.
type gradescopeRecord struct {
	Submitters []struct {
		Name  string `yaml:":name"`
		SID   string `yaml:":sid"`
		Email string `yaml:":email"`
	} `yaml:":submitters"`
}

func isGradescopeMetadata(e entry) bool {
	return e.path == gradescopeMetadata
}

func readGradescope(entries []entry, metadata entry) (*download, error) {
	records, err := readGradescopeRecords(metadata)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", gradescopeMetadata, err)
	}

	d := &download{kind: gradescopeKind}
	files := map[string][]entry{}
	for _, e := range entries {
		folder := e.top()
		_, isListed := records[folder]
		switch {
		case isListed || folder == gradescopeMetadata:
		case strings.HasPrefix(folder, "submission_"):
			records[folder] = gradescopeRecord{}
		default:
			d.skip(folder, notAStudents)
		}
		if e.isNested() {
			files[folder] = append(files[folder], e.renamed(e.belowTop()))
		}
	}

	for _, folder := range slices.Sorted(maps.Keys(records)) {
		for _, student := range records[folder].students(folder) {
			d.submissions = append(d.submissions, &Submission{Student: student, entries: files[folder], from: folder})
		}
	}
	return d, nil
}

// readGradescopeRecords returns the records by their folders.
func readGradescopeRecords(metadata entry) (map[string]gradescopeRecord, error) {
	data, err := metadata.read(maxMetadataBytes)
	if err != nil {
		return nil, err
	}
	text, _, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}

	var records map[string]gradescopeRecord
	err = yaml.Unmarshal(text, &records)
	if records == nil {
		records = map[string]gradescopeRecord{}
	}
	return records, err
}

// students returns each member of a group. Where the record names nobody, the folder's name is the id.
func (r gradescopeRecord) students(folder string) []Student {
	if len(r.Submitters) == 0 {
		return []Student{{ID: folder}}
	}
	var students []Student
	for _, submitter := range r.Submitters {
		id := cmp.Or(submitter.SID, submitter.Email, folder)
		students = append(students, Student{ID: id, Name: submitter.Name})
	}
	return students
}
