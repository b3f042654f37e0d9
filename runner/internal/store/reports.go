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
	"playmark/reports"
	"playmark/runner/internal/safefile"
	"playmark/runner/internal/store/format1"
)

// reportWriters can be more than the cores, because they mostly wait for the disk.
const reportWriters = 16

// CheckWritable refuses the folder if a file of somebody else's has one of these names.
func (f *Folder) CheckWritable(names []string) error {
	written, err := load[format1.Ledger](f.saved(ledgerFile))
	if errors.Is(err, ErrDamaged) {
		return nil // we cannot tell which files are ours, so WriteReports keeps a copy of each that differs
	}
	if IsLost(err) {
		err = nil
	}

	mistakes := []error{err}
	for _, name := range names {
		path := filepath.Join(f.Path, name)
		if written[name] == nil && safefile.Exists(path) {
			mistakes = append(mistakes, games.Place{File: path}.Mistakef(
				"playmark did not write this file, and will not overwrite it; move it, or choose another --out"))
		}
	}
	return errors.Join(mistakes...)
}

// WriteReports writes files into the folder, and never replaces one of somebody else's.
// A report that someone has edited is first copied aside; WriteReports returns where to.
func (f *Folder) WriteReports(files map[string][]byte) (keptAside []string, err error) {
	update, err := f.planUpdate(files)
	if err != nil {
		return nil, err
	}
	if err := f.CheckWritable(update.due); err != nil {
		return nil, err
	}
	keptAside, err = f.keepEdited(update.edited)
	if err != nil {
		return nil, err
	}

	// The ledger comes first, so that a file is never ours without its knowing.
	if err := save(f.saved(ledgerFile), update.ledgerDuring); err != nil {
		return nil, err
	}
	var writers errgroup.Group
	writers.SetLimit(reportWriters)
	for _, name := range update.due {
		writers.Go(func() error { return safefile.Write(filepath.Join(f.Path, name), files[name]) })
	}
	if err := writers.Wait(); err != nil {
		return nil, err
	}
	return keptAside, save(f.saved(ledgerFile), update.ledgerAfter)
}

// A reportUpdate is what it takes to bring the reports of a folder up to date.
type reportUpdate struct {
	// due names the files that are missing or different.
	due []string
	// edited holds the present content of those that are not as playmark wrote them.
	edited map[string][]byte
	// ledgerDuring accepts both versions of each due file, and ledgerAfter only the new one.
	ledgerDuring, ledgerAfter format1.Ledger
}

func (f *Folder) planUpdate(files map[string][]byte) (reportUpdate, error) {
	written, err := load[format1.Ledger](f.saved(ledgerFile))
	if IsLost(err) {
		written = format1.Ledger{}
	} else if err != nil {
		return reportUpdate{}, err
	}

	update := reportUpdate{
		edited:       map[string][]byte{},
		ledgerDuring: maps.Clone(written),
		ledgerAfter:  maps.Clone(written),
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		newSum := Checksum(files[name])
		present, err := os.ReadFile(filepath.Join(f.Path, name))
		presentSum := Checksum(present)

		if err == nil && presentSum == newSum {
			// A suite that we did not write is the teacher's original, which happens to lie in the folder.
			isOriginalSuite := name == SuiteFile && written[name] == nil
			if !isOriginalSuite {
				update.ledgerAfter[name] = []string{newSum}
			}
			continue
		}

		isPresent := !errors.Is(err, fs.ErrNotExist)
		if isPresent && !slices.Contains(written[name], presentSum) {
			update.edited[name] = present
		}
		update.due = append(update.due, name)
		update.ledgerDuring[name] = append(slices.Clone(written[name]), newSum)
		update.ledgerAfter[name] = []string{newSum}
	}
	return update, nil
}

// keepEdited copies files under edited/, and returns their paths there.
func (f *Folder) keepEdited(files map[string][]byte) ([]string, error) {
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(f.Path, editedDir, Checksum(files[name])[:8], name)
		if err := safefile.Write(path, files[name]); err != nil {
			return nil, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}

// RemoveReports removes those of the files that are as playmark wrote them.
func (f *Folder) RemoveReports(names []string) error {
	written, _ := load[format1.Ledger](f.saved(ledgerFile)) // without it, no file is known to be ours
	for _, name := range names {
		path := filepath.Join(f.Path, name)
		present, err := os.ReadFile(path)
		if err != nil || !slices.Contains(written[name], Checksum(present)) {
			continue
		}
		if err := os.Remove(path); err != nil {
			return safefile.Failure(path, err)
		}
	}
	return nil
}

// Colours returns the source files that were coloured for earlier pages, if there are any.
func (f *Folder) Colours() reports.Colours {
	saved, _ := load[format1.Colours](f.saved(coloursFile)) // they can be made again
	return reports.Colours(saved)
}

// SaveColours replaces them.
func (f *Folder) SaveColours(colours reports.Colours) error {
	return save(f.saved(coloursFile), format1.Colours(colours))
}
