// Package intake finds the submissions in folders and LMS downloads, and the program in each.
// It unpacks nothing onto the disk and follows no link that a student could have made.
package intake

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"playmark/games"
	"playmark/games/textfile"
)

// A Class is what a list of paths holds.
type Class struct {
	// Submissions are sorted by id.
	Submissions []*Submission
	// Remarks say what each path was taken for, and account for the entries that are nobody's.
	Remarks []string

	closers []io.Closer
}

// A Submission is one student's files.
type Submission struct {
	Student
	// namedByID is set if the file is named after the student, so that its name cannot be wrong.
	namedByID bool
	entries   []entry
	// from says where it was found.
	from string
}

// A Student is who handed a submission in.
type Student struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Late bool   `json:"late"`
	// ReturnAs starts the name under which the LMS takes feedback for this student.
	ReturnAs string `json:"return_as,omitempty"`
}

// Close releases the archives that submissions are read from.
func (c *Class) Close() {
	for _, closer := range c.closers {
		closer.Close()
	}
}

// Read finds the submissions in the paths. It skips the files and folders in own, which are the teacher's.
func Read(paths []string, want Wanted, own []string) (*Class, error) {
	c := &Class{}
	var mistakes []error
	for _, operand := range paths {
		if err := c.add(operand, want, own); err != nil {
			mistakes = append(mistakes, games.Place{File: operand}.Mistakef("%v", textfile.Cause(err)))
		}
	}
	slices.SortStableFunc(c.Submissions, func(a, b *Submission) int { return strings.Compare(a.ID, b.ID) })
	for i, s := range c.Submissions {
		if i > 0 && s.ID == c.Submissions[i-1].ID {
			mistakes = append(mistakes, games.Place{File: s.from}.Mistakef("the id %q is also that of %s; rename one, or grade them one after the other", s.ID, c.Submissions[i-1].from))
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Class) add(operand string, want Wanted, own []string) error {
	info, err := os.Stat(operand)
	if err != nil {
		return err
	}
	absolute, _ := filepath.Abs(operand)
	label := stem(filepath.Base(absolute))
	var entries []entry
	switch {
	case info.IsDir():
		label = filepath.Base(absolute)
		entries, err = folderEntries(operand, own)
	case isArchive(operand):
		entries, err = c.archiveFile(operand)
	default:
		c.Submissions = append(c.Submissions, &Submission{Student{ID: label}, true, []entry{fileEntry(filepath.Base(operand), operand, info)}, operand})
		return nil
	}
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e entry) bool { return isLitter(e.path) })
	found, err := recognise(entries, label, !info.IsDir(), want)
	if err != nil {
		return err
	}
	if len(found.submissions) == 0 {
		return errors.New("no submission is here; each student needs a folder or a source file")
	}
	for _, s := range found.submissions {
		s.from = filepath.Join(operand, s.from)
	}
	c.Submissions = append(c.Submissions, found.submissions...)
	c.Remarks = append(c.Remarks, fmt.Sprintf("%s: %s with %s", operand, found.kind, games.Count(len(found.submissions), "submission")))
	for _, skipped := range found.skipped {
		c.Remarks = append(c.Remarks, fmt.Sprintf("%s: skipped %s", operand, skipped))
	}
	return nil
}

// Single returns the files or folders as one submission.
func Single(paths []string) (*Submission, error) {
	s := &Submission{}
	for _, operand := range paths {
		info, err := os.Stat(operand)
		entries := []entry{}
		if err == nil && info.IsDir() {
			entries, err = folderEntries(operand, nil)
		} else if name := filepath.ToSlash(filepath.Clean(operand)); err == nil && filepath.IsLocal(operand) {
			entries = append(entries, fileEntry(name, operand, info))
		} else if err == nil {
			entries = append(entries, fileEntry(path.Base(name), operand, info))
		}
		if err != nil {
			return nil, games.Place{File: operand}.Mistakef("%v", textfile.Cause(err))
		}
		s.entries = append(s.entries, entries...)
	}
	s.ID = stem(filepath.Base(paths[0]))
	return s, nil
}

// stem returns a name without its extension, which may have two parts.
func stem(name string) string {
	for _, outer := range []string{".txt", ".gz"} {
		if inner, ok := cutSuffixFold(name, outer); ok && (isCode(inner) || path.Ext(inner) == ".tar") {
			name = inner
		}
	}
	if bare := strings.TrimSuffix(name, path.Ext(name)); bare != "" {
		return bare
	}
	return name
}

func cutSuffixFold(text, suffix string) (string, bool) {
	if n := len(text) - len(suffix); n >= 0 && strings.EqualFold(text[n:], suffix) {
		return text[:n], true
	}
	return text, false
}
