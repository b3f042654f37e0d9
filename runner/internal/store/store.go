// Package store keeps a results folder: one saved record for each submission, and the reports made from them.
//
// Every file is replaced atomically, so whatever stops playmark, the next run can carry on.
package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"playmark/games"
	"playmark/games/textfile"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/sheet"
)

const (
	format   = 1
	stateDir = "saved"
	// marker tells our state folder from somebody's own of that name.
	marker = "playmark.lock"
)

// ErrDamaged is the error for a saved file that is not as it was written.
var ErrDamaged = errors.New("it is damaged")

// A Folder is a results folder.
type Folder struct {
	Path string
	lock *flock.Flock
}

// Create opens a folder to write to, making it if need be, and keeps other playmarks out of it.
func Create(path string) (*Folder, error) {
	f := &Folder{Path: path}
	if entries, _ := os.ReadDir(f.state()); len(entries) > 0 && !f.exists() {
		return nil, games.Place{File: f.state()}.Mistakef("playmark did not write this folder, and will not write into it; choose another --out")
	}
	if err := os.MkdirAll(f.state(), 0o777); err != nil {
		return nil, safefile.Failure(path, err)
	}
	if err := f.acquire((*flock.Flock).TryLock); err != nil {
		return nil, err
	}
	for _, pattern := range []string{"", "feedback", stateDir, filepath.Join(stateDir, "students")} {
		entries, _ := os.ReadDir(filepath.Join(path, pattern))
		for _, entry := range entries {
			if strings.HasPrefix(entry.Name(), safefile.TempPrefix) {
				os.Remove(filepath.Join(path, pattern, entry.Name()))
			}
		}
	}
	return f, nil
}

// Open opens a folder to read from.
func Open(path string) (*Folder, error) {
	f := &Folder{Path: path}
	if !f.exists() {
		return nil, games.Place{File: path}.Mistakef("this is no results folder of playmark grade")
	}
	return f, f.acquire((*flock.Flock).TryRLock)
}

func (f *Folder) exists() bool {
	return slices.ContainsFunc([]string{marker, "run.json"}, func(name string) bool { _, err := os.Stat(f.state(name)); return err == nil })
}

func (f *Folder) acquire(try func(*flock.Flock) (bool, error)) error {
	f.lock = flock.New(f.state(marker), flock.SetPermissions(0o666))
	locked, err := try(f.lock)
	if err != nil {
		return safefile.Failure(f.Path, err)
	} else if !locked {
		return games.Place{File: f.Path}.Mistakef("another playmark is using this folder; wait for it, or choose another --out")
	}
	return nil
}

// Close lets other playmarks in.
func (f *Folder) Close() { f.lock.Close() }

func (f *Folder) state(names ...string) string {
	return filepath.Join(f.Path, stateDir, filepath.Join(names...))
}

// Digest returns the SHA-256 of the parts, which cannot run into each other.
func Digest(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Checksum returns what sha256sum would.
func Checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// FileName returns an id as the stem of a file name. Different ids get different names.
func FileName(id string) string {
	var name strings.Builder
	for i, r := range id {
		if r < ' ' || strings.ContainsRune(`%/\:*?"<>|`+"\x7f", r) || i == 0 && r == '.' {
			fmt.Fprintf(&name, "%%%02X", r)
		} else {
			name.WriteRune(r)
		}
	}
	if name.Len() > 200 {
		return fmt.Sprintf("%.40s-%.16s", name.String(), Digest(id))
	}
	return name.String()
}

// An envelope lets a damaged file be told from a good one.
type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"`
	Content  json.RawMessage `json:"content"`
}

type saved interface {
	Record | Run | ledger | []sheet.Override
}

func seal[T saved](value T) ([]byte, error) {
	content, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(envelope{format, Checksum(content), content})
}

func save[T saved](path string, value T) error {
	data, err := seal(value)
	if old, _ := os.ReadFile(path); err != nil || bytes.Equal(old, data) {
		return err
	}
	return safefile.Write(path, data)
}

func load[T saved](path string) (value T, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return value, fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
	}
	var e envelope
	switch {
	case json.Unmarshal(data, &e) != nil || e.Checksum != Checksum(e.Content):
	case e.Format > format:
		return value, games.Place{File: path}.Mistakef("a newer playmark wrote this, in format %d", e.Format)
	case json.Unmarshal(e.Content, &value) == nil:
		return value, nil
	}
	return value, fmt.Errorf("cannot read %s: %w", path, ErrDamaged)
}

// Lost says whether an error means that a saved file has to be made again.
func Lost(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDamaged) }

// Run returns the description of the folder's records.
func (f *Folder) Run() (Run, error) { return load[Run](f.state("run.json")) }

// SaveRun replaces the description.
func (f *Folder) SaveRun(run Run) error { return save(f.state("run.json"), run) }

// Overrides returns those that were applied earlier.
func (f *Folder) Overrides() ([]sheet.Override, error) {
	overrides, err := load[[]sheet.Override](f.state("overrides.json"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if errors.Is(err, ErrDamaged) {
		err = fmt.Errorf("%w; remove it, and apply the overrides again with report --overrides", err)
	}
	return overrides, err
}

// SaveOverrides keeps overrides for later runs.
func (f *Folder) SaveOverrides(overrides []sheet.Override) error {
	return save(f.state("overrides.json"), overrides)
}

func (f *Folder) recordPath(id string) string { return f.state("students", FileName(id)+".json") }

// Record returns one student's record.
func (f *Folder) Record(id string) (Record, error) { return load[Record](f.recordPath(id)) }

// Students returns the id of each record that can be read.
func (f *Folder) Students() (ids []string) {
	entries, _ := os.ReadDir(f.state("students"))
	for _, entry := range entries {
		if r, err := load[Record](f.state("students", entry.Name())); err == nil {
			ids = append(ids, r.ID)
		}
	}
	return ids
}

// Save stores a record. A different one that it replaces is kept for appeals, with its feedback.
func (f *Folder) Save(r Record) error {
	old, err := f.Record(r.ID)
	if err == nil && old.Error == "" && !sameResult(old, r) {
		data, err := seal(old)
		stem := filepath.Join(f.Path, "replaced", FileName(r.ID), Checksum(data)[:12])
		if err == nil {
			err = safefile.Write(stem+".json", data)
		}
		if feedback, missing := os.ReadFile(filepath.Join(f.Path, "feedback", FileName(r.ID)+".txt")); err == nil && missing == nil {
			err = safefile.Write(stem+".txt", feedback)
		}
		if err != nil {
			return err
		}
	}
	return save(f.recordPath(r.ID), r)
}

// HasReplaced says whether the student's submission with that checksum was marked here before, and then replaced.
func (f *Folder) HasReplaced(id, sha256 string) bool {
	dir := filepath.Join(f.Path, "replaced", FileName(id))
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		r, err := load[Record](filepath.Join(dir, entry.Name()))
		return err == nil && r.SHA256 == sha256
	})
}

func sameResult(a, b Record) bool {
	return a.SHA256 == b.SHA256 && a.Late == b.Late && sameJSON(a.Outcome, b.Outcome)
}

// FileChecksum is like [Checksum] for a file.
func FileChecksum(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, f)
	return hex.EncodeToString(hash.Sum(nil)), err
}
