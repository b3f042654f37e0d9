// Package store keeps a results folder: one saved record for each submission, and the reports made from them.
//
//	saved/run.json          a [Run]: how the records were made, and how they are scored
//	saved/students/ID.json  a [Record] for each student
//	saved/overrides.json    the overrides that are in force
//	saved/team.json         a [Team]: who marks whom
//	saved/colours.json      the coloured source, so that it is not coloured again for each report
//	saved/written.json      which reports are playmark's own, so that it never overwrites another's file
//	saved/playmark.lock     keeps a second playmark out
//	replaced/ID/            records that a later one replaced, with their feedback
//	edited/                 reports that someone changed by hand
//
// Every file is replaced atomically, so whatever stops playmark, the next run can carry on.
// Each saved file carries a checksum, so damage is noticed and is never taken for a result.
//
// No type that the rest of playmark works with is written to the disk. Package format1 has the types that are, and
// this package converts. A test fails if a field is added to one side and forgotten on the other.
package store

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"playmark/games"
	"playmark/runner/internal/safefile"
)

const (
	savedDir    = "saved"
	replacedDir = "replaced"
	editedDir   = "edited"
	feedbackDir = "feedback"
	markersDir  = "markers"

	// These are in savedDir.
	studentsDir   = "students"
	lockFile      = "playmark.lock"
	runFile       = "run.json"
	overridesFile = "overrides.json"
	teamFile      = "team.json"
	coloursFile   = "colours.json"
	ledgerFile    = "written.json"
)

// A Folder is an open results folder.
type Folder struct {
	Path string
	lock *flock.Flock
}

// Create opens a folder to write to, making it if need be, and keeps other playmarks out of it.
func Create(path string) (*Folder, error) {
	f := &Folder{Path: path}
	entries, _ := os.ReadDir(f.saved())
	if len(entries) > 0 && !f.isOurs() {
		at := games.Place{File: f.saved()}
		return nil, at.Mistakef("playmark did not write this folder, and will not write into it; choose another --out")
	}

	if err := os.MkdirAll(f.saved(), 0o777); err != nil {
		return nil, safefile.Failure(path, err)
	}
	if err := f.acquire((*flock.Flock).TryLock); err != nil {
		return nil, err
	}
	f.removeHalfWritten()
	return f, nil
}

// Open opens a folder to read from, and keeps out any playmark that would write to it.
func Open(path string) (*Folder, error) {
	f := &Folder{Path: path}
	if !f.isOurs() {
		return nil, games.Place{File: path}.Mistakef("this is no results folder of playmark grade")
	}
	if err := f.acquire((*flock.Flock).TryRLock); err != nil {
		return nil, err
	}
	return f, nil
}

// Close lets other playmarks in.
func (f *Folder) Close() { f.lock.Close() }

// saved returns a path under saved/.
func (f *Folder) saved(names ...string) string {
	return filepath.Join(f.Path, savedDir, filepath.Join(names...))
}

// isOurs tells our saved/ from somebody's own folder of that name.
func (f *Folder) isOurs() bool {
	_, lockErr := os.Stat(f.saved(lockFile))
	_, runErr := os.Stat(f.saved(runFile))
	return lockErr == nil || runErr == nil
}

func (f *Folder) acquire(tryLock func(*flock.Flock) (bool, error)) error {
	f.lock = flock.New(f.saved(lockFile), flock.SetPermissions(0o666))
	locked, err := tryLock(f.lock)
	if err != nil {
		return safefile.Failure(f.Path, err)
	}
	if !locked {
		at := games.Place{File: f.Path}
		return at.Mistakef("another playmark is using this folder; wait for it, or choose another --out")
	}
	return nil
}

// removeHalfWritten clears away what a playmark that was killed has left.
func (f *Folder) removeHalfWritten() {
	for _, dir := range []string{f.Path, filepath.Join(f.Path, feedbackDir), f.saved(), f.saved(studentsDir)} {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), safefile.TempPrefix) {
				os.Remove(filepath.Join(dir, entry.Name()))
			}
		}
	}
}
