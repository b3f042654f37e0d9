package intake

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"playmark/games"
	"playmark/games/textfile"
)

const (
	notAStudents = "its name is not that of a submission"
	canvasKind   = "a Canvas download"
)

var (
	canvasName     = games.LazyPattern(`^(.*?)(_(?i:late))?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasAnon     = games.LazyPattern(`^((?i:late)_)?anon_([A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	canvasRepeat   = games.LazyPattern(`(?:-\d{1,3}|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+((?:\.[A-Za-z+]+)+)$`)
	moodleName     = games.LazyPattern(`^(.*)_(\d+)_assignsubmission_(file|onlinetext)(?:_(.*))?$`)
	blackboardName = games.LazyPattern(`^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
)

type canvasFile struct {
	Student
	attachment, name string
}

func parseCanvas(name string) (canvasFile, bool) {
	var f canvasFile
	if m := canvasAnon().FindStringSubmatch(name); m != nil {
		f = canvasFile{Student{ID: m[2], Late: m[1] != ""}, m[3], m[4] + m[5]}
	} else if m := canvasName().FindStringSubmatch(name); m != nil {
		f = canvasFile{Student{ID: m[3], Name: m[1], Late: m[2] != ""}, m[4], m[5] + m[6]}
	} else {
		return f, false
	}
	f.ReturnAs = strings.TrimSuffix(name, f.name)
	return f, true
}

func canvas(entries []entry) *download {
	d := &download{kind: canvasKind}
	// A later attachment has a higher id, and replaces an earlier one of the same name.
	slices.SortStableFunc(entries, func(a, b entry) int {
		x, _ := parseCanvas(topName(a))
		y, _ := parseCanvas(topName(b))
		return cmp.Or(len(y.attachment)-len(x.attachment), strings.Compare(y.attachment, x.attachment))
	})
	for _, e := range entries {
		f, ok := parseCanvas(topName(e))
		if !ok {
			d.skip(topName(e), notAStudents)
			continue
		}
		s := d.of(f.Student, topName(e))
		name := canvasRepeat().ReplaceAllString(f.name, "$1") + strings.TrimPrefix(e.path, topName(e))
		if slices.ContainsFunc(s.entries, func(other entry) bool { return other.path == name }) {
			d.skip(e.path, "a later file of the same name replaces it")
		} else {
			s.entries = append(s.entries, e.under(name))
		}
	}
	return d
}

func moodle(entries []entry) *download {
	d := &download{kind: "a Moodle download"}
	for _, e := range entries {
		top, rest, inFolder := strings.Cut(e.path, "/")
		m := moodleName().FindStringSubmatch(top)
		if m == nil {
			d.skip(top, notAStudents)
			continue
		}
		student := Student{ID: m[2], Name: m[1], ReturnAs: fmt.Sprintf("%s_%s_assignsubmission_file_", m[1], m[2])}
		if inFolder || e.mode.IsDir() {
			student.ReturnAs = strings.Replace(top, "_assignsubmission_onlinetext", "_assignsubmission_file", 1) + "/"
		}
		s := d.of(student, top)
		if name := strings.Trim(m[4]+"/"+rest, "/"); name != "" {
			s.entries = append(s.entries, e.under(name))
		}
	}
	return d
}

func blackboard(entries []entry) *download {
	d := &download{kind: "a Blackboard download"}
	lastAttempt, receipts := map[string]string{}, map[string]entry{}
	for _, e := range entries {
		if m := blackboardName().FindStringSubmatch(topName(e)); m != nil {
			if lastAttempt[m[1]] = max(lastAttempt[m[1]], m[2]); m[3] == "" {
				receipts[m[1]+m[2]] = e
			}
		}
	}
	assignment := sharedPrefix(slices.Sorted(maps.Keys(lastAttempt)))
	students, originals := map[string]Student{}, map[string]map[string]string{}
	for owner, attempt := range lastAttempt {
		students[owner], originals[owner] = readReceipt(receipts[owner+attempt], owner, strings.TrimPrefix(owner, assignment))
	}
	for _, e := range entries {
		m := blackboardName().FindStringSubmatch(topName(e))
		switch {
		case m == nil:
			d.skip(topName(e), notAStudents)
		case m[2] != lastAttempt[m[1]]:
			d.skip(topName(e), "a later attempt counts")
		default:
			student := students[m[1]]
			student.ReturnAs = m[1] + "_attempt_" + m[2] + "_"
			if s := d.of(student, topName(e)); m[3] != "" {
				s.entries = append(s.entries, e.under(cmp.Or(originals[m[1]][e.path], m[3]+strings.TrimPrefix(e.path, topName(e)))))
			}
		}
	}
	return d
}

// sharedPrefix returns the whole words, with their underscores, that the sorted names all start with.
func sharedPrefix(names []string) string {
	prefix := names[0]
	for prefix != "" {
		prefix = prefix[:strings.LastIndexByte(prefix[:len(prefix)-1], '_')+1]
		if strings.HasPrefix(names[len(names)-1], prefix) {
			break
		}
	}
	return prefix
}

var receiptName = games.LazyPattern(`^[^:：]*[:：]\s*(.*?)\s*\(([^()]+)\)\s*$`)

// readReceipt goes by the shape of the lines, because their labels are in the course's language.
// It returns each file's original name by its name in the download.
func readReceipt(receipt entry, owner, likelyID string) (Student, map[string]string) {
	student, originals := Student{ID: cmp.Or(likelyID, owner)}, map[string]string{}
	if receipt.open == nil || !receipt.mode.IsRegular() {
		return student, originals
	}
	data, _ := receipt.read(maxSourceBytes) // without a receipt, the names have to do
	text, _, _ := textfile.Decode(data)
	lines := strings.Split(string(text), "\n")
	if m := receiptName().FindStringSubmatch(lines[0]); m != nil && strings.HasSuffix(owner, "_"+m[2]) {
		student = Student{ID: m[2], Name: m[1]}
	}
	previous := ""
	for _, line := range lines {
		_, value, _ := strings.Cut(line, ":")
		if value = strings.TrimSpace(value); strings.HasPrefix(value, owner+"_attempt_") && path.Ext(previous) != "" {
			originals[value] = path.Base(strings.ReplaceAll(previous, `\`, "/"))
		}
		previous = value
	}
	return student, originals
}

const (
	gradescopeMetadata = "submission_metadata.yml"
	gradescopeKind     = "a Gradescope export"
)

// gradescopeEntry takes its values as strings, which keeps the leading zeros of an id.
type gradescopeEntry struct {
	Submitters []struct {
		Name  string `yaml:":name"`
		SID   string `yaml:":sid"`
		Email string `yaml:":email"`
	} `yaml:":submitters"`
}

func gradescope(entries []entry, metadataFile entry) (*download, error) {
	var metadata map[string]gradescopeEntry
	data, err := metadataFile.read(4 * maxBytes)
	if err == nil {
		data, _, err = textfile.Decode(data)
	}
	if err == nil {
		err = yaml.Unmarshal(data, &metadata)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", gradescopeMetadata, err)
	}
	if metadata == nil {
		metadata = map[string]gradescopeEntry{}
	}
	d := &download{kind: gradescopeKind}
	files := map[string][]entry{}
	for _, e := range entries {
		top, rest, nested := strings.Cut(e.path, "/")
		if _, listed := metadata[top]; !listed && strings.HasPrefix(top, "submission_") && top != gradescopeMetadata {
			metadata[top] = gradescopeEntry{}
		} else if !listed && top != gradescopeMetadata {
			d.skip(top, notAStudents)
		}
		if nested {
			files[top] = append(files[top], e.under(rest))
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(metadata)) {
		students := []Student{{ID: folder}}
		if submitters := metadata[folder].Submitters; len(submitters) > 0 {
			students = nil
			for _, s := range submitters {
				students = append(students, Student{ID: cmp.Or(s.SID, s.Email, folder), Name: s.Name})
			}
		}
		for _, student := range students {
			d.submissions = append(d.submissions, &Submission{Student: student, entries: files[folder], from: folder})
		}
	}
	return d, nil
}
