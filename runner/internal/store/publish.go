package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"playmark/games"
	"playmark/runner/internal/safefile"
)

// A ledger holds, for each report that playmark wrote, the checksums that its own versions may have.
type ledger map[string][]string

func (f *Folder) ledger() (l ledger, damaged bool, err error) {
	if l, err = load[ledger](f.state("written.json")); Lost(err) {
		return ledger{}, errors.Is(err, ErrDamaged), nil
	}
	return l, false, err
}

// Claim refuses the folder if a file of somebody else's has one of these names.
func (f *Folder) Claim(names []string) error {
	written, damaged, err := f.ledger()
	for _, name := range names {
		if _, missing := os.Lstat(filepath.Join(f.Path, name)); missing == nil && written[name] == nil && !damaged {
			err = errors.Join(err, games.Place{File: filepath.Join(f.Path, name)}.Mistakef("playmark did not write this file, and will not overwrite it; move it, or choose another --out"))
		}
	}
	return err
}

// Publish writes the reports. A report that someone has edited is first
// copied aside; Publish returns where to. It never replaces another's file.
func (f *Folder) Publish(files map[string][]byte) (keptAside []string, err error) {
	written, _, err := f.ledger()
	if err != nil {
		return nil, err
	}
	var due []string
	edited := map[string][]byte{}
	during, after := maps.Clone(written), maps.Clone(written)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		sum := Checksum(files[name])
		present, err := os.ReadFile(filepath.Join(f.Path, name))
		if err == nil && Checksum(present) == sum {
			if written[name] != nil || isOwnByName(name) {
				after[name] = []string{sum}
			}
			continue
		}
		if !errors.Is(err, fs.ErrNotExist) && !slices.Contains(written[name], Checksum(present)) {
			edited[name] = present
		}
		due, during[name], after[name] = append(due, name), append(slices.Clone(written[name]), sum), []string{sum}
	}
	if err := f.Claim(due); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(edited)) {
		aside := filepath.Join(f.Path, "edited", Checksum(edited[name])[:8], name)
		if err := safefile.Write(aside, edited[name]); err != nil {
			return nil, err
		}
		keptAside = append(keptAside, aside)
	}
	// The ledger comes first, so that a file is never ours without its knowing.
	if err := save(f.state("written.json"), during); err != nil {
		return nil, err
	}
	var writers errgroup.Group
	writers.SetLimit(16) // they mostly wait for the disk
	for _, name := range due {
		writers.Go(func() error { return safefile.Write(filepath.Join(f.Path, name), files[name]) })
	}
	if err := writers.Wait(); err != nil {
		return nil, err
	}
	return keptAside, save(f.state("written.json"), after)
}

// isOwnByName is false only for the suite, which may be the teacher's original if that lies in the folder.
func isOwnByName(name string) bool { return name != SuiteFile }

// SuiteFile is the name of the suite's copy.
const SuiteFile = "suite.yaml"
