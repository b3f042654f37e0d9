package intake

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"

	"playmark/games"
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
	// CreatedAt is a node, so that a form that we do not know costs only the time.
	CreatedAt yaml.Node `yaml:":created_at"`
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
		students := records[folder].students(folder)
		if len(students) == 0 {
			d.warn("%s does not say whose %s is, so that is its id", gradescopeMetadata, folder)
			students = []Student{{ID: folder}}
		}
		for _, student := range students {
			d.submissions = append(d.submissions, &Submission{Student: student, entries: files[folder], from: folder})
		}
	}
	keepSubmittersApart(d)
	return d, nil
}

// strayEnd is the line "...". Gradescope writes it after some texts, and then goes on with the same document.
var strayEnd = games.LazyPattern(`(?m)^\.\.\.[ \t]*(\r?)$`)

// readGradescopeRecords returns the records of all documents, by their folders.
func readGradescopeRecords(metadata entry) (map[string]gradescopeRecord, error) {
	data, err := metadata.read(maxMetadataBytes)
	if err != nil {
		return nil, err
	}
	// Gradescope writes UTF-8, whatever the teacher's own files are in.
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}

	records := map[string]gradescopeRecord{}
	documents := yaml.NewDecoder(bytes.NewReader(strayEnd().ReplaceAll(text, []byte("$1"))))
	for {
		var document map[string]gradescopeRecord
		err := documents.Decode(&document)
		if err == io.EOF {
			return records, nil
		}
		if err != nil {
			return nil, err
		}
		maps.Copy(records, document)
	}
}

// students returns each member of a group.
func (r gradescopeRecord) students(folder string) (students []Student) {
	for _, submitter := range r.Submitters {
		students = append(students, Student{
			ID:       cmp.Or(strings.TrimSpace(submitter.SID), strings.TrimSpace(submitter.Email), folder),
			Name:     strings.TrimSpace(submitter.Name),
			HandedIn: gradescopeTime(r.CreatedAt.Value),
		})
	}
	return students
}

// gradescopeTime reads a time as Ruby writes it, "2026-03-01 10:00:00.123 Z". It returns nothing for another form.
func gradescopeTime(written string) string {
	for _, layout := range []string{"2006-01-02 15:04:05 Z07:00", "2006-01-02 15:04:05 Z0700", time.RFC3339} {
		if moment, err := time.Parse(layout, written); err == nil {
			return moment.Format(time.RFC3339)
		}
	}
	return ""
}

// keepSubmittersApart deals with an id that the roster gives twice. Each submission gets one that no gradebook holds.
func keepSubmittersApart(d *download) {
	holders := map[string][]*Submission{}
	for _, s := range d.submissions {
		holders[s.ID] = append(holders[s.ID], s)
	}
	for _, id := range slices.Sorted(maps.Keys(holders)) {
		if len(holders[id]) == 1 {
			continue
		}
		for i, s := range holders[id] {
			s.ID = fmt.Sprintf("%s (%d)", id, i+1)
			d.warn("the id %s is given more than once, so %s of %s is kept apart as %q", id, s.from, s.Name, s.ID)
		}
	}
}
