// Package intake finds the submissions in folders and LMS downloads, and the program in each.
//
// It works in two steps. [Read] says who handed in what: it lists a folder or an archive as entries, tells the layout
// from their names (a file here for each LMS, and layout.go for the rest), and deals the entries out to submissions.
// [Submission.Load] then reads one submission: it opens the student's own archives, and chooses the program's files.
//
// Nothing is unpacked onto the disk, and no link that a student could have made is followed. What is wrong with one
// submission becomes its [Program.Problem], and never stops the class.
package intake

import (
	"errors"
	"fmt"
	"io"
	"os"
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

	archives []io.Closer
}

// Read finds the submissions in the paths. It skips the files and folders in own, which are the teacher's.
func Read(paths []string, want Wanted, own []string) (*Class, error) {
	class := &Class{}
	var mistakes []error
	for _, operand := range paths {
		if err := class.add(operand, want, own); err != nil {
			mistakes = append(mistakes, mistakeAt(operand, err))
		}
	}

	slices.SortStableFunc(class.Submissions, func(a, b *Submission) int { return strings.Compare(a.ID, b.ID) })
	mistakes = append(mistakes, class.repeatedIDs()...)
	if len(mistakes) > 0 {
		class.Close()
		return nil, errors.Join(mistakes...)
	}
	return class, nil
}

// Close releases the archives that submissions are read from.
func (c *Class) Close() {
	for _, archive := range c.archives {
		archive.Close()
	}
}

// add takes in a folder, an archive, or one student's file.
func (c *Class) add(operand string, want Wanted, own []string) error {
	info, err := os.Stat(operand)
	if err != nil {
		return err
	}
	absolute, err := filepath.Abs(operand) // so that "." has a name
	if err != nil {
		return err
	}
	name := filepath.Base(absolute)

	var found listing
	switch {
	case info.IsDir():
		found = listing{name: name}
		found.entries, err = folderEntries(operand, own)
	case isArchive(operand):
		found = listing{name: stem(name), isArchive: true}
		found.entries, err = c.openArchive(operand)
	default:
		c.Submissions = append(c.Submissions, loneFile(operand, info))
		return nil
	}
	if err != nil {
		return err
	}
	return c.addListing(operand, found, want)
}

// openArchive keeps the file open, since entries are read from it only when they are needed.
func (c *Class) openArchive(name string) ([]entry, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	c.archives = append(c.archives, file)

	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, err
	}
	return archiveEntries(io.NewSectionReader(file, 0, size), downloadLimits)
}

func (c *Class) addListing(operand string, found listing, want Wanted) error {
	found.entries = without(found.entries, func(e entry) bool { return isLitter(e.path) })
	d, err := recognise(found, want)
	if err != nil {
		return err
	}
	if len(d.submissions) == 0 {
		return errors.New("no submission is here; each student needs a folder or a source file")
	}

	for _, s := range d.submissions {
		s.from = filepath.Join(operand, s.from)
	}
	c.Submissions = append(c.Submissions, d.submissions...)
	for _, remark := range d.summary() {
		c.Remarks = append(c.Remarks, fmt.Sprintf("%s: %s", operand, remark))
	}
	return nil
}

// repeatedIDs needs the submissions sorted.
func (c *Class) repeatedIDs() (mistakes []error) {
	const repeated = "the id %q is also that of %s; rename one, or grade them one after the other"
	for i := 1; i < len(c.Submissions); i++ {
		previous, s := c.Submissions[i-1], c.Submissions[i]
		if s.ID == previous.ID {
			mistakes = append(mistakes, games.Place{File: s.from}.Mistakef(repeated, s.ID, previous.from))
		}
	}
	return mistakes
}

func mistakeAt(operand string, err error) error {
	return games.Place{File: operand}.Mistakef("%v", textfile.Cause(err))
}
